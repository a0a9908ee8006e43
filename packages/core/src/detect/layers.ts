import { DOUBLE_ENCODING, HIDDEN_CONTROL, HIDDEN_TRAVERSAL, TOO_DEEP } from '../rules/bits.js'
import type { Part } from '../rules/catalogue.js'
import { dotsPattern, isDotSegment } from '../syntax/segments.js'
import { layersOf } from '../text/decode.js'
import { firstEscape } from '../text/escapes.js'

/**
 * NUL, tab, LF, CR and ESC. The escapes of other controls do little harm, and turn up in honest text
 * such as `BOND 2%1FEB`. The URL parser drops a tab, which makes `..` of `.%09.`.
 */
export const ESCAPED_CONTROL = /%(?:0[09ad]|1b)/i
const TWO_DOTS = dotsPattern(2)
/** In a segment, `.;x` and a lone dot count too. The dot of `a%2F.` does not: it climbs nowhere. */
const DOTS_IN_SEGMENT = new RegExp(String.raw`${TWO_DOTS.source}|(?<![^/\\])\.;|^\.$`, 'g')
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
      ? indexOfDots(full, 0, part) >= 0 && !isDotSegment(layers[0] as string)
      : last > 1 && full.includes('..') && countTwoDots(full) > countTwoDots(once)
  return (hidesDots ? bits | HIDDEN_TRAVERSAL : bits) & wanted
}

/** The index of the first dots from `from` on that `hidden-traversal` looks for, or -1. */
export function indexOfDots(text: string, from: number, part: Part): number {
  const dots = part === 'path' ? DOTS_IN_SEGMENT : TWO_DOTS
  dots.lastIndex = from
  return dots.exec(text)?.index ?? -1
}

const countTwoDots = (text: string) => text.match(TWO_DOTS)?.length ?? 0
