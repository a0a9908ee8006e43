const PERCENT = 0x25

/** What `codePointAt` gives for an escape such as `%E9`, which begins no character. */
export const NOT_UTF8 = -2

const HEX = Int8Array.from({ length: 128 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
)

/** The value of a hex digit, or -1 for any other character. */
const digitOf = (code: number) => (code >= 0 && code < 128 ? (HEX[code] as number) : -1)

/** Whether a character can be part of an escape. */
export const isEscapeCharacter = (code: number): boolean => code === PERCENT || digitOf(code) >= 0

/** The byte of the `%XX` at `at`, or a negative number if none stands there. */
export function byteAt(text: string, at: number): number {
  if (at + 2 >= text.length || text.charCodeAt(at) !== PERCENT) return -1
  const high = digitOf(text.charCodeAt(at + 1))
  return high < 0 ? -1 : (high << 4) | digitOf(text.charCodeAt(at + 2))
}

/**
 * The code point that the escapes at `at` spell. It is -1 if no escape stands there, and `NOT_UTF8` if
 * they are not well-formed (RFC 3629, section 4): overlong, a surrogate, past U+10FFFF or cut short.
 */
export function codePointAt(text: string, at: number): number {
  const lead = byteAt(text, at)
  if (lead < 0x80) return lead < 0 ? -1 : lead
  if (lead < 0xc2 || lead > 0xf4) return NOT_UTF8
  const following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3
  let point = lead & (0x3f >> following)
  for (let n = 1; n <= following; n++) {
    const byte = byteAt(text, at + 3 * n)
    if (byte >> 6 !== 2) return NOT_UTF8
    point = (point << 6) | (byte & 0x3f)
  }
  const overlong = escapedLength(point) !== 3 * following + 3
  return overlong || point > 0x10ffff || point >> 11 === 0x1b ? NOT_UTF8 : point
}

/** How many characters the escapes of a code point take. */
export function escapedLength(point: number): number {
  return point < 0x80 ? 3 : point < 0x800 ? 6 : point < 0x10000 ? 9 : 12
}

/** Where a character's escapes may begin. It passes over a run of bad ones much faster than a loop. */
const ESCAPE = /%(?:[0-7][\da-f]|[c-f][\da-f](?=%[89ab]))/gi

/** The index of the first escape from `from` on that a decode would replace, or -1. */
export function firstEscape(text: string, from = 0): number {
  for (let at = text.indexOf('%', from); at >= 0; at = ESCAPE.lastIndex - 3) {
    if (codePointAt(text, at) >= 0) return at
    ESCAPE.lastIndex = at + 1
    if (!ESCAPE.test(text)) break
  }
  return -1
}

/** The index of the first `%` that does not begin valid UTF-8 escapes, or -1. */
export function firstBadEscape(text: string): number {
  let at = text.indexOf('%')
  while (at >= 0) {
    const point = codePointAt(text, at)
    if (point < 0) break
    at = text.indexOf('%', at + escapedLength(point))
  }
  return at
}

/** Whether two hex digits stand at `at` after one decode, so that a `%` before them is an escape. */
export function decodesToDigits(text: string, at: number): boolean {
  const second = digitEnd(text, at)
  return second >= 0 && digitEnd(text, second) >= 0
}

/** Where the hex digit at `at` ends, raw or escaped, or -1 if none stands there. */
function digitEnd(text: string, at: number): number {
  if (at >= text.length) return -1
  const raw = text.charCodeAt(at)
  const code = raw === PERCENT ? byteAt(text, at) : raw
  if (digitOf(code) < 0) return -1
  return at + (raw === PERCENT ? 3 : 1)
}
