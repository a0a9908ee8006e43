import { createPolicy } from '@percentguard/core'
import { plural } from '../io/terminal.js'
import type { Leak, ProbeResult } from './probe.js'

/** The kinds that the guard may let through if it has no options. */
const NEEDS_MORE = /^(?:letter-case|hex-case|semicolon|ending|final-slash|other-name)$/
/** The guard gives one spelling only to text that is made of these characters. */
const PLAIN_TEXT = /^[\w.~/:-]*$/

const use = (options: readonly string[]) =>
  `  app.use(percentGuard(${options.length > 0 ? `{ ${options.join(', ')} }` : ''}))`

/** The advice that closes the leaks of a path. */
export function fixLines(path: string, { pattern, leaks }: ProbeResult): string[] {
  const entry = entryFor([pattern, path], leaks)
  const unlisted = leaks.filter(({ kinds }) => kinds.every((kind) => NEEDS_MORE.test(kind)))
  const left = leftOpen(entry ? [entry] : [], unlisted)
  // The rule drops a final slash, and never adds one.
  const open = left.filter(({ kinds }) => path.endsWith('/') || !kinds.includes('final-slash'))
  const unclosed = `${plural(open.length, 'spelling')}, such as ${open[0]?.target}`
  const mend = open.length > 0 ? [`No option closes ${unclosed}. Mend the check itself.`] : []
  if (open.length === leaks.length) return mend

  const rules =
    open.length < left.length ? ["rules: { path: { 'trailing-slash': 'redirect' } }"] : []
  const needsEntry =
    !PLAIN_TEXT.test(entry ?? '') ||
    unlisted.some((leak) => !left.includes(leak) && !leak.kinds.includes('letter-case'))
  const lines = [
    'Install the guard first in your app. On Express, for example:',
    "  import { percentGuard } from 'percentguard/express'",
  ]
  if (!needsEntry) lines.push(use(rules))
  if (entry) {
    // From outside, nothing shows whether a proxy strips `/app` from `/app/admin`. So both are listed.
    const entries = [...entry.matchAll(/\/(?=[^/])/g)].map(({ index }) => entry.slice(index))
    lines.push(
      needsEntry
        ? 'Only an entry closes ";", and a check with characters other than letters, digits and - . _ ~ /.'
        : 'That closes letter case too, in routes that the guard sees. List a check that is on other paths, in a proxy, or inside a value:',
      use([`guardedPaths: ${JSON.stringify(entries).replaceAll('","', '", "')}`, ...rules]),
    )
    if (entries.length > 1)
      lines.push(
        'Write each id as :name, as in "/t/:name/billing", or the entry protects only that one id.',
        'A proxy may strip the start of the path. Keep the entry that your app sees, and set basePath to what is stripped.',
      )
  }
  if (rules.length > 0)
    lines.push(
      'The rule needs a route that the guard sees, declared without the final slash. Otherwise, mend the check.',
    )
  return [...lines, ...mend]
}

/** Each prefix is tried on the leaks. The first one that closes the most is the check's own. */
function entryFor(paths: readonly string[], leaks: readonly Leak[]): string | undefined {
  let best = { entry: undefined as string | undefined, open: leftOpen([], leaks).length }
  for (const path of paths)
    for (const { index } of path.matchAll(/[^/](?=\/|$)/g)) {
      const entry = path.slice(0, index + 1)
      const open = leftOpen([entry], leaks).length
      if (open < best.open) best = { entry, open }
    }
  return best.entry
}

function leftOpen(guardedPaths: string[], leaks: readonly Leak[]): readonly Leak[] {
  try {
    const { inspect } = createPolicy({ guardedPaths })
    return leaks.filter(({ target }) => !['reject', 'redirect'].includes(inspect(target).action))
  } catch (error) {
    // Not every path is a valid entry.
    if (error instanceof TypeError) return leaks
    throw error
  }
}
