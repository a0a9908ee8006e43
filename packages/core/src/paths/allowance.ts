// The entries of `allowEncodedSlashes`, by which the user takes segments that no route takes.
import { MAX_DEPTH } from '../text/decode.js'
import { staysUnder } from './match.js'
import { type Oddness, plainEscapes } from './plain.js'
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

/** Gives a test of whether the user has taken the segment at an index of this path. */
export function allowedIn(path: string, allowances: readonly Allowance[]): (at: number) => boolean {
  if (allowances.length === 0) return () => false
  const longest = Math.max(1, ...allowances.map(({ prefix }) => prefix.length))
  const read = readPath(path, longest, MAX_DEPTH)
  const matched = allowances.filter(({ prefix }) => staysUnder(read, prefix))
  return (at) =>
    matched.some(({ prefix, takesRest }) => (at < prefix.length ? !prefix[at] : takesRest))
}

/** The narrowest entry that takes these odd segments. There is none for a leading `//`. */
export function entryFor(
  segments: readonly string[],
  odd: readonly (Oddness | undefined)[],
): string | undefined {
  const needsEntry = (oddness: Oddness | undefined) => oddness && oddness !== 'same-uri'
  const last = odd.findLastIndex(needsEntry)
  if (last < 0 || segments[0] === '') return undefined
  const firstEmpty = segments.slice(0, last + 1).indexOf('')
  const parts = segments.slice(0, firstEmpty < 0 ? last + 1 : firstEmpty).map((segment, at) => {
    // The guard redirects `my%2Dshop` to `my-shop`, and the entry then fits.
    const name = odd[at] === 'same-uri' ? plainEscapes(segment, 'file') : segment
    const isLiteral = !needsEntry(odd[at]) && parsePrefix(`/${name}`)?.[0]?.spelling === name
    return isLiteral ? name : ':name'
  })
  if (firstEmpty < 0) return `/${parts.join('/')}`
  // What stands before a doubled slash is often a value too, as `https:` is.
  while (parts.at(-1) === ':name' && parts.length > 1) parts.pop()
  return `/${parts.join('/')}/*`
}
