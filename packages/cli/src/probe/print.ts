import type { SpellingKind } from '@percentguard/explain'
import { colour, count, json, plural, shown } from '../io/terminal.js'
import { fixFor } from './fix.js'
import type { ProbeInput } from './input.js'
import type { Leak, ProbeResult } from './probe.js'

const EXAMPLES_FOR_A_KIND = 3

const TITLES: Record<SpellingKind, string> = {
  separator: 'A slash in another spelling',
  'doubled-slash': 'A doubled slash',
  'escaped-character': 'An escaped character',
  'dot-segment': 'A dot segment',
  'hex-case': 'Hex digits in another case',
  'absolute-form': 'The absolute form',
  'letter-case': 'Letters in another case',
  semicolon: 'A ;parameter',
  ending: 'Something added at the end',
}

const forShell = (text: string) => `'${text.replaceAll("'", "'\\''")}'`

function curlLine({ url, headers }: ProbeInput, target: string): string {
  const address =
    target[0] === '/'
      ? forShell(url.origin + target)
      : `--request-target ${forShell(target)} ${forShell(url.origin)}`
  const names = Object.keys(headers).map((name) => ` --header ${forShell(`${name}: ...`)}`)
  return shown(`curl --path-as-is --globoff${names.join('')} ${address}`)
}

function leakLines(input: ProbeInput, leaks: readonly Leak[]): string[] {
  const groups = new Map<string, Leak[]>()
  for (const leak of leaks) {
    const [kind, other] = leak.kinds as [SpellingKind, SpellingKind?]
    const title = other ? 'Two kinds at once' : TITLES[kind]
    groups.set(title, [...(groups.get(title) ?? []), leak])
  }
  return [...groups].flatMap(([title, group]) => [
    colour.bold(`${title} (${count(group.length)})`),
    ...group.slice(0, EXAMPLES_FOR_A_KIND).map(({ target }) => `  ${curlLine(input, target)}`),
    '',
  ])
}

function fixLines({ url }: ProbeInput, leaks: readonly Leak[]): string[] {
  const { entry, needsEntry, open } = fixFor(url.pathname, leaks)
  const withEntry = entry && `  app.use(percentGuard({ guardedPaths: [${JSON.stringify(entry)}] }))`
  const install = [
    'Install the guard first in your app. On Express, for example:',
    "  import { percentGuard } from 'percentguard/express'",
  ]
  const lines =
    withEntry && needsEntry
      ? [
          ...install,
          withEntry,
          'The guard cannot find a check on letter case or ";" without that entry.',
        ]
      : [
          ...install,
          '  app.use(percentGuard())',
          ...(withEntry
            ? ['If it is there already, it cannot see this check. List the prefix:', withEntry]
            : []),
        ]
  if (open[0]) {
    lines.push(
      `No entry of guardedPaths closes ${plural(open.length, 'spelling')}, such as ${open[0].target}. Mend the check itself.`,
    )
  }
  return [colour.bold('The fix'), ...lines.map((line) => `  ${shown(line)}`)]
}

/** Why a clean result may say less than it seems to. */
function cautions(input: ProbeInput, result: ProbeResult): string[] {
  const { otherSuccesses, oddRedirect, unanswered } = result
  const some = plural(otherSuccesses, 'spelling')
  const aboutSuccesses =
    input.expect === undefined
      ? `${some} got the page that any other name gets. To be sure, pass --expect with a text from the protected page.`
      : `${some} got a page without the text of --expect. Check that the protected page has it, in the same letter case.`
  return [
    'That is no proof for other paths, other methods or other spellings.',
    'Check that the URL exists: for a mistyped one, nothing could leak.',
    otherSuccesses > 0 && aboutSuccesses,
    oddRedirect !== undefined &&
      `This spelling redirects, and other names do not. Check that it does not lead to the content:\n  ${curlLine(input, oddRedirect)}`,
    unanswered > 0 && `For ${plural(unanswered, 'spelling')}, the server closed the connection.`,
  ].filter((line) => line !== false)
}

export function printProbe(input: ProbeInput, result: ProbeResult): string {
  const { leaks, tried, refusal, stopped } = result
  const path = shown(input.url.pathname)
  const spellings = plural(tried, 'other spelling')
  if (leaks.length === 0) {
    const answer = `No leak found: ${path} answers ${refusal}, and none of ${spellings} got it.`
    return [colour.green(answer), ...cautions(input, result), ''].join('\n')
  }
  const answer = `${path} leaks: it answers ${refusal}, but ${count(leaks.length)} of ${spellings} got it.`
  return [
    colour.red(answer),
    ...(stopped ? [`The probe stopped early, because ${shown(stopped)}.`] : []),
    '',
    ...leakLines(input, leaks),
    ...fixLines(input, leaks),
    '',
  ].join('\n')
}

export const printProbeJson = ({ tried, leaks }: ProbeResult): string =>
  `${json({ tried, leaks: leaks.map(({ target, status }) => ({ target, status })) })}\n`
