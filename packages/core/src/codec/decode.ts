import { refuseBadEscapes, refuseStrayPercent } from '../detect/refuse.js'
import type { Part } from '../rules/catalogue.js'
import { type Bytes, bytesOf } from '../text/bytes.js'
import { decode, layersOf, MAX_DEPTH, plusToSpace } from '../text/decode.js'
import { type DecodeOptions, decodeIn, decoderOf } from './charset.js'
import { textOf } from './encode.js'

/**
 * Decodes a path segment, a fragment or a cookie's value, once. A `+` stays a plus.
 * @throws {PercentGuardError} for a bad escape, with its `index`.
 * @example
 * decodeComponent('a+b%2520c') // 'a+b%20c'
 * decodeComponent('%B2%E8%D2%B6', { charset: 'gbk' }) // '茶叶'
 */
export function decodeComponent(text: string, options?: DecodeOptions): string
/** As a callback, which may be handed an index or a context too. */
export function decodeComponent(text: string): string
export function decodeComponent(text: string, options?: DecodeOptions): string {
  return decodeOnce(textOf(text, 'decodeComponent'), 'path', options)
}

/**
 * Decodes a name or value of a query or form, once. A `+` is a space.
 * @throws {PercentGuardError} for a bad escape, with its `index`.
 * @example decodeFormValue('C%2B%2B+%26+Java') // 'C++ & Java'
 */
export function decodeFormValue(text: string, options?: DecodeOptions): string
/** As a callback, which may be handed an index or a context too. */
export function decodeFormValue(text: string): string
export function decodeFormValue(text: string, options?: DecodeOptions): string {
  return decodeOnce(plusToSpace(textOf(text, 'decodeFormValue')), 'form', options)
}

function decodeOnce(text: string, part: Part, options: unknown): string {
  const decoder = decoderOf(options)
  if (decoder) return decodeIn(decoder, text, part)
  refuseBadEscapes(text, () => part)
  return decode(text)
}

/**
 * Decodes a binary value. A `+` stays a plus, and a raw character past ASCII gives its UTF-8.
 * @throws {PercentGuardError} for a `%` without two hex digits, with its `index`.
 * @example decodeBytes('%A1K') // Uint8Array [0xa1, 0x4b]
 */
export function decodeBytes(text: string): Bytes {
  const raw = textOf(text, 'decodeBytes')
  refuseStrayPercent(raw, 'query')
  return bytesOf(raw)
}

/**
 * The text, then what each further decode makes of it, for 16 decodes at most. A bad escape stays
 * text. It is for looking at a value: an app should decode once.
 * @example decodeLayers('a%2520b') // ['a%2520b', 'a%20b', 'a b']
 */
export function decodeLayers(text: string): string[] {
  return layersOf(textOf(text, 'decodeLayers'), MAX_DEPTH)
}
