import { refuseBadEscapes } from '../detect/refuse.js'
import { decodeField } from '../syntax/pairs.js'
import { decode, layersOf, MAX_DEPTH } from '../text/decode.js'
import { textOf } from './encode.js'

/**
 * Decodes a path segment or fragment, once. A `+` stays a plus.
 * @throws {PercentGuardError} for a bad escape, with its `index`.
 * @example decodeComponent('a+b%2520c') // 'a+b%20c'
 */
export function decodeComponent(text: string): string {
  const raw = textOf(text, 'decodeComponent')
  refuseBadEscapes(raw, () => 'path')
  return decode(raw)
}

/**
 * Decodes a name or value of a query or form, once. A `+` is a space.
 * @throws {PercentGuardError} for a bad escape, with its `index`.
 * @example decodeFormValue('C%2B%2B+%26+Java') // 'C++ & Java'
 */
export function decodeFormValue(text: string): string {
  const raw = textOf(text, 'decodeFormValue')
  refuseBadEscapes(raw, () => 'form')
  return decodeField(raw)
}

/**
 * The text, then what each further decode makes of it, for 16 decodes at most. A bad escape stays
 * text. It is for looking at a value: an app should decode once.
 * @example decodeLayers('a%2520b') // ['a%2520b', 'a%20b', 'a b']
 */
export function decodeLayers(text: string): string[] {
  return layersOf(textOf(text, 'decodeLayers'), MAX_DEPTH)
}
