import { type Alphabet, NON_ASCII } from '../detect/alphabets.js'
import { characterEnd, findOffence } from '../detect/scan.js'
import {
  BAD_ESCAPE,
  ENCODED_ALPHANUMERIC,
  MALFORMED_ESCAPE,
  NONCANONICAL_ESCAPE,
} from '../rules/bits.js'
import { escapeAll } from '../text/encode.js'
import { codePointAt } from '../text/escapes.js'

/**
 * Respells the characters of a value that break one of `rules`, and keeps what it decodes to.
 * A stray `%` is repaired along with them: else `%%34%31` would become `%41`. No encoder wrote such
 * a value, so its other bad escapes are text too. Without one, they may be bytes of another encoding.
 */
export function repairValue(value: string, alphabet: Alphabet, rules: number): string {
  const { length } = value
  if (!rules || findOffence(value, 0, length, alphabet, rules) === length) return value
  const hasStray = findOffence(value, 0, length, alphabet, MALFORMED_ESCAPE) < length
  const repaired = hasStray ? rules | BAD_ESCAPE : rules
  // Adding thousands of strings with `+` would build a tree that the garbage collector must copy.
  const pieces: string[] = []
  let copied = 0
  for (let at = 0; at < length; at = copied) {
    at = findOffence(value, at, length, alphabet, repaired)
    if (at === length) break
    if (copied < at) pieces.push(value.slice(copied, at))
    copied = characterEnd(value, at)
    pieces.push(respell(value.slice(at, copied), alphabet, rules))
  }
  return (pieces.length === 1 ? pieces[0] : pieces.join('')) + value.slice(copied)
}

function respell(character: string, alphabet: Alphabet, rules: number): string {
  if (character === '%') return '%25'
  const point = codePointAt(character, 0)
  if (point < 0) return character === '+' ? '%20' : escapeAll(character)
  const broken = (alphabet.escaped[Math.min(point, NON_ASCII)] as number) & rules
  const needless = broken & (ENCODED_ALPHANUMERIC | NONCANONICAL_ESCAPE)
  return needless ? String.fromCharCode(point) : character.toUpperCase()
}
