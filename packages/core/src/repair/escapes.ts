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

/** A text whose values are repaired one by one, from left to right. */
export class Repair {
  private repaired = ''
  private copied = 0

  constructor(
    private readonly text: string,
    private readonly alphabet: Alphabet,
  ) {}

  /**
   * Rewrites the characters of a value that break one of `rules`, and keeps what it decodes to.
   * A stray `%` is repaired along with them: else `%%34%31` would become `%41`. No encoder wrote such
   * a value, so its other bad escapes are text too. Without one, they may be bytes of another encoding.
   */
  value(start: number, end: number, rules: number): void {
    const { text, alphabet } = this
    if (start >= end) return
    const breaks = (some: number) => findOffence(text, start, end, alphabet, some) < end
    const repairsStray = breaks(MALFORMED_ESCAPE) && (rules & MALFORMED_ESCAPE || breaks(rules))
    const wanted = repairsStray ? rules | BAD_ESCAPE : rules & ~MALFORMED_ESCAPE
    for (let at = start; wanted && at < end; at = this.copied) {
      at = findOffence(text, at, end, alphabet, wanted)
      if (at === end) break
      if (this.copied < at) this.repaired += text.slice(this.copied, at)
      const isBadPercent = text[at] === '%' && codePointAt(text, at) < 0
      this.copied = isBadPercent ? at + 1 : characterEnd(text, at)
      this.repaired += isBadPercent
        ? '%25'
        : repairCharacter(text.slice(at, this.copied), alphabet, rules)
    }
  }

  result(): string {
    return this.repaired + this.text.slice(this.copied)
  }
}

/** Repairs a text that is one value. */
export function repairValue(value: string, alphabet: Alphabet, rules: number): string {
  const repair = new Repair(value, alphabet)
  repair.value(0, value.length, rules)
  return repair.result()
}

function repairCharacter(character: string, alphabet: Alphabet, rules: number): string {
  const point = codePointAt(character, 0)
  if (point < 0) return character === '+' ? '%20' : escapeAll(character)
  const broken = (alphabet.escaped[Math.min(point, NON_ASCII)] as number) & rules
  const needless = broken & (ENCODED_ALPHANUMERIC | NONCANONICAL_ESCAPE)
  return needless ? String.fromCharCode(point) : character.toUpperCase()
}
