import * as rule from '../rules/bits.js'
import type { Part } from '../rules/catalogue.js'
import { sourceOffset } from '../text/decode.js'
import { printable } from '../text/encode.js'
import { byteAt, firstEscape } from '../text/escapes.js'
import { ESCAPED_CONTROL, indexOfDots } from './layers.js'
import { characterEnd, findOffence } from './scan.js'
import type { Offence } from './value.js'

const EXCERPT_LENGTH = 32
const ATTEMPTED_ESCAPE = /^%(?:u[\da-f]{4}|[a-z\d]{0,2})/i

export interface Place {
  readonly index: number
  readonly excerpt: string
}

/** Where a value breaks the rule `bit`. This is costly, so it runs only for a finding that is kept. */
export function locate(bit: number, { text, start, end, alphabet, layers }: Offence): Place {
  if (bit === rule.DOT_SEGMENT) return place(text, start, end)
  if (bit === rule.EMPTY_SEGMENT) return place(text, start, start)
  if (layers && bit & rule.LAYER_RULES) {
    let [layer, from, to] = findInLayers(bit, layers, alphabet.part)
    while (layer-- > 0) {
      from = sourceOffset(layers[layer] as string, from)
      to = sourceOffset(layers[layer] as string, to)
    }
    return place(text, start + from, start + to)
  }
  const index = findOffence(text, start, end, alphabet, bit)
  if (bit & rule.BAD_ESCAPE) return { index, excerpt: badEscapeAt(text, index, alphabet.part) }
  return place(text, index, characterEnd(text, index))
}

/** The excerpt for a bad `%`. In a form or cookie, what follows a stray one may be a password. */
export function badEscapeAt(text: string, at: number, part: Part): string {
  if (byteAt(text, at) >= 0) return text.slice(at, at + 3)
  if (part === 'form' || part === 'cookie') return '%'
  return ATTEMPTED_ESCAPE.exec(text.slice(at, at + 6))?.[0] ?? '%'
}

function place(text: string, index: number, end: number): Place {
  return { index, excerpt: printable(text.slice(index, end), EXCERPT_LENGTH) }
}

type LayerSpan = [layer: number, start: number, end: number]

function findInLayers(bit: number, layers: readonly string[], part: Part): LayerSpan {
  const last = layers.length - 1
  if (bit === rule.DOUBLE_ENCODING || bit === rule.TOO_DEEP) {
    const layer = bit === rule.TOO_DEEP ? last : 1
    const text = layers[layer] as string
    const at = firstEscape(text)
    return [layer, at, characterEnd(text, at)]
  }
  if (bit === rule.HIDDEN_CONTROL) {
    const layer = layers.findIndex((text, n) => n > 0 && ESCAPED_CONTROL.test(text))
    const at = (layers[layer] as string).search(ESCAPED_CONTROL)
    return [layer, at, at + 3]
  }
  // Outside the path, a `..` that comes before the first doubled escape is not the hidden one.
  const full = layers[last] as string
  const from = part === 'path' ? 0 : (layers[1] as string).indexOf('%') - 2
  const at = indexOfDots(full, from, part)
  return [last, Math.max(0, at - 1), Math.min(full.length, at + (full[at + 1] === '.' ? 3 : 2))]
}
