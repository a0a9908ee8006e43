import { decode, plusToSpace } from '../text/decode.js'

/**
 * Gets a pair's span. `equals` is the index of its first `=`, or `end` if it has none. It may
 * return an index, to skip the pairs that end before it.
 */
export type PairVisitor = (start: number, equals: number, end: number) => unknown

/** Visits each non-empty `name=value` from `from` on, in a query or form (`&`) or cookies (`;`). */
export function forEachPair(text: string, from: number, separator: '&' | ';', visit: PairVisitor) {
  // Kept between pairs, so that a long run of pairs without `=` is searched once.
  let equals = -1
  for (let start = from; start < text.length; ) {
    const end = indexOrEnd(text, separator, start)
    if (equals < start) equals = indexOrEnd(text, '=', start)
    const next = end > start ? visit(start, Math.min(equals, end), end) : undefined
    if (next === text.length) return
    start =
      (typeof next === 'number' && next > end + 1 ? text.lastIndexOf(separator, next) : end) + 1
  }
}

export function indexOrEnd(text: string, search: string, from: number): number {
  const at = text.indexOf(search, from)
  return at < 0 ? text.length : at
}

/** A name or value of a query or form, as a parser gives it to the app. */
export const decodeField = (raw: string): string => decode(plusToSpace(raw))

/** Visits each cookie's value as parsers see it: without the spaces or double quotes around it. */
export function forEachCookie(
  header: string,
  visit: (name: string | undefined, start: number, end: number) => void,
) {
  forEachPair(header, 0, ';', (pairStart, equals, pairEnd) => {
    let start = equals < pairEnd ? equals + 1 : pairStart
    let end = pairEnd
    while (start < end && header.charCodeAt(start) <= 0x20) start++
    while (start < end && header.charCodeAt(end - 1) <= 0x20) end--
    const quotes = end - start > 1 && header[start] === '"' && header[end - 1] === '"' ? 1 : 0
    const name = equals < pairEnd ? header.slice(pairStart, equals).trim() : undefined
    visit(name, start + quotes, end - quotes)
  })
}
