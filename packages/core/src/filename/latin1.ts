import { latin1Bytes } from '../text/bytes.js'

const utf8 = new TextDecoder('utf-8', { fatal: true })
/** How a character past ASCII begins in UTF-8. It spares `año` the decoder's throw, which is slow. */
const UTF8_START = /[\xc2-\xf4][\x80-\xbf]/

/** Whether a text could be bytes that were read as Latin-1, and some of them are past ASCII. */
export const mayBeBytes = (text: string): boolean =>
  /[\x80-\xff]/.test(text) && !/[^\0-\xff]/.test(text)

/**
 * Real text that is valid UTF-8 by chance: the accented last letter of a word, and then a sign. The
 * trade: a garbled name stays garbled if it has nothing else past ASCII, as Czech `DOMŮ` has not.
 */
const COULD_BE_REAL = new RegExp(
  [
    // `CAFÉ®`, `JOSÉ´S`, `Maß²`. Mending would put a phonetic or Arabic letter into a Latin word.
    '(?:(?<=[A-Z])[ÇÈËÑ-ß]|(?<![a-z])É|(?<=[a-z])ß)[\xa0-¿]',
    // `AMANHÃ®`. With most other signs, these are common letters or accents: `RYÅ»` is Polish `RYŻ`.
    '(?<=[A-Z]{2})(?:[Ã-Ð]®|[Ä-Ð]©)',
    // `Nestlé®`, and a space that does not break.
    '(?<=[a-z])[à-ï][®©\xa0][®©»\xa0]',
    // `2×½`, `Ø¾`
    '[×Ø][¼½¾]',
  ].join('|'),
  'g',
)

/**
 * Gives `año` for `aÃ±o`, which is its UTF-8 read as Latin-1, however often that happened. A text
 * stays unless it is valid UTF-8 as a whole, and some part of it cannot be real.
 */
export function mendLatin1(text: string): string {
  if (!UTF8_START.test(text) || !mayBeBytes(text)) return text
  if (!UTF8_START.test(text.replace(COULD_BE_REAL, ''))) return text
  try {
    return mendLatin1(utf8.decode(latin1Bytes(text)))
  } catch {
    return text
  }
}
