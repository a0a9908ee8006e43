import { INVALID_UTF8, LAYER_RULES, MALFORMED_ESCAPE, NONCANONICAL_ESCAPE } from '../rules/bits.js'
import { byteAt, codePointAt, escapedLength, PERCENT } from '../text/escapes.js'
import { type Alphabet, NON_ASCII } from './alphabets.js'

/** The rules that a span's characters and escapes break, or for `LAYER_RULES` may break. */
export function scan(text: string, start: number, end: number, alphabet: Alphabet): number {
  const { raw, escaped } = alphabet
  let bits = 0
  for (let at = start; at < end; ) {
    const code = text.charCodeAt(at)
    if (code !== PERCENT) {
      bits |= raw[Math.min(code, NON_ASCII)] as number
      at++
      continue
    }
    const point = codePointAt(text, at)
    if (point < 0) {
      // The `%` stays text, so with what follows it can be an escape to the next decode.
      bits |= (byteAt(text, at) < 0 ? MALFORMED_ESCAPE : INVALID_UTF8) | LAYER_RULES
      at++
      continue
    }
    bits |= escaped[Math.min(point, NON_ASCII)] as number
    for (const next = at + escapedLength(point); at < next; at += 3) {
      if (text.charCodeAt(at + 1) > 0x60 || text.charCodeAt(at + 2) > 0x60)
        bits |= NONCANONICAL_ESCAPE
    }
  }
  return bits
}

/** Where the character at `at` ends, raw or escaped. A bad `%` is one character. */
export function characterEnd(text: string, at: number): number {
  const code = text.codePointAt(at) as number
  if (code !== PERCENT) return at + (code > 0xffff ? 2 : 1)
  const point = codePointAt(text, at)
  return at + (point < 0 ? 1 : escapedLength(point))
}
