import { indexOrEnd } from './pairs.js'

export const isDotSegment = (segment: string): boolean => segment === '.' || segment === '..'

/** The segments of a path that is empty or begins with `/`. */
export const splitPath = (path: string): string[] => path.slice(1).split('/')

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

/** Drops what `empty-segment` finds. The last segment stays: it is a trailing slash. */
export function dropEmpty(segments: readonly string[]): string[] {
  const last = segments.length - 1
  return segments.filter((segment, at) => at === last || (segment !== '' && segment[0] !== ';'))
}
