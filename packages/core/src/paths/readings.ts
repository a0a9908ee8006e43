import { indexOrEnd } from '../syntax/pairs.js'
import { decode, layersOf } from '../text/decode.js'
import { isLiterallyUnder, isUnder, type Prefix } from './prefix.js'

/** What a router, static server, proxy or file system may make of a path: its first segments. */
export interface Reading {
  readonly segments: readonly string[]
  /** Whether it had dot segments, and if so whether they were resolved or, as routers do, kept. */
  readonly dots: 'none' | 'resolved' | 'kept'
}

export interface ReadPath {
  /** The first segments as they were sent. */
  readonly literal: readonly string[]
  /** Absent for a path with too many long readings, which may be anywhere. */
  readonly readings: readonly Reading[] | undefined
}

/** How many characters the readings of one path may take, besides twice its own length. */
const BUDGET = 32_768
const MAYBE_DOTS = /[/\\]\.\.?(?:$|[/\\;])/
const DOT = 0x2e

/**
 * The readings of a path, cut to `length` segments. Trying the steps in every order would be
 * exponential, so this is a fixed list of the orders that real consumers use.
 */
export function readPath(path: string, length: number, depth: number): ReadPath {
  const literal = firstSegments(path, length)
  const sources = [path]
  if (path.includes('#')) sources.push(path.slice(0, path.indexOf('#')))
  if (path.includes(';')) sources.push(...sources.map((source) => source.replace(/;[^/]*/g, '')))

  const readings: Reading[] = []
  let budget = BUDGET + 2 * path.length
  for (const source of sources) {
    for (const text of layersOf(source, depth)) {
      if (source !== path) budget -= text.length
      const whole = MAYBE_DOTS.test(text)
      // Bit 1: a backslash is a slash. Bit 2: parameters are dropped.
      const open = (text.includes('\\') ? 1 : 0) | (text.includes(';') ? 2 : 0)
      for (let steps = 0; steps <= open; steps++) {
        const read = steps & ~open ? 0 : walk(text, steps, whole, length, readings)
        // Never for what an encoder writes, which has few texts and no dots: guarantee 2.
        if (whole || sources.length > 1) budget -= read
        if (budget < 0) return { literal, readings: undefined }
      }
    }
  }
  return { literal, readings }
}

function firstSegments(path: string, length: number): string[] {
  const segments: string[] = []
  for (let start = 1; start > 0 && segments.length < length; ) {
    const end = path.indexOf('/', start)
    segments.push(path.slice(start, end < 0 ? undefined : end))
    start = end + 1
  }
  return segments
}

/**
 * Adds the readings of one text, and gives how far it read: to the end if it must be read `whole`.
 * Past the first `length` segments it only counts, which is harder to follow than splitting and
 * resolving, but copies nothing.
 */
function walk(
  text: string,
  steps: number,
  whole: boolean,
  length: number,
  readings: Reading[],
): number {
  const kept: string[] = []
  /** With slashes merged first, and how deep the path then is. */
  const merged: string[] = []
  let mergedDepth = 0
  /** With dots resolved first, so that `..` can take an empty segment; and how deep each one lies. */
  const resolved: string[] = []
  const depths: number[] = []
  let depth = 0
  let hasDots = false
  // The next of each delimiter. One that is not in use is never reached.
  let slash = 0
  let backslash = steps & 1 ? 0 : text.length
  let semicolon = steps & 2 ? 0 : text.length
  let at = 0
  while (at < text.length && (whole || kept.length < length)) {
    const start = ++at
    if (slash < start) slash = indexOrEnd(text, '/', start)
    if (backslash < start) backslash = indexOrEnd(text, '\\', start)
    if (semicolon < start) semicolon = indexOrEnd(text, ';', start)
    at = Math.min(slash, backslash)
    const end = Math.min(at, semicolon)
    if (end === start) {
      depth++
      continue
    }
    if (kept.length < length) kept.push(text.slice(start, end))
    if (end - start > 2 || text.charCodeAt(start) !== DOT || text.charCodeAt(end - 1) !== DOT) {
      if (whole && mergedDepth++ < length) merged.push(text.slice(start, end))
      if (whole && resolved.length < length)
        depths[resolved.push(text.slice(start, end)) - 1] = depth
      depth++
      continue
    }
    hasDots = true
    if (end - start === 1) continue
    if (mergedDepth > 0 && --mergedDepth < length) merged.pop()
    if (depth > 0) depth--
    if (resolved.length > 0 && depths[resolved.length - 1] === depth) resolved.pop()
  }
  readings.push({ segments: kept, dots: hasDots ? 'kept' : 'none' })
  if (hasDots)
    readings.push({ segments: merged, dots: 'resolved' }, { segments: resolved, dots: 'resolved' })
  return at
}

/** Whether any consumer may take the path to be under the prefix. */
export function mayBeUnder({ readings }: ReadPath, prefix: Prefix): boolean {
  return readings?.some(({ segments }) => isUnder(segments, prefix)) ?? true
}

/** Whether the path is under the prefix as written, and no reading's dot segments lead out. */
export function staysUnder({ literal, readings }: ReadPath, prefix: Prefix): boolean {
  if (!readings || !isLiterallyUnder(literal, prefix)) return false
  return readings.every(({ segments, dots }) => dots !== 'resolved' || isUnder(segments, prefix))
}

/**
 * Whether a reading is under the prefix although middleware on that prefix, which sees `literal`,
 * would not run, or would run with other `:name` values.
 */
export function disguises(reading: Reading, literal: readonly string[], prefix: Prefix): boolean {
  if (!isUnder(reading.segments, prefix)) return false
  if (!isLiterallyUnder(literal, prefix)) return true
  return prefix.some((segment, at) => {
    const sent = literal[at] as string
    return !segment && reading.segments[at] !== sent && reading.segments[at] !== decode(sent)
  })
}
