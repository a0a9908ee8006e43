import { isLiterallyUnder, isUnder, type Prefix } from '../syntax/prefix.js'
import { isDotSegment, resolveDots } from '../syntax/segments.js'
import { decode, layersOf } from '../text/decode.js'

/** What a router, static server, proxy or file system may make of a path: its first segments. */
export interface Reading {
  readonly segments: readonly string[]
  /** Whether it had dot segments, and if so whether they were resolved or, as routers do, kept. */
  readonly dots: 'none' | 'resolved' | 'kept'
}

export interface ReadPath {
  /** The first segments as they were sent. */
  readonly literal: readonly string[]
  readonly readings: readonly Reading[]
}

const AMBIGUOUS = /[%;\\#]|\/[/.]/
const PARAMETERS = /;[^/]*/g

const withoutParameters = (path: string) => path.replace(PARAMETERS, '')
const withoutFragment = (path: string) => path.split('#', 1)[0] as string
const withSlashes = (path: string) => path.replaceAll('\\', '/')

/** Each text with and without a step, less the ones that come out the same. */
function either(texts: readonly string[], character: string, step: (text: string) => string) {
  const all = [...texts]
  for (const text of texts) if (text.includes(character)) all.push(step(text))
  return all
}

/**
 * The readings of a path, cut to `length` segments. Trying the steps in every order would be
 * exponential, so this is a fixed list of the orders that real consumers use.
 */
export function readPath(path: string, length: number, depth: number): ReadPath {
  const literal = path.slice(1).split('/', length)
  if (!AMBIGUOUS.test(path)) return { literal, readings: [{ segments: literal, dots: 'none' }] }

  const sources = either(either([path], '#', withoutFragment), ';', withoutParameters)
  const decoded = sources.flatMap((source) => layersOf(source, depth))
  const readings: Reading[] = []
  for (const text of new Set(either(either(decoded, '\\', withSlashes), ';', withoutParameters))) {
    const segments = text.slice(1).split('/')
    const merged = segments.filter(Boolean)
    const hasDots = merged.some(isDotSegment)
    readings.push({ segments: merged.slice(0, length), dots: hasDots ? 'kept' : 'none' })
    if (!hasDots) continue
    for (const order of [merged, segments]) {
      const resolved = resolveDots(order).filter(Boolean)
      readings.push({ segments: resolved.slice(0, length), dots: 'resolved' })
    }
  }
  return { literal, readings }
}

/** Whether any consumer may take the path to be under the prefix. */
export function mayBeUnder(path: ReadPath, prefix: Prefix): boolean {
  return path.readings.some((reading) => isUnder(reading.segments, prefix))
}

/** Whether the path is under the prefix as written, and no reading's dot segments lead out. */
export function staysUnder(path: ReadPath, prefix: Prefix): boolean {
  return (
    isLiterallyUnder(path.literal, prefix) &&
    path.readings.every(({ segments, dots }) => dots !== 'resolved' || isUnder(segments, prefix))
  )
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
