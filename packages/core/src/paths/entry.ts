// Finds the entry of `allowEncodedSlashes`, or the prefix of an override, to suggest for a refused path.
// An outsider chooses which requests are refused, and so chooses the advice. It must be narrow.
import { followsScheme, joinPath, splitPath } from '../syntax/segments.js'
import { oddnessOf } from './plain.js'
import { canBeInPrefix } from './prefix.js'
import { type Match, VALUE } from './routes.js'

/** In an outline, all but a slash and the marks. */
const FIXED_TEXT = /[^/?# ]/

/** Whether a segment is a parameter in some of the `matches`, and has fixed text in none. */
function isValueIn(matches: readonly Match[]): (at: number) => boolean {
  const outlines = [...new Set(matches.map(({ outline }) => outline))].map(splitPath)
  return (at) =>
    outlines.some((marks) => marks[at]?.includes(VALUE)) &&
    !outlines.some((marks) => FIXED_TEXT.test(marks[at] ?? ''))
}

/**
 * The narrowest entry that takes a path's odd segments, and has `:name` for a route's other values.
 * It begins with fixed text, or it would take `/admin%2Fs.txt` too. It ends in `*` only for a URL in
 * the path, and not for a sloppy `//`.
 */
export function entryFor(path: string, matches: readonly Match[] = []): string | undefined {
  const segments = splitPath(path)
  const odd = oddnessOf(segments)
  const empty = odd.indexOf('empty')
  if (empty < 0 ? !odd.some((one) => one && one !== 'dots') : !followsScheme(segments, empty))
    return undefined
  const end = empty < 0 ? odd.findLastIndex(Boolean) + 1 : empty - 1
  const isValue = isValueIn(matches)
  const parts = segments.slice(0, end).map((segment, at) => {
    if (!odd[at] && canBeInPrefix(segment) && (at === 0 || !isValue(at))) return segment
    // This is how npm asks for a scoped package.
    return at === 0 && segment[0] === '@' ? '@:name' : ':name'
  })
  if ((parts[0] ?? ':name') === ':name') return undefined
  return joinPath(empty < 0 ? parts : [...parts, '*'])
}

/**
 * The path as it was sent, as far as the `matches` have fixed text, and at least to the character at
 * `index`. For the route `/users/:id/hooks/:name`, `/users/7/HOOKS/a` gives `/users/7/HOOKS`. It has
 * no `:name`, which would let in other routes too.
 */
export function prefixFor(
  path: string,
  index: number,
  matches: readonly Match[],
): string | undefined {
  const counts = matches.map(
    ({ outline }) => splitPath(outline).findLastIndex((one) => FIXED_TEXT.test(one)) + 1,
  )
  const segments = splitPath(path).slice(
    0,
    Math.max(splitPath(path.slice(0, index + 1)).length, ...counts),
  )
  return segments.every(canBeInPrefix) ? joinPath(segments) : undefined
}

/** What the user must know before pasting an entry. */
export function cautionFor(entry: string): string {
  const [start = ''] = entry.split(/[:*]/, 1)
  return `A check ${start.endsWith('/') ? 'below' : 'on a path that begins with'} ${start} must then be in guardedPaths.`
}
