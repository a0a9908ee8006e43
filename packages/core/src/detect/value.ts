import { HIDDEN_TRAVERSAL, LAYER_RULES, TOO_DEEP } from '../rules/bits.js'
import type { Part } from '../rules/catalogue.js'
import type { Alphabet } from './alphabets.js'
import { detectLayers, valueLayers } from './layers.js'
import { scanRules } from './scan.js'

/** A value that breaks some rules. */
export interface Offence {
  readonly bits: number
  readonly text: string
  readonly start: number
  readonly end: number
  readonly alphabet: Alphabet
  /** The value and its decodes, where one of `LAYER_RULES` is broken. */
  readonly layers: readonly string[] | undefined
}

/** Which of the `wanted` rules one value breaks. It is decoded only if the scan calls for it. */
export function detectValue(
  text: string,
  start: number,
  end: number,
  alphabet: Alphabet,
  wanted: number,
  depth: number,
  known = 0,
): Offence | undefined {
  const possible = wanted & ~tooShortFor(end - start, alphabet.part, depth)
  let bits = possible && (scanRules(text, start, end, alphabet) | known) & possible
  const layers =
    bits & LAYER_RULES ? valueLayers(text.slice(start, end), alphabet.part, depth) : undefined
  if (layers) bits &= ~LAYER_RULES | detectLayers(layers, alphabet.part, depth, bits)
  return bits ? { bits, text, start, end, alphabet, layers } : undefined
}

/** Each decode shortens a value by two or more, so thousands of tiny values need no decoding. */
function tooShortFor(length: number, part: Part, depth: number): number {
  const deep = length <= 2 * (depth + 1) ? TOO_DEEP : 0
  return part !== 'path' && length < '.%252e'.length ? deep | HIDDEN_TRAVERSAL : deep
}
