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
    | 'plus-in-address'
    | 'plus-in-value'
    | 'latin-1'
    | 'not-utf8'
    | 'copied-from-html'
    | 'placeholder'
  readonly message: string
  /** Its fix. Empty where only the sender can know it. */
  readonly changes?: readonly Change[]
  /** For `latin-1` and `not-utf8`. */
  readonly readings?: readonly CharsetReading[]
  /**
   * The URL with this mistake mended, and the others too if it is refused without that. The policy
   * passes it. Absent if there is no such URL.
   */
  readonly fixed?: string
}
