import { isDotSegment, splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'
import { escapeAll } from '../text/encode.js'

export interface LiteralSegment {
  /** As a browser sends it: non-ASCII in upper-case escapes. */
  readonly spelling: string
  /** Its encoded and its decoded form, with case folded. */
  readonly folded: readonly [string, string]
  /** Whether it is only the start of the segment, as the `@` of `/@:name` is. */
  readonly isBeforeValue: boolean
}

/** The segments of a prefix. `undefined` stands for a `:name`. */
export type Prefix = readonly (LiteralSegment | undefined)[]

const NAME = /:[A-Za-z_]\w*$/
const LITERAL = /^(?:[\w.~!$&'+,=@-]|%20|%[89a-fA-F][\da-fA-F]|[^\0-\x7f])+$/
const NON_ASCII = /[^\0-\x7f]/

/**
 * Reads `/t/:tenant/billing`. Gives `undefined` if the text is not a prefix. Only in an entry of
 * `allowEncodedSlashes` may fixed text stand before a parameter, as in `/@:name`.
 */
export function parsePrefix(text: string, isEntry = false): Prefix | undefined {
  if (text[0] !== '/') return undefined
  const segments = splitPath(text)
  if (segments.at(-1) === '') segments.pop()
  const prefix: (LiteralSegment | undefined)[] = []
  for (const segment of segments) {
    const fixed = segment.replace(NAME, '')
    const isBeforeValue = fixed !== segment
    const isOnlyName = isBeforeValue && fixed === ''
    if (!isOnlyName && (!isLiteral(fixed) || (isBeforeValue && !isEntry))) return undefined
    const decoded = decode(fixed)
    const spelling = decoded.replace(/[^!-~]+/g, escapeAll)
    const folded = [foldCase(spelling), foldCase(decoded)] as const
    prefix.push(isOnlyName ? undefined : { spelling, folded, isBeforeValue })
  }
  return prefix
}

/** Whether a segment of a path can be written into a prefix just as it was sent. */
export const canBeInPrefix = (segment: string): boolean =>
  parsePrefix(`/${segment}`)?.[0]?.spelling === segment

function isLiteral(segment: string): boolean {
  return LITERAL.test(segment) && !isDotSegment(segment) && !decode(segment).includes('%')
}

/** Ignores case as file systems do: some of them also equate composed and decomposed letters. */
function foldCase(text: string): string {
  return (NON_ASCII.test(text) ? text.normalize('NFC').toUpperCase() : text).toLowerCase()
}

/** Whether raw segments begin with the prefix exactly as a browser would send it. */
export function isLiterallyUnder(segments: readonly string[], prefix: Prefix): boolean {
  return prefix.every((literal, at) => {
    const segment = segments[at] ?? ''
    if (literal?.isBeforeValue) return segment.startsWith(literal.spelling)
    return literal ? segment === literal.spelling : segment !== ''
  })
}

/**
 * Whether segments begin with the prefix, encoded or decoded, in any case. A `:name` may be empty,
 * as Fastify allows, unless it ends the prefix: `/t/` is an ordinary link to `/t`.
 */
export function isUnder(segments: readonly string[], prefix: Prefix): boolean {
  if (prefix.length > 0 && !segments[prefix.length - 1]) return false
  return prefix.every((literal, at) => {
    const segment = segments[at] as string
    if (!literal || segment === literal.spelling) return true
    if (literal.isBeforeValue)
      return literal.folded.some((text) => foldCase(segment).startsWith(text))
    // Folding a long segment is slow. It also cannot match, because folding never shrinks a text to
    // less than a third of its length.
    return (
      segment.length <= 3 * literal.spelling.length && literal.folded.includes(foldCase(segment))
    )
  })
}
