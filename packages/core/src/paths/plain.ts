// The *plain spelling* of a path is the one that a site links to, and that its checks expect:
// `/my-admin/s.txt` for `//my%2Dadmin%2Fs.txt`. A segment that could hide such a check is *odd*.
import { isDotSegment, resolveDots, splitPath } from '../syntax/segments.js'
import { decode, layersOf, MAX_DEPTH } from '../text/decode.js'

export type Oddness =
  /** It holds a slash or a backslash, encoded any number of times: `a%2Fb`, `a%252Fb`. */
  | 'separator'
  /** A second decode makes an ordinary name of it: `%2561dmin`. */
  | 'hidden-name'
  | 'empty'
  /** It is the same URI in another spelling: `my%2Dshop`, the folder `caf%c3%a9`, or `..`. */
  | 'same-uri'

/** Who reads the path. It decides whether an escape such as `%40` for `@` is respelled. */
export type Reader = 'router' | 'file'

const UNRESERVED = /^[\w.~-]+$/
const ESCAPED_UNRESERVED = /%(?:2[de]|3\d|[46][1-9a-f]|[57][\da]|5f|7e)/i
const LOWER_CASE_HEX = /%(?:[a-f][\da-fA-F]|[\dA-F][a-f])/
/** Encoders escape these, and browsers do not. A signed link to a file must keep them as they are. */
const PUNCTUATION = /[!$&'()*+,=:@]/
const ESCAPE = /%(?:[\da-f]{2})?/gi
const ENCODED_AGAIN = /%(?:25)+(?=[2-7][\da-f])/gi
const MAY_BE_ODD = /[%\\]|\/[/.]/

/** A slash in any spelling. Windows takes a backslash for one. */
export const SEPARATOR = /[/\\]|%2f|%5c/gi

/** For each segment of a path, in what way it is odd. An empty one at the end is a trailing slash. */
export function oddnessOf(segments: readonly string[]): (Oddness | undefined)[] {
  return segments.map((segment, at) => {
    const isFolder = at < segments.length - 1
    if (segment === '') return isFolder ? 'empty' : undefined
    const layers = layersOf(segment, MAX_DEPTH)
    const text = layers.at(-1) as string
    if (/[/\\]/.test(text)) return 'separator'
    if (layers.length > 2 && UNRESERVED.test(text)) return 'hidden-name'
    if (isDotSegment(text) || ESCAPED_UNRESERVED.test(segment)) return 'same-uri'
    // Encoders differ in the case of their hex digits, and no check on a prefix reads the last name.
    return isFolder && LOWER_CASE_HEX.test(segment) ? 'same-uri' : undefined
  })
}

/** Respells the escapes of a text, and leaves its separators alone. */
export function plainEscapes(text: string, reader: Reader): string {
  return text.replace(ESCAPE, (escaped) => {
    // A stray `%` would join the digits that follow it, as in `%%34%31`.
    if (escaped === '%') return '%25'
    const character = decode(escaped)
    if (PUNCTUATION.test(character)) return reader === 'router' ? character : escaped.toUpperCase()
    return UNRESERVED.test(character) ? character : escaped.toUpperCase()
  })
}

export function plainSpelling(path: string, reader: Reader): string {
  const segments = splitPath(path)
  const encodedOnce = oddnessOf(segments).map((oddness, at) => {
    const segment = segments[at] as string
    const hidesText = oddness === 'separator' || oddness === 'hidden-name'
    return hidesText ? segment.replace(ENCODED_AGAIN, '%') : segment
  })
  const names = plainEscapes(encodedOnce.join('/'), reader).split(SEPARATOR)
  const merged = names.filter((name, at) => name !== '' || at === names.length - 1)
  return `/${resolveDots(merged).join('/')}`
}

/** True for nearly every path, and then its spelling needs no judging. */
export const isPlain = (path: string): boolean =>
  !MAY_BE_ODD.test(path) || plainSpelling(path, 'router') === path
