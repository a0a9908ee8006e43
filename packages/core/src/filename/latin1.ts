import { latin1Bytes } from '../text/bytes.js'

const utf8 = new TextDecoder('utf-8', { fatal: true })
/** How a character past ASCII begins in UTF-8. It spares `año` the decoder's throw, which is slow. */
const UTF8_START = /[\xc2-\xf4][\x80-\xbf]/

/** Whether a text could be bytes that were read as Latin-1, and some of them are past ASCII. */
export const mayBeBytes = (text: string): boolean =>
  /[\x80-\xff]/.test(text) && !/[^\0-\xff]/.test(text)

/**
 * Gives `año` for `aÃ±o`, which is its UTF-8 read as Latin-1, however often that happened. Text that
 * was really Latin-1 is hardly ever valid UTF-8 as a whole, so it stays.
 */
export function mendLatin1(text: string): string {
  if (!UTF8_START.test(text) || !mayBeBytes(text)) return text
  try {
    return mendLatin1(utf8.decode(latin1Bytes(text)))
  } catch {
    return text
  }
}
