// The segments of a path. All that the guard knows of dot segments and doubled slashes is here.
import { indexOrEnd } from './pairs.js'

/** The segments of a path that is empty or begins with `/`. */
export const splitPath = (path: string): string[] => path.slice(1).split('/')

export const joinPath = (segments: readonly string[]): string => `/${segments.join('/')}`

/** The first `count` segments of a path, found without reading the rest of it. */
export function firstSegments(path: string, count: number): string[] {
  const segments: string[] = []
  for (let start = 1; start <= path.length && segments.length < count; ) {
    const end = indexOrEnd(path, '/', start)
    segments.push(path.slice(start, end))
    start = end + 1
  }
  return segments
}

export const isDotSegment = (segment: string): boolean => segment === '.' || segment === '..'

/**
 * Builds a search for what some program takes for a dot segment in decoded text: the dots of
 * `a/../b`, `..\b` and `..;x`, but not of `v1..2`. `ends` are more characters that can end one.
 */
export const dotsPattern = (least: 1 | 2, ends = ''): RegExp =>
  new RegExp(`(?<![^/\\\\])\\.{${least},2}(?![^/\\\\;${ends}])`, 'g')

/** RFC 3986, section 5.2.4. */
export function resolveDots(segments: readonly string[]): string[] {
  const resolved: string[] = []
  for (const segment of segments) {
    if (segment === '..') resolved.pop()
    else if (segment !== '.') resolved.push(segment)
  }
  if (isDotSegment(segments.at(-1) ?? '')) resolved.push('')
  return resolved
}

/** Drops the empty segments, but for those that `keeps` names. The last stays: it is a final slash. */
export const mergeSlashes = (
  segments: readonly string[],
  keeps?: (at: number) => boolean,
): string[] => segments.filter((one, at) => one !== '' || at === segments.length - 1 || keeps?.(at))

/** Whether the name before this segment ends in `:`, as in `/via/https://example.com/`. */
export const followsScheme = (segments: readonly string[], at: number): boolean =>
  /(?::|%3a)$/i.test(segments[at - 1] ?? '')
