import { firstSegments, resolveDots, splitPath } from '../syntax/segments.js'
import { layersOf } from '../text/decode.js'

// A *reading* is what a router, static server, proxy or file system may make of a path. Trying
// every order of steps would take exponential time, so the order is the one that real programs use:
// BEFORE_DECODING, any number of decodes, AFTER_DECODING, and then slashes and dots.

/** Stands for the segments of a reading that may be under any prefix. */
export const ANYWHERE = 'anywhere'

export interface Reading {
  /** At least as many of the first segments as the longest prefix has, if the path has them. */
  readonly segments: readonly string[] | typeof ANYWHERE
  /** Whether it had dot segments, and if so whether they were resolved or, as routers do, kept. */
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

const BEFORE_DECODING: readonly Step[] = [cutAt('#'), dropParameters]
const AFTER_DECODING: readonly Step[] = [backslashToSlash, dropParameters]

/** How many characters the costly readings of one path may take, besides twice its own length. */
const BUDGET = 32_768
const TOO_MANY_READINGS: readonly Reading[] = [{ segments: ANYWHERE, dots: 'resolved' }]

const HAS_DOT_SEGMENT = /\/\.\.?(?:\/|$)/

/** Reads a path far enough to compare it with prefixes of up to `count` segments. */
export function readPath(path: string, count: number, depth: number): ReadPath {
  return { sent: firstSegments(path, count), readings: readingsOf(path, count, depth) }
}

/**
 * Only two things use up the budget: a raw `;` or `#`, and dot segments. An encoder writes neither
 * `;` nor `#`, so an encoded text without dot segments is always read in full (guarantee 2).
 */
function readingsOf(path: string, count: number, depth: number): readonly Reading[] {
  const readings: Reading[] = []
  let budget = BUDGET + 2 * path.length
  for (const encoded of withAndWithout(BEFORE_DECODING, path)) {
    for (const decoded of layersOf(encoded, depth)) {
      if (encoded !== path) budget -= decoded.length
      for (const text of withAndWithout(AFTER_DECODING, decoded)) {
        const hasDots = HAS_DOT_SEGMENT.test(text)
        if (hasDots) budget -= text.length
        if (budget < 0) return TOO_MANY_READINGS
        const dots = hasDots ? 'kept' : 'none'
        readings.push({ segments: firstNonEmptySegments(text, count), dots })
        if (hasDots) readings.push(...resolvedReadings(splitPath(text)))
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
      if (after !== before) results = [...results, after]
    }
  }
  return results
}

/** `/a//../b` is `/b` if slashes are merged first, and `/a/b` if dots are resolved first. */
function resolvedReadings(segments: readonly string[]): Reading[] {
  return [
    { segments: mergeSlashes(resolveDots(mergeSlashes(segments))), dots: 'resolved' },
    { segments: mergeSlashes(resolveDots(segments)), dots: 'resolved' },
  ]
}

const mergeSlashes = (segments: readonly string[]) => segments.filter((segment) => segment !== '')

function firstNonEmptySegments(path: string, count: number): string[] {
  return mergeSlashes(firstSegments(path.includes('//') ? path.replace(/\/+/g, '/') : path, count))
}
