import { colour, count, json, plural, shown } from '../io/terminal.js'
import { fixLines } from './fix.js'
import type { ProbeInput } from './input.js'
import type { Doubt, Leak, ProbeResult } from './probe.js'

const EXAMPLES_FOR_A_KIND = 3

const forShell = (text: string) => `'${text.replaceAll("'", "'\\''")}'`

function curlLine({ url, headers }: ProbeInput, target: string): string {
  // curl would drop a fragment from a URL.
  const address = /^\/[^#]*$/.test(target)
    ? forShell(url.origin + target)
    : `--request-target ${forShell(target)} ${forShell(url.origin)}`
  const names = Object.keys(headers).map((name) => ` --header ${forShell(`${name}: ...`)}`)
  return shown(`curl --path-as-is --globoff${names.join('')} ${address}`)
}

const examples = (input: ProbeInput, targets: readonly string[]) =>
  targets.slice(0, EXAMPLES_FOR_A_KIND).map((target) => `  ${curlLine(input, target)}`)

function leakLines(input: ProbeInput, leaks: readonly Leak[]): string[] {
  const groups = new Map<string, string[]>()
  for (const { kinds, target } of leaks) {
    const title = `By ${kinds.length > 1 ? 'two kinds at once' : String(kinds).replaceAll('-', ' ')}`
    groups.set(title, [...(groups.get(title) ?? []), target])
  }
  return [...groups].flatMap(([title, group]) => [
    colour.bold(`${title} (${count(group.length)})`),
    ...examples(input, group),
    '',
  ])
}

const doubtLines = (input: ProbeInput, doubts: readonly Doubt[], start: string) =>
  doubts.flatMap(({ reason, targets }) => [
    `${start}, because ${shown(reason)}.`,
    ...examples(input, targets),
  ])

const errorLines = ({ serverErrors }: ProbeResult) =>
  Object.entries(serverErrors).map(
    ([status, times]) => `The server answered ${status} to ${plural(times, 'request')}.`,
  )

const text = (lines: readonly string[]) => `${lines.join('\n')}\n`

export const printDoubts = (input: ProbeInput, result: ProbeResult): string =>
  text([...doubtLines(input, result.doubts, 'percentguard: cannot tell'), ...errorLines(result)])

export function printProbe(input: ProbeInput, result: ProbeResult): string {
  const { leaks, doubts, notes, tried, refusal } = result
  const path = shown(input.url.pathname)
  const spellings = plural(tried, 'other spelling')
  if (leaks.length === 0) {
    const answer = `No leak found: ${path} answers ${refusal}, and none of ${spellings} got it.`
    return text([colour.green(answer), ...notes.map(shown), ...errorLines(result)])
  }
  const answer = `${path} leaks: it answers ${refusal}, but ${count(leaks.length)} of ${spellings} got a page.`
  return text([
    colour.red(answer),
    ...notes,
    ...doubtLines(input, doubts, 'There may be more'),
    ...errorLines(result),
    '',
    ...leakLines(input, leaks),
    colour.bold('The fix'),
    ...fixLines(input.url, result).map((line) => `  ${shown(line)}`),
  ])
}

export function printProbeJson(result: ProbeResult): string {
  const { verdict, tried, doubts, notes, serverErrors } = result
  const leaks = result.leaks.map(({ target, status }) => ({ target, status }))
  return text([json({ verdict, tried, leaks, doubts, notes, serverErrors })])
}
