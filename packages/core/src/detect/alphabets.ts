import * as rule from '../rules/bits.js'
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

const NUL: Row = [/\0/, rule.NULL_BYTE]
/** Outside the path, tab, CR and LF are text. */
const CONTROL: Row = [/[\x01-\x08\v\f\x0e-\x1f\x7f]/, rule.CONTROL_CHARACTER]
const ILLEGAL: Row = [/[^!-~]|#/, rule.ILLEGAL_CHARACTER]
const UNENCODED: Row = [/["<>[\]^`{|}]/, rule.UNENCODED_CHARACTER]
const ESCAPED_ANYWHERE: Row[] = [NUL, CONTROL]
const ESCAPED_IN_TARGET: Row[] = [
  ...ESCAPED_ANYWHERE,
  [/[A-Za-z\d]/, rule.ENCODED_ALPHANUMERIC],
  [/[-._~]/, rule.NONCANONICAL_ESCAPE],
]

export const PATH: Alphabet = {
  part: 'path',
  raw: table(ILLEGAL, UNENCODED, [/\\/, rule.ILLEGAL_CHARACTER], [/[\\;]/, rule.HIDDEN_TRAVERSAL]),
  escaped: table(
    ...ESCAPED_IN_TARGET,
    [/[\t\n\r]/, rule.CONTROL_CHARACTER],
    [/[/\\]/, rule.ENCODED_SEPARATOR],
    [/[./\\;]/, rule.HIDDEN_TRAVERSAL],
  ),
}

export const QUERY: Alphabet = {
  part: 'query',
  raw: table(ILLEGAL, UNENCODED, [/\\/, rule.UNENCODED_CHARACTER], [/\+/, rule.PLUS_AS_SPACE]),
  escaped: table(...ESCAPED_IN_TARGET),
}

/** Nothing refuses a raw NUL in a body, and the app gets the same character as from `%00`. */
export const FORM: Alphabet = {
  part: 'form',
  raw: table(NUL, CONTROL),
  escaped: table(...ESCAPED_ANYWHERE),
}

export const COOKIE: Alphabet = { part: 'cookie', raw: table(), escaped: FORM.escaped }
