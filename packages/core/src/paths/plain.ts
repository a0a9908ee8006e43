// The *plain spelling* of a path is the one that a site links to, and that its checks expect:
// `/my-admin/s.txt` for `//my%2Dadmin%2Fs.txt`. A segment is *odd* if it is written in another
// way that a static server undoes, and a check on the path does not. `Oddness` lists those ways.
import { isDotSegment, joinPath, mergeSlashes, resolveDots, splitPath } from '../syntax/segments.js'
import { decode, layersOf, MAX_DEPTH } from '../text/decode.js'

export type Oddness =
  /** It holds a slash or a backslash, encoded any number of times: `a%2Fb`, `a%252Fb`. */
  | 'separator'
  /** A second decode makes an ordinary name of it: `%2561dmin`. */
  | 'hidden-name'
  /** It is the nothing between two slashes: `/a//b`. */
  | 'empty'
  /** It is `.` or `..`, raw or encoded. */
  | 'dots'
  /** It escapes a letter, a digit or one of `- . _ ~`, and is odd in no other way: `my%2Dshop`. */
  | 'needless-escape'

const UNRESERVED = /^[\w.~-]+$/
const ESCAPED_UNRESERVED = /%(?:2[de]|3\d|[46][1-9a-f]|[57][\da]|5f|7e)/i
/** What a browser sends as it is, such as `@`. `encodeURIComponent` would write `%40`. */
const SENT_RAW = /[\w.~!$&'()*+,=:@-]/
/** An escape or a stray `%`. It skips the commonest escapes that stay as they are. */
const ESCAPE = /%(?!2F|25|[89A-F][\dA-F])(?:[\da-fA-F]{2})?/g
/** The Kelvin sign. It is the one letter past ASCII that routers lower-case to an ASCII one. */
const KELVIN = /%e2%84%aa/gi
/** A slash in any spelling. Windows takes a backslash for one. */
const SEPARATOR = /[/\\]|%2f|%5c/i
const ENCODED_AGAIN = /%(?:25)+(?=[2-7][\da-f])/gi
/** A quick test for what might be odd. It does not match escapes such as `%20` and `%C3%A9`. */
const MAY_BE_ODD = /%(?![89A-F][\dA-F]|20)|%E2%84%AA|\\|\/[/.]/

/** For each segment of a path, in what way it is odd. An empty one at the end is a final slash. */
export function oddnessOf(segments: readonly string[]): (Oddness | undefined)[] {
  return segments.map((segment, at) => {
    if (segment === '') return at < segments.length - 1 ? 'empty' : undefined
    const layers = layersOf(segment, MAX_DEPTH)
    const text = layers.at(-1) as string
    if (/[/\\]/.test(text)) return 'separator'
    if (layers.length > 2 && UNRESERVED.test(text)) return 'hidden-name'
    if (isDotSegment(text)) return 'dots'
    return ESCAPED_UNRESERVED.test(segment) ? 'needless-escape' : undefined
  })
}

/** Writes the characters that match `raw` plainly, and all other escapes in upper case. */
export function plainEscapes(text: string, raw = UNRESERVED): string {
  return text.replace(ESCAPE, (escaped) => {
    // A stray `%` would join the digits that follow it, as in `%%34%31`.
    if (escaped === '%') return '%25'
    const character = decode(escaped)
    return character.length === 1 && raw.test(character) ? character : escaped.toUpperCase()
  })
}

/** The names that a static server finds in a piece of a path: `a` and `@b` in `a%2F%40b`. */
export const namesIn = (text: string): string[] =>
  plainEscapes(text, SENT_RAW).replace(KELVIN, 'k').split(SEPARATOR)

/** `a%2Fb` for `a%252Fb`, and `%61dmin` for `%2561dmin`. Other segments may hold an honest `%25`. */
export function encodedOnce(segments: readonly string[]): string[] {
  return oddnessOf(segments).map((oddness, at) => {
    const segment = segments[at] as string
    const hidesText = oddness === 'separator' || oddness === 'hidden-name'
    return hidesText ? segment.replace(ENCODED_AGAIN, '%') : segment
  })
}

/** The path that a static server makes of these names. */
export const resolvedPath = (names: readonly string[]): string =>
  joinPath(resolveDots(mergeSlashes(names)))

export const plainSpelling = (path: string): string =>
  resolvedPath(namesIn(encodedOnce(splitPath(path)).join('/')))

/** True for nearly every path. Then no segment is odd, and no router reads it in another way. */
export const isPlain = (path: string): boolean =>
  !MAY_BE_ODD.test(path) || (!/%2f/i.test(path) && plainSpelling(path) === path)
