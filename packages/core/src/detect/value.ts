import { LAYER_RULES } from '../rules/bits.js'
import type { Alphabet } from './alphabets.js'
import { detectLayers } from './layers.js'
import { scan } from './scan.js'

/** Which of the `wanted` rules one value breaks. It is decoded only if the scan calls for it. */
export function detectValue(
  text: string,
  start: number,
  end: number,
  alphabet: Alphabet,
  wanted: number,
  depth: number,
): number {
  const bits = scan(text, start, end, alphabet) & wanted
  if (!(bits & LAYER_RULES)) return bits
  const confirmed = detectLayers(text.slice(start, end), alphabet.part, depth)
  return bits & (~LAYER_RULES | confirmed)
}
