/** A piece of the URL, and how to write it. */
export interface Change {
  readonly from: string
  readonly to: string
}

/** What bytes that are not UTF-8 say in one charset. */
export interface CharsetReading {
  readonly charset: string
  readonly text: string
}

export interface Mistake {
  readonly kind:
    | 'encoded-twice'
    | 'not-encoded'
    | 'whole-url-encoded'
    | 'joined-to-base'
    | 'second-question-mark'
    | 'plus-in-address'
    | 'plus-in-value'
    | 'latin-1'
    | 'not-utf8'
    | 'copied-from-html'
    | 'placeholder'
    | 'object-as-text'
    | 'encoded-query'
    | 'delimiter-in-value'
    | 'url-in-value'
    | 'utf8-twice'
    | 'invisible-character'
    | 'cut-short'
    | 'surrogates'
    | 'missing-value'
    | 'backslash'
    | 'password'
  /** It says "probably" or "may" where a correct URL could be spelled the same way. */
  readonly message: string
  /** Its fix. Absent where only the sender can know it. */
  readonly changes?: readonly Change[]
  /** For `latin-1` and `not-utf8`. */
  readonly readings?: readonly CharsetReading[]
  /** The mended URL, or its target. It has the other mistakes mended too. */
  readonly fixed?: string
}
