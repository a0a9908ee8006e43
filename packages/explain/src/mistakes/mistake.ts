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
  /** Its fix. Absent where only the sender can know it. */
  readonly changes?: readonly Change[]
  /** For `latin-1` and `not-utf8`. */
  readonly readings?: readonly CharsetReading[]
  /**
   * The URL with this mistake mended, and the others too if it is refused without that. The policy
   * passes it. Absent if there is no such URL.
   */
  readonly fixed?: string
}

/** A mistake that was seen in a URL, before the policy is asked about its fix. */
export interface Diagnosis extends Omit<Mistake, 'fixed'> {
  /** Absent where only the sender can know what was meant. */
  readonly mend?: (url: string) => string
}

/** Looks for one kind of mistake. */
export type Check = (url: string) => Diagnosis | undefined

/** Only the first `#` is a delimiter. */
const piecesOf = (url: string) => url.replace('#', '/').split(/[/?&=]/)

/** The check for a mistake that is there if mending changes the URL. `mend` must keep each delimiter. */
export const checkBy =
  (kind: Mistake['kind'], message: string, mend: (url: string) => string): Check =>
  (url) => {
    const after = piecesOf(mend(url))
    const changes = piecesOf(url)
      .map((from, at) => ({ from, to: after[at] ?? '' }))
      .filter(({ from, to }) => from !== to)
    return changes.length > 0 ? { kind, message, changes, mend } : undefined
  }
