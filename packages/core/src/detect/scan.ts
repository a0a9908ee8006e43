import { INVALID_UTF8, LAYER_RULES, MALFORMED_ESCAPE, NONCANONICAL_ESCAPE } from '../rules/bits.js'
import { byteAt, codePointAt, escapedLength } from '../text/escapes.js'
import type { Alphabet } from './alphabets.js'

// Its own constants: the loop would load an imported one anew for each character.
const PERCENT = 0x25
const NON_ASCII = 128

/**
 * The rules that a span's characters and escapes break, or for `LAYER_RULES` may break. With
 * `until`, it gives instead the index of the first character that breaks one of those, or `end`.
 */
export function scan(
  text: string,
  start: number,
  end: number,
  alphabet: Alphabet,
  until = 0,
): number {
  const { raw, escaped } = alphabet
  let bits = 0
  for (let at = start, next = at; at < end; at = next) {
    const code = text.charCodeAt(next++)
    if (code !== PERCENT) bits |= raw[Math.min(code, NON_ASCII)] as number
    else {
      const point = codePointAt(text, at)
      if (point < 0) bits |= badEscapeBits(text, at)
      else {
        bits |= escaped[Math.min(point, NON_ASCII)] as number
        const last = at + escapedLength(point)
        for (; next < last; next++) if (text.charCodeAt(next) > 0x60) bits |= NONCANONICAL_ESCAPE
      }
    }
    if (bits & until) return at
  }
  return until ? end : bits
}

/** A bad `%` stays text, and the next decode takes it if its digits were escapes: `%%34%31`. */
function badEscapeBits(text: string, at: number): number {
  if (byteAt(text, at) >= 0) return INVALID_UTF8
  const opensEscape = byteAt(text, at + 1) >= 0 || byteAt(text, at + 2) >= 0
  return opensEscape ? MALFORMED_ESCAPE | LAYER_RULES : MALFORMED_ESCAPE
}

/** Where the character at `at` ends, raw or escaped. A bad `%` is one character. */
export function characterEnd(text: string, at: number): number {
  const code = text.codePointAt(at) as number
  if (code !== PERCENT) return at + (code > 0xffff ? 2 : 1)
  const point = codePointAt(text, at)
  return at + (point < 0 ? 1 : escapedLength(point))
}
