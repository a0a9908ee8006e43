import { refuseBadEscapes } from '../detect/refuse.js'
import { quote } from '../options/shape.js'
import { plusToSpace } from '../text/decode.js'
import { type DecodeOptions, decodeIn, decoderOf } from './charset.js'
import { encodeComponent, isScalar, type Scalar, textOf } from './encode.js'

type Value = Scalar | URL | null | undefined

/**
 * Query parameters: an object, or pairs such as a `URLSearchParams` or a `Map`. A list repeats its name.
 * @example const query: QueryInput = { q: 'tea', tag: ['a', 'b'], page: undefined }
 */
export type QueryInput<Names extends PropertyKey = string> =
  | { readonly [Name in Names]?: Value | readonly Value[] }
  | Iterable<readonly [string, Value | readonly Value[]]>

function pairsOf(query: unknown): (readonly [unknown, unknown])[] {
  if (
    typeof query === 'object' &&
    query !== null &&
    !(query instanceof URL || query instanceof Date)
  ) {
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
    const list: unknown[] = Array.isArray(values) ? values : [values]
    const given = list.filter((value) => value !== undefined && value !== null)
    return { name, pairs: given.map((value) => encodePair(name, value)) }
  })
}

function encodePair(name: string, value: unknown): string {
  if (isScalar(value) || value instanceof URL) return `${name}=${encodeComponent(String(value))}`
  throw new TypeError(
    `percentguard: the parameter ${name} is ${quote(value)}, which has no one spelling in a query. Make it text first, as in JSON.stringify(value) or date.toISOString().`,
  )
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
