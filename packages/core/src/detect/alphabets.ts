import {
  CONTROL_CHARACTER,
  ENCODED_ALPHANUMERIC,
  ENCODED_SEPARATOR,
  HIDDEN_TRAVERSAL,
  ILLEGAL_CHARACTER,
  NONCANONICAL_ESCAPE,
  NULL_BYTE,
  PLUS_AS_SPACE,
  UNENCODED_CHARACTER,
} from '../rules/bits.js'
import type { Part } from '../rules/catalogue.js'

/** The index in a table that stands for everything past ASCII. */
export const NON_ASCII = 128

/**
 * The rules that each character breaks in one part. A bit of `LAYER_RULES` is only a suspicion,
 * which `detectLayers` confirms.
 */
export interface Alphabet {
  readonly part: Part
  readonly raw: Int32Array
  readonly escaped: Int32Array
}

type Row = readonly [characters: RegExp, bits: number]

const CHARACTERS = String.fromCharCode(...Array(NON_ASCII + 1).keys())

function table(...rows: Row[]): Int32Array {
  const cells = new Int32Array(NON_ASCII + 1)
  for (const [set, bits] of rows)
    for (const { index } of CHARACTERS.matchAll(new RegExp(set, 'g')))
      cells[index] = (cells[index] as number) | bits
  return cells
}

const NUL: Row = [/\0/, NULL_BYTE]
/** Outside the path, tab, CR and LF are text. */
const CONTROL: Row = [/[\x01-\x08\v\f\x0e-\x1f\x7f]/, CONTROL_CHARACTER]
const ILLEGAL: Row = [/[^!-~]|#/, ILLEGAL_CHARACTER]
const UNENCODED: Row = [/["<>[\]^`{|}]/, UNENCODED_CHARACTER]
const ESCAPED_ANYWHERE: Row[] = [NUL, CONTROL]
const ESCAPED_IN_TARGET: Row[] = [
  ...ESCAPED_ANYWHERE,
  [/[A-Za-z\d]/, ENCODED_ALPHANUMERIC],
  [/[-._~]/, NONCANONICAL_ESCAPE],
]

export const PATH: Alphabet = {
  part: 'path',
  raw: table(ILLEGAL, UNENCODED, [/\\/, ILLEGAL_CHARACTER], [/[\\;]/, HIDDEN_TRAVERSAL]),
  escaped: table(
    ...ESCAPED_IN_TARGET,
    [/[\t\n\r]/, CONTROL_CHARACTER],
    [/[/\\]/, ENCODED_SEPARATOR],
    [/[./\\;]/, HIDDEN_TRAVERSAL],
  ),
}

export const QUERY: Alphabet = {
  part: 'query',
  raw: table(ILLEGAL, UNENCODED, [/\\/, UNENCODED_CHARACTER], [/\+/, PLUS_AS_SPACE]),
  escaped: table(...ESCAPED_IN_TARGET),
}

/** Nothing refuses a raw NUL in a body, and the app gets the same character as from `%00`. */
export const FORM: Alphabet = {
  part: 'form',
  raw: table(NUL, CONTROL),
  escaped: table(...ESCAPED_ANYWHERE),
}

export const COOKIE: Alphabet = { part: 'cookie', raw: table(), escaped: FORM.escaped }
