import { createPolicy } from '@percentguard/core'
import type { SpellingKind } from '@percentguard/explain'
import { plural } from '../io/terminal.js'
import type { Leak } from './probe.js'

/** The guard with no options lets these through, because they are not other encodings of the path. */
const NOT_ENCODINGS: readonly SpellingKind[] = ['letter-case', 'semicolon', 'ending']
/** The guard gives one spelling only to text that is made of these characters. */
const PLAIN_TEXT = /^[\w.~/-]*$/

/** The advice that closes the leaks of a path. */
export function fixLines(path: string, leaks: readonly Leak[]): string[] {
  const entry = entryFor(path, leaks)
  const unlisted = leaks.filter(({ kinds }) => kinds.every((kind) => NOT_ENCODINGS.includes(kind)))
  const open = leftOpen(entry ? [entry] : [], unlisted)
  const mend = open
    .slice(0, 1)
    .map(
      ({ target }) =>
        `No entry of guardedPaths closes ${plural(open.length, 'spelling')}, such as ${target}. Mend the check itself.`,
    )
  if (open.length === leaks.length) return mend

  const install = [
    'Install the guard first in your app. On Express, for example:',
    "  import { percentGuard } from 'percentguard/express'",
  ]
  const bare = '  app.use(percentGuard())'
  if (!entry) return [...install, bare, ...mend]
  if (open.length < unlisted.length || !PLAIN_TEXT.test(entry)) {
    const why =
      'Only an entry closes letter case, ";", and a check with characters other than letters, digits and - . _ ~ /.'
    return [...install, ...entryLines(entry), why, ...mend]
  }
  const inValue =
    'If it is there already, the check may be inside a value that a route or allowEncodedSlashes takes. List it:'
  return [...install, bare, inValue, ...entryLines(entry), ...mend]
}

/** From outside, nothing shows whether a proxy strips `/app` from `/app/admin`. So both are listed. */
function entryLines(entry: string): string[] {
  const entries = [...entry.matchAll(/\/(?=[^/])/g)].map(({ index }) =>
    JSON.stringify(entry.slice(index)),
  )
  const line = `  app.use(percentGuard({ guardedPaths: [${entries.join(', ')}] }))`
  if (entries.length === 1) return [line]
  return [
    line,
    'A proxy may strip the start of the path. Keep the entry that your app sees, and set basePath to what is stripped.',
  ]
}

/** Each prefix is tried on the leaks. The shortest one that closes the most is the check's own. */
function entryFor(path: string, leaks: readonly Leak[]): string | undefined {
  let best = { entry: undefined as string | undefined, open: leftOpen([], leaks).length }
  const segments = path.split('/')
  for (let length = 2; length <= segments.length; length++) {
    const entry = segments.slice(0, length).join('/')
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
