import { refuseDotSegment, refuseSegment } from '../detect/refuse.js'
import { quote } from '../options/shape.js'
import { escapeAll } from '../text/encode.js'

/**
 * A value that has one obvious spelling as text.
 * @example const page: Scalar = 2
 */
export type Scalar = string | number | bigint | boolean

const SCALARS = ['string', 'number', 'bigint', 'boolean']
const SPARED_BY_THE_BUILT_IN = /[!'()*]/g

export const isScalar = (value: unknown): value is Scalar => SCALARS.includes(typeof value)

/** The text of a value that has one obvious spelling in a URL. For a `Date`, that is ISO 8601. */
export function spellingOf(value: unknown): string | undefined {
  if (value instanceof Date) return value.toJSON() ?? undefined
  return isScalar(value) || value instanceof URL ? String(value) : undefined
}

export function textOf(value: unknown, caller: string): string {
  if (isScalar(value)) return String(value)
  const several = caller.startsWith('encode') && typeof value === 'object' && value !== null
  const hint = several ? ' For several parameters, use buildQuery({ a: 1, b: [2, 3] }).' : ''
  throw new TypeError(`percentguard: ${caller} takes text, not ${quote(value)}.${hint}`)
}

/**
 * Encodes raw text as one path segment, query name or value, or fragment. It always encodes, all
 * but `A-Z a-z 0-9 - . _ ~`, and a lone surrogate becomes U+FFFD.
 * @example encodeComponent('50% (a/b)') // '50%25%20%28a%2Fb%29'
 */
export function encodeComponent(text: Scalar): string {
  const raw = textOf(text, 'encodeComponent')
  if (!/[^\w.~-]/.test(raw)) return raw
  return encodeURIComponent(raw.toWellFormed()).replace(SPARED_BY_THE_BUILT_IN, escapeAll)
}

/**
 * Encodes raw text for an urlencoded form: like `encodeComponent`, with `+` for a space.
 * @example encodeFormValue('C++ & Java') // 'C%2B%2B+%26+Java'
 */
export function encodeFormValue(text: Scalar): string {
  return encodeComponent(textOf(text, 'encodeFormValue')).replaceAll('%20', '+')
}

/**
 * Encodes a raw file path, and keeps its slashes.
 * @throws {PercentGuardError} for a dot segment or a leading `//`, which would lead elsewhere.
 * @example encodePath('dir/mi archivo.pdf') // 'dir/mi%20archivo.pdf'
 */
export function encodePath(path: string): string {
  const text = textOf(path, 'encodePath')
  if (text.startsWith('//')) {
    const message =
      'A path that begins with "//" names a host. For a whole URL, use encodeUrl(url).'
    refuseSegment('empty-segment', 0, message)
  }
  let index = 0
  const segments = text.split('/').map((segment) => {
    const encoded = encodeComponent(segment)
    refuseDotSegment(encoded, index)
    index += segment.length + 1
    return encoded
  })
  return segments.join('/')
}
