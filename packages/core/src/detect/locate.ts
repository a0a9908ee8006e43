import {
  BAD_ESCAPE,
  DOT_SEGMENT,
  DOUBLE_ENCODING,
  EMPTY_SEGMENT,
  HIDDEN_CONTROL,
  LAYER_RULES,
  TOO_DEEP,
} from '../rules/bits.js'
import type { Part } from '../rules/catalogue.js'
import { sourceOffset } from '../text/decode.js'
import { printable } from '../text/encode.js'
import { byteAt, firstEscape } from '../text/escapes.js'
import type { Alphabet } from './alphabets.js'
import { DOTS, ESCAPED_CONTROL, TWO_DOTS, valueLayers } from './layers.js'
import { characterEnd, scan } from './scan.js'

const EXCERPT_LENGTH = 32
const ATTEMPTED_ESCAPE = /^%(?:u[\da-f]{4}|[a-z\d]{0,2})/i

export interface Place {
  readonly offset: number
  readonly excerpt: string
}

/** Where a raw value breaks a rule that it is known to break. Run only for a recorded finding. */
export function locate(bit: number, value: string, alphabet: Alphabet, depth: number): Place {
  if (bit === DOT_SEGMENT) return { offset: 0, excerpt: value }
  if (bit === EMPTY_SEGMENT) return { offset: 0, excerpt: '' }
  if (bit & LAYER_RULES) return locateInLayers(bit, value, alphabet.part, depth)
  let start = 0
  let end = characterEnd(value, 0)
  while (!(scan(value, start, end, alphabet) & bit)) {
    start = end
    end = characterEnd(value, start)
  }
  if (bit & BAD_ESCAPE) return { offset: start, excerpt: badEscapeAt(value, start, alphabet.part) }
  return place(value, start, end)
}

/** The excerpt for a bad `%`. In a form or cookie, what follows a stray one may be a password. */
export function badEscapeAt(text: string, at: number, part: Part): string {
  if (byteAt(text, at) >= 0) return text.slice(at, at + 3)
  if (part === 'form' || part === 'cookie') return '%'
  return ATTEMPTED_ESCAPE.exec(text.slice(at, at + 6))?.[0] ?? '%'
}

function place(value: string, start: number, end: number): Place {
  return { offset: start, excerpt: printable(value.slice(start, end), EXCERPT_LENGTH) }
}

function locateInLayers(bit: number, value: string, part: Part, depth: number): Place {
  const layers = valueLayers(value, part, depth)
  let [layer, start, end] = findInLayers(bit, layers, part)
  while (layer-- > 0) {
    start = sourceOffset(layers[layer] as string, start)
    end = sourceOffset(layers[layer] as string, end)
  }
  return place(value, start, end)
}

type LayerSpan = [layer: number, start: number, end: number]

function findInLayers(bit: number, layers: readonly string[], part: Part): LayerSpan {
  const last = layers.length - 1
  if (bit === DOUBLE_ENCODING || bit === TOO_DEEP) {
    const layer = bit === TOO_DEEP ? last : 1
    const text = layers[layer] as string
    const at = firstEscape(text)
    return [layer, at, characterEnd(text, at)]
  }
  if (bit === HIDDEN_CONTROL) {
    const layer = layers.findIndex((text, n) => n > 0 && ESCAPED_CONTROL.test(text))
    const at = (layers[layer] as string).search(ESCAPED_CONTROL)
    return [layer, at, at + 3]
  }
  // Outside the path, a `..` that comes before the first doubled escape is not the hidden one.
  const dots = part === 'path' ? DOTS : TWO_DOTS
  const full = layers[last] as string
  dots.lastIndex = part === 'path' ? 0 : Math.max(0, (layers[1] as string).indexOf('%') - 2)
  const { index, 0: match } = dots.exec(full) as RegExpExecArray
  return [last, Math.max(0, index - 1), Math.min(full.length, index + match.length + 1)]
}
