// The *plain spelling* of a path is the one that a site links to, and that its checks expect:
// `/my-admin/s.txt` for `//my%2Dadmin%2Fs.txt`. A segment that is spelled otherwise is *odd*.
import { isDotSegment, resolveDots } from '../syntax/segments.js'
import { decode } from '../text/decode.js'

/** Who reads the path. It decides whether an escape such as `%40` for `@` counts as odd. */
export type Reader = 'router' | 'file'

const UNRESERVED = /[\w.~-]/
/** Encoders escape these, and browsers do not. A signed link to a file must keep them as they are. */
const PUNCTUATION = /[!$&'()*+,=:@]/
const ESCAPE = /%(?:[\da-f]{2})?/gi
const MAY_BE_ODD = /[%\\]|\/[/.]/

/** A slash in any spelling. Windows takes a backslash for one. */
export const SEPARATOR = /[/\\]|%2f|%5c/gi

/** Respells the escapes of a text, and leaves its separators alone. */
export function plainEscapes(text: string, reader: Reader): string {
  return text.replace(ESCAPE, (escaped) => {
    // A stray `%` would join the digits that follow it, as in `%%34%31`.
    if (escaped === '%') return '%25'
    const character = decode(escaped)
    if (character.length > 1) return escaped.toUpperCase()
    if (PUNCTUATION.test(character)) return reader === 'router' ? character : escaped
    return UNRESERVED.test(character) ? character : escaped.toUpperCase()
  })
}

/** The names between the separators of a path, in plain spelling. Some may be empty or dots. */
const namesOf = (path: string, reader: Reader) =>
  plainEscapes(path, reader).split(SEPARATOR).slice(1)

export function plainSpelling(path: string, reader: Reader): string {
  const names = namesOf(path, reader)
  // An empty name at the end is a trailing slash, which stays.
  const merged = names.filter((name, at) => name !== '' || at === names.length - 1)
  return `/${resolveDots(merged).join('/')}`
}

/** True for nearly every path, and then there is no disguise to look for. */
export const isPlain = (path: string): boolean =>
  !MAY_BE_ODD.test(path) || plainSpelling(path, 'router') === path

export const hasDots = (path: string): boolean => namesOf(path, 'file').some(isDotSegment)

/** The index of the last segment that holds a name of the plain spelling, or -1 if it has none. */
export function lastNamedSegment(segments: readonly string[]): number {
  let climbs = 0
  return segments.findLastIndex((segment) => {
    for (const name of namesOf(`/${segment}`, 'file').reverse()) {
      if (name === '' || name === '.') continue
      if (name !== '..' && climbs === 0) return true
      climbs += name === '..' ? 1 : -1
    }
    return false
  })
}

/** For a segment that is not the last of its path, where an empty one is a trailing slash. */
export const isOdd = (segment: string, reader: Reader): boolean =>
  segment === '' || plainSpelling(`/${segment}`, reader) !== `/${segment}`
