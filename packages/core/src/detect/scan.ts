import { INVALID_UTF8, LAYER_RULES, MALFORMED_ESCAPE, NONCANONICAL_ESCAPE } from '../rules/bits.js'
import { codePointAt, decodesToDigits, escapedLength, NOT_UTF8 } from '../text/escapes.js'
import type { Alphabet } from './alphabets.js'

// These are not imported, because the loops would load an imported value again for each character.
const PERCENT = 0x25
const NON_ASCII = 128
const LOWER_CASE_A = 0x61

/** The rules that the characters of a span break. Those in `LAYER_RULES` are only suspected. */
export function scanRules(text: string, start: number, end: number, alphabet: Alphabet): number {
  let bits = 0
  // Each search stops only at a rule that has not been found yet.
  for (let at = findOffence(text, start, end, alphabet, ~bits); at < end; ) {
    bits |= rulesAt(text, at, alphabet)
    at = findOffence(text, characterEnd(text, at), end, alphabet, ~bits)
  }
  return bits
}

/** The index of the first character of a span that breaks one of `rules`, or `end` if none does. */
export function findOffence(
  text: string,
  start: number,
  end: number,
  alphabet: Alphabet,
  rules: number,
): number {
  const { raw } = alphabet
  for (let at = start; at < end; ) {
    const code = text.charCodeAt(at)
    if (code === PERCENT) {
      const point = codePointAt(text, at)
      if (escapeBits(text, at, point, alphabet, rules) & rules) return at
      at += point < 0 ? 1 : escapedLength(point)
    } else {
      if ((raw[Math.min(code, NON_ASCII)] as number) & rules) return at
      at++
    }
  }
  return end
}

/** The rules that the character at `at` breaks, raw or escaped. */
function rulesAt(text: string, at: number, alphabet: Alphabet): number {
  const code = text.charCodeAt(at)
  if (code === PERCENT) return escapeBits(text, at, codePointAt(text, at), alphabet, LAYER_RULES)
  return alphabet.raw[Math.min(code, NON_ASCII)] as number
}

/**
 * The rules that the escapes at `at` break. `point` is what `codePointAt` gives for them. It looks
 * past a `%` only if `rules` has one of `LAYER_RULES`.
 */
function escapeBits(text: string, at: number, point: number, alphabet: Alphabet, rules: number) {
  if (point === NOT_UTF8) return INVALID_UTF8
  if (point < 0) return MALFORMED_ESCAPE | (rules & LAYER_RULES && percentBits(text, at + 1))
  if (point === PERCENT) return rules & LAYER_RULES && percentBits(text, at + 3)
  const bits = alphabet.escaped[Math.min(point, NON_ASCII)] as number
  const end = at + escapedLength(point)
  for (let digit = at + 1; digit < end; digit++) {
    if (text.charCodeAt(digit) >= LOWER_CASE_A) return bits | NONCANONICAL_ESCAPE
  }
  return bits
}

/** A `%` that ends at `end` may begin an escape after a decode: `%2541` and `%%34%31` give `%41`. */
function percentBits(text: string, end: number): number {
  return decodesToDigits(text, end) ? LAYER_RULES : 0
}

/** Where the character at `at` ends, raw or escaped. A bad `%` is one character. */
export function characterEnd(text: string, at: number): number {
  const point = codePointAt(text, at)
  if (point >= 0) return at + escapedLength(point)
  return at + ((text.codePointAt(at) as number) > 0xffff ? 2 : 1)
}
