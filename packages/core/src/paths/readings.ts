import {
  dotsPattern,
  firstSegments,
  isDotSegment,
  mergeSlashes,
  resolveDots,
  splitPath,
} from '../syntax/segments.js'
import { layersOf } from '../text/decode.js'

// A *reading* is what a router, static server, proxy or file system may make of a path: one reading
// of `/admin;x%2Fa` is `/admin`, and another is `/admin/a`. Only `guardedPaths` and overrides need these. Trying
// every order of steps would take exponential time, so the order is the one that real programs use:
// BEFORE_DECODING, any number of decodes, AFTER_DECODING, and then slashes and dots.

/** Stands for the segments of a reading that may be under any prefix. */
export const ANYWHERE = 'anywhere'

export interface Reading {
  /**
   * At least as many of the first segments as the longest prefix has, if the path has them. Some are
   * empty in a reading that does not merge slashes.
   */
  readonly segments: readonly string[] | typeof ANYWHERE
  /** Whether its dot segments were resolved, or it has `kept` a `..`, as routers do. */
  readonly dots: 'none' | 'resolved' | 'kept'
}

export interface ReadPath {
  /** The first segments as they were sent. */
  readonly sent: readonly string[]
  readonly readings: readonly Reading[]
}

/** Something that one program does to a path and another does not. */
type Step = (path: string) => string

const cutAt =
  (mark: string): Step =>
  (path) =>
    path.includes(mark) ? path.slice(0, path.indexOf(mark)) : path

/** `/a;v=1/b` becomes `/a/b`. */
const dropParameters: Step = (path) => (path.includes(';') ? path.replace(/;[^/]*/g, '') : path)

const backslashToSlash: Step = (path) => (path.includes('\\') ? path.replaceAll('\\', '/') : path)

const LEADING_HOST = /^[/\\]{2,}[^/\\]*[/\\]?/

/** `//x/a` becomes `/a`, because `new URL(path, base)` takes `x` for a host. */
const dropHost: Step = (path) => path.replace(LEADING_HOST, '/')

const BEFORE_DECODING: readonly Step[] = [cutAt('#'), dropParameters, dropHost, cutAt(';')]
/** A proxy may pass the decoded path on, and the next program reads it as a whole target. */
const AFTER_DECODING: readonly Step[] = [
  cutAt('?'),
  cutAt('#'),
  backslashToSlash,
  dropParameters,
  dropHost,
  cutAt(';'),
]

/**
 * `/a/../a/../…`, encoded several times, has a great many long readings. Once they add up to this many
 * characters, plus twice the path's length, the search stops and the path may be under any prefix.
 */
const BUDGET = 32_768
const TOO_MANY_READINGS: readonly Reading[] = [{ segments: ANYWHERE, dots: 'resolved' }]
/** Joined to a folder or to a proxy's base path, `/../public/admin` comes back in from above. */
const ABOVE_THE_ROOT: Reading = { segments: ANYWHERE, dots: 'kept' }

/** Matches if any choice of `AFTER_DECODING` can leave a dot segment. */
const MAY_GET_DOT_SEGMENT = dotsPattern(1, '?#')

/** Reads a path far enough to compare it with prefixes of up to `count` segments. */
export function readPath(path: string, count: number, depth: number): ReadPath {
  return { sent: firstSegments(path, count), readings: readingsOf(path, count, depth) }
}

/**
 * Correctly encoded text must pass (guarantee 2 in docs/architecture.md), so it must never run out of
 * budget. Only two things use the budget: dot segments, and the steps before decoding. Those steps need
 * a raw `;`, `#` or leading `//`, which no encoder writes.
 */
function readingsOf(path: string, count: number, depth: number): readonly Reading[] {
  const readings: Reading[] = []
  let budget = BUDGET + 2 * path.length
  for (const encoded of withAndWithout(BEFORE_DECODING, path)) {
    for (const decoded of layersOf(encoded, depth)) {
      const mayGetDots = decoded.search(MAY_GET_DOT_SEGMENT) >= 0
      for (const text of withAndWithout(AFTER_DECODING, decoded)) {
        if (mayGetDots || encoded !== path) budget -= text.length
        if (budget < 0) return TOO_MANY_READINGS
        const all = mayGetDots ? splitPath(text) : []
        // A single dot, as in `a%2F.`, may reach the app under any rules.
        const dots = all.includes('..') ? 'kept' : 'none'
        const first = firstSegments(text, count)
        readings.push({ segments: first, dots })
        if (first.includes('')) readings.push({ segments: firstNonEmpty(text, count), dots })
        if (all.some(isDotSegment)) readings.push(...resolvedReadings(all))
      }
    }
  }
  return readings
}

/** The path after each choice of the steps, in their order. The first is the path itself. */
function withAndWithout(steps: readonly Step[], path: string): readonly string[] {
  let results = [path]
  for (const step of steps) {
    for (const before of results) {
      const after = step(before)
      if (after !== before && !results.includes(after)) results = [...results, after]
    }
  }
  return results
}

/** `/a//../b` is `/b` if slashes are merged first, and `/a/b` if dots are resolved first. */
function resolvedReadings(segments: readonly string[]): Reading[] {
  const merged = mergeSlashes(segments)
  const resolved = resolveDots(segments)
  const readings = [resolveDots(merged), resolved, mergeSlashes(resolved)].map(
    (each): Reading => ({ segments: each, dots: 'resolved' }),
  )
  return climbsAboveRoot(merged) ? [...readings, ABOVE_THE_ROOT] : readings
}

function climbsAboveRoot(segments: readonly string[]): boolean {
  let level = 0
  for (const segment of segments) {
    if (segment !== '.') level += segment === '..' ? -1 : 1
    if (level < 0) return true
  }
  return false
}

/** The first `count` segments once slashes are merged, found without reading the rest. */
function firstNonEmpty(path: string, count: number): string[] {
  const segments: string[] = []
  for (const [segment] of path.matchAll(/[^/]+/g)) if (segments.push(segment) === count) break
  return segments
}
