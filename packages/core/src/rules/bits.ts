import { type RuleCode, ruleCodes } from './catalogue.js'

/** A set of rules is a bitmask, in the catalogue's order. */
export const bitOf = (code: RuleCode): number => 1 << ruleCodes.indexOf(code)

/** The rule of the lowest bit that is set. */
export const codeOf = (bits: number): RuleCode =>
  ruleCodes[31 - Math.clz32(bits & -bits)] as RuleCode

export const MALFORMED_ESCAPE = bitOf('malformed-escape')
export const INVALID_UTF8 = bitOf('invalid-utf8')
export const NULL_BYTE = bitOf('null-byte')
export const CONTROL_CHARACTER = bitOf('control-character')
export const DOUBLE_ENCODING = bitOf('double-encoding')
export const HIDDEN_TRAVERSAL = bitOf('hidden-traversal')
export const HIDDEN_CONTROL = bitOf('hidden-control')
export const ENCODED_SEPARATOR = bitOf('encoded-separator')
export const ENCODED_ALPHANUMERIC = bitOf('encoded-alphanumeric')
export const NONCANONICAL_ESCAPE = bitOf('noncanonical-escape')
export const ILLEGAL_CHARACTER = bitOf('illegal-character')
export const UNENCODED_CHARACTER = bitOf('unencoded-character')
export const PLUS_AS_SPACE = bitOf('plus-as-space')
export const DOT_SEGMENT = bitOf('dot-segment')
export const EMPTY_SEGMENT = bitOf('empty-segment')
export const TOO_DEEP = bitOf('too-deep')
export const LETTER_CASE = bitOf('letter-case')
export const TRAILING_SLASH = bitOf('trailing-slash')

export const BAD_ESCAPE = MALFORMED_ESCAPE | INVALID_UTF8

/** The rules that are judged by decoding a value, not by scanning it. */
export const LAYER_RULES = DOUBLE_ENCODING | HIDDEN_TRAVERSAL | HIDDEN_CONTROL | TOO_DEEP
