// The entries of `allowEncodedSlashes`, by which the user takes segments that no route takes.
import { MAX_DEPTH } from '../text/decode.js'
import { staysUnder } from './match.js'
import type { Oddness } from './plain.js'
import { type Prefix, parsePrefix } from './prefix.js'
import { readPath } from './readings.js'

export interface Allowance {
  /** Each `:name` in it takes its segment. More of the path may follow. */
  readonly prefix: Prefix
  /** Whether it ends in `*`, which takes all that follows. */
  readonly takesRest: boolean
}

/** Reads `/api/projects/:id` or `/bucket/*`. Gives `undefined` for text that takes no segment. */
export function parseAllowance(text: string): Allowance | undefined {
  const takesRest = text.endsWith('/*')
  const prefix = parsePrefix(takesRest ? text.slice(0, -1) : text)
  return prefix && (takesRest || prefix.includes(undefined)) ? { prefix, takesRest } : undefined
}

/** Gives a test of whether an entry covers the segment at an index. Its fixed text is never odd. */
export function allowedIn(path: string, allowances: readonly Allowance[]): (at: number) => boolean {
  if (allowances.length === 0) return () => false
  const longest = Math.max(1, ...allowances.map(({ prefix }) => prefix.length))
  const read = readPath(path, longest, MAX_DEPTH)
  const matched = allowances.filter(({ prefix }) => staysUnder(read, prefix))
  return (at) => matched.some(({ prefix, takesRest }) => takesRest || at < prefix.length)
}

/** The narrowest entry that takes these odd segments. There is none for a leading `//`. */
export function entryFor(
  segments: readonly string[],
  odd: readonly (Oddness | undefined)[],
): string | undefined {
  if (segments[0] === '') return undefined
  const last = odd.findLastIndex(Boolean)
  const firstEmpty = segments.slice(0, last + 1).indexOf('')
  const parts = segments.slice(0, firstEmpty < 0 ? last + 1 : firstEmpty).map((segment, at) => {
    const isLiteral = !odd[at] && parsePrefix(`/${segment}`)?.[0]?.spelling === segment
    return isLiteral ? segment : ':name'
  })
  if (firstEmpty < 0) return `/${parts.join('/')}`
  // What stands before a doubled slash is often a value too, as `https:` is.
  while (parts.at(-1) === ':name' && parts.length > 1) parts.pop()
  return `/${parts.join('/')}/*`
}
