import { DOUBLE_ENCODING, HIDDEN_CONTROL, HIDDEN_TRAVERSAL, TOO_DEEP } from '../rules/bits.js'
import type { Part } from '../rules/catalogue.js'
import { isDotSegment } from '../syntax/segments.js'
import { layersOf } from '../text/decode.js'
import { firstEscape } from '../text/escapes.js'

/**
 * NUL, tab, LF, CR and ESC. The escapes of other controls do little harm, and turn up in honest text
 * such as `BOND 2%1FEB`. The URL parser drops a tab, which makes `..` of `.%09.`.
 */
export const ESCAPED_CONTROL = /%(?:0[09ad]|1b)/i
const NESTED_URL = /^(?:\/|[a-z][a-z\d+.-]*:\/\/)/i

/** Whether a decoded value is a URL itself, whose own escapes are rightly encoded again. */
export const isNestedUrl = (decoded: string): boolean => NESTED_URL.test(decoded)

/**
 * The value after each decode. In a query, `a+b://c` means `a b://c`, which is not a URL. Nothing
 * else here depends on a `+`, so it is enough to turn the first one into a space.
 */
export function valueLayers(value: string, part: Part, depth: number): string[] {
  return layersOf(part === 'query' || part === 'form' ? value.replace('+', ' ') : value, depth)
}

/** Which of the `wanted` among `LAYER_RULES` a value breaks, given its layers. */
export function detectLayers(
  layers: readonly string[],
  part: Part,
  depth: number,
  wanted: number,
): number {
  const last = layers.length - 1
  const full = layers[last] as string
  const once = layers[1] ?? full
  let bits = last === depth && firstEscape(full) >= 0 ? TOO_DEEP : 0
  if (wanted & DOUBLE_ENCODING && (last > 1 || bits) && (part === 'path' || !isNestedUrl(once)))
    bits |= DOUBLE_ENCODING
  for (let layer = 1; wanted & HIDDEN_CONTROL && layer < last; layer++) {
    if (ESCAPED_CONTROL.test(layers[layer] as string)) bits |= HIDDEN_CONTROL
  }
  if (!(wanted & HIDDEN_TRAVERSAL)) return bits & wanted
  const hidesDots =
    part === 'path'
      ? indexOfDots(full, 0, 1) >= 0 && !isDotSegment(layers[0] as string)
      : last > 1 && full.includes('..') && countTwoDots(full) > countTwoDots(once)
  return (hidesDots ? bits | HIDDEN_TRAVERSAL : bits) & wanted
}

/**
 * Finds a dot segment in decoded text: the dots of `a/../b`, `..\b` and `..;x`, but not of `v1..2`.
 * With `least` 1, a single dot counts too. Gives its index, or -1.
 */
export function indexOfDots(text: string, from: number, least: 1 | 2): number {
  for (let at = text.indexOf('.', from); at >= 0; at = text.indexOf('.', at + 1)) {
    if (at > 0 && !isSlash(text[at - 1])) continue
    const end = dotsEnd(text, at)
    if (end - at >= least && (end === text.length || isSlash(text[end]) || text[end] === ';'))
      return at
  }
  return -1
}

export const dotsEnd = (text: string, at: number): number =>
  text.charAt(at + 1) === '.' ? at + 2 : at + 1

const isSlash = (character: string | undefined) => character === '/' || character === '\\'

function countTwoDots(text: string): number {
  let count = 0
  for (let at = indexOfDots(text, 0, 2); at >= 0; at = indexOfDots(text, at + 2, 2)) count++
  return count
}
