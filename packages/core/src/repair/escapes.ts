import { type Alphabet, NON_ASCII } from '../detect/alphabets.js'
import { characterEnd, scan } from '../detect/scan.js'
import {
  BAD_ESCAPE,
  ENCODED_ALPHANUMERIC,
  LAYER_RULES,
  NONCANONICAL_ESCAPE,
} from '../rules/bits.js'
import { escapeAll } from '../text/encode.js'
import { codePointAt } from '../text/escapes.js'

/**
 * Respells the characters of a value that break one of `rules`, and keeps what it decodes to.
 * A value that is repaired also has its bad `%` repaired: else `%%34%31` would become `%41`.
 */
export function repairValue(value: string, alphabet: Alphabet, rules: number): string {
  const broken = scan(value, 0, value.length, alphabet) & ~LAYER_RULES
  return broken & rules ? respell(value, alphabet, rules | BAD_ESCAPE) : value
}

function respell(value: string, alphabet: Alphabet, rules: number): string {
  let repaired = ''
  let copied = 0
  for (let at = 0; at < value.length; ) {
    const end = characterEnd(value, at)
    if (scan(value, at, end, alphabet) & rules) {
      repaired += value.slice(copied, at) + respellOne(value.slice(at, end), alphabet, rules)
      copied = end
    }
    at = end
  }
  return repaired + value.slice(copied)
}

function respellOne(character: string, alphabet: Alphabet, rules: number): string {
  const point = codePointAt(character, 0)
  if (point < 0) return character === '+' ? '%20' : escapeAll(character)
  const broken = (alphabet.escaped[Math.min(point, NON_ASCII)] as number) & rules
  const needless = broken & (ENCODED_ALPHANUMERIC | NONCANONICAL_ESCAPE)
  return needless ? String.fromCharCode(point) : character.toUpperCase()
}
