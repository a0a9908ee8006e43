import { refuseBadEscapes } from '../detect/refuse.js'
import { invalid, quote } from '../options/shape.js'
import { plusToSpace } from '../text/decode.js'
import { type DecodeOptions, decodeIn, decoderOf } from './charset.js'
import { encodeComponent, type Scalar, spellingOf, textOf } from './encode.js'

/** An `object` is a `URL`, a `Date`, a list or a plain object. */
type Value = Scalar | object | null | undefined

/** The most brackets in one name. An object that holds itself ends here too. */
export const MOST_BRACKETS = 32

/**
 * Query parameters: an object, or pairs such as a `URLSearchParams` or a `Map`. A list repeats its name,
 * and a nested value gets brackets, as in `where[status]=open`.
 * @example const query: QueryInput = { q: 'tea', tag: ['a', 'b'], page: undefined }
 */
export type QueryInput<Names extends PropertyKey = string> =
  { readonly [Name in Names]?: Value } | Iterable<readonly [string, Value]>

function pairsOf(query: unknown): (readonly [unknown, unknown])[] {
  const isObject = typeof query === 'object' && query !== null
  if (isObject && !(query instanceof URL || query instanceof Date)) {
    const pairs =
      Symbol.iterator in query ? [...(query as Iterable<unknown>)] : Object.entries(query)
    if (pairs.every((pair): pair is [unknown, unknown] => Array.isArray(pair))) return pairs
  }
  throw new TypeError(
    `percentguard: a query is built from names and values, like buildQuery({ q: text }), not from ${typeof query === 'string' ? 'a string' : quote(query)}.`,
  )
}

/**
 * Builds a query, without its `?`, from raw names and values. It skips `undefined` and `null`.
 * @example buildQuery({ q: 'C++ & Java', tag: ['a', 'b'] }) // 'q=C%2B%2B%20%26%20Java&tag=a&tag=b'
 */
export function buildQuery<Names extends PropertyKey>(query: QueryInput<Names>): string {
  return encodeParameters(query)
    .flatMap(({ pairs }) => pairs)
    .join('&')
}

/** Each encoded name with its `name=value` pairs, of which `undefined` and `null` give none. */
export function encodeParameters(query: unknown): { name: string; pairs: string[] }[] {
  return pairsOf(query).map(([rawName, values]) => {
    const name = encodeComponent(rawName as string)
    const list = [values].flat().filter(isGiven)
    const repeatsName = list.every((value) => spellingOf(value) !== undefined)
    const pairs: string[] = []
    for (const value of repeatsName ? list : [values]) addPairs(pairs, name, value, 0)
    return { name, pairs }
  })
}

const isGiven = (value: unknown) => value !== undefined && value !== null

/** As qs reads them: `{ a: [{ b: 1 }] }` is `a[0][b]=1`. */
function addPairs(pairs: string[], name: string, value: unknown, depth: number): void {
  const text = spellingOf(value)
  if (text !== undefined) return void pairs.push(`${name}=${encodeComponent(text)}`)
  // The prototype of a plain object has no prototype itself. That of a `Map` or of a class has one.
  const isPlain = Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null
  if (!isPlain && !Array.isArray(value))
    invalid(
      `the parameter ${name}`,
      `is ${quote(value)}, which has no one spelling in a query. Make it text first, as in JSON.stringify(value), or a plain object.`,
    )
  if (depth === MOST_BRACKETS)
    invalid(
      `the parameter ${name.split('%5B', 1)}`,
      `holds itself, or is nested more than ${MOST_BRACKETS} deep.`,
    )
  const entries = Object.entries(Array.isArray(value) ? value.filter(isGiven) : Object(value))
  for (const [key, inner] of entries)
    if (isGiven(inner)) addPairs(pairs, `${name}%5B${encodeComponent(key)}%5D`, inner, depth + 1)
}

/**
 * Reads a query or form, with or without its `?`. Unlike `new URLSearchParams`, it loses nothing.
 * @throws {PercentGuardError} for a bad escape, with its `index`.
 * @example parseQuery('q=a+b%2B').get('q') // 'a b+'
 */
export function parseQuery(query: string, options?: DecodeOptions): URLSearchParams
/** As a callback, which may be handed an index or a context too. */
export function parseQuery(query: string): URLSearchParams
export function parseQuery(query: string, options?: DecodeOptions): URLSearchParams {
  const raw = textOf(query, 'parseQuery')
  const decoder = decoderOf(options)
  if (!decoder) {
    refuseBadEscapes(raw, () => 'query')
    return new URLSearchParams(raw)
  }
  const read = (text: string, at: number) => decodeIn(decoder, plusToSpace(text), 'query', at)
  const parameters = new URLSearchParams()
  for (const { 0: pair, index } of raw.replace(/^\?/, '&').matchAll(/[^&]+/g)) {
    const end = pair.search(/=|$/)
    parameters.append(read(pair.slice(0, end), index), read(pair.slice(end + 1), index + end + 1))
  }
  return parameters
}
