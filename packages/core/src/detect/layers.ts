import { DOUBLE_ENCODING, HIDDEN_CONTROL, HIDDEN_TRAVERSAL, TOO_DEEP } from '../rules/bits.js'
import type { Part } from '../rules/catalogue.js'
import { isDotSegment } from '../syntax/segments.js'
import { layersOf, plusToSpace } from '../text/decode.js'
import { firstEscape } from '../text/escapes.js'

export const DOTS = /(?<=^|[/\\])\.\.?(?=$|[/\\;])/g
export const TWO_DOTS = /(?<=^|[/\\])\.\.(?=$|[/\\;])/g
export const ESCAPED_CONTROL = /%(?:[01][\da-f]|7f)/i
const NESTED_URL = /^(?:\/|[a-z][a-z\d+.-]*:\/\/)/i

/** Whether a decoded value is a URL itself, whose own escapes are rightly encoded again. */
export const isNestedUrl = (decoded: string): boolean => NESTED_URL.test(decoded)

export function valueLayers(value: string, part: Part, depth: number): string[] {
  return layersOf(part === 'query' || part === 'form' ? plusToSpace(value) : value, depth)
}

/** Which of `LAYER_RULES` a raw value breaks. */
export function detectLayers(value: string, part: Part, depth: number): number {
  const layers = valueLayers(value, part, depth)
  const last = layers.length - 1
  const full = layers[last] as string
  const once = layers[1] ?? full
  let bits = last === depth && firstEscape(full) >= 0 ? TOO_DEEP : 0
  if ((last > 1 || bits) && (part === 'path' || !isNestedUrl(once))) bits |= DOUBLE_ENCODING
  for (let layer = 1; layer < last; layer++) {
    if (ESCAPED_CONTROL.test(layers[layer] as string)) bits |= HIDDEN_CONTROL
  }
  const hidesDots =
    part === 'path'
      ? full.includes('.') && !isDotSegment(value) && full.search(DOTS) >= 0
      : last > 1 && countTwoDots(full) > countTwoDots(once)
  return hidesDots ? bits | HIDDEN_TRAVERSAL : bits
}

const countTwoDots = (text: string): number =>
  text.includes('..') ? (text.match(TWO_DOTS)?.length ?? 0) : 0
