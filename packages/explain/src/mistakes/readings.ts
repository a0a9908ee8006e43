import { bytesOf, decodeAll, decoderFor } from '@percentguard/core/internal'
import type { CharsetReading } from './mistake.js'

/** What browsers use for Latin-1. It adds `€`, `’` and a few more. */
export const WESTERN = 'windows-1252'
const COMMON_CHARSETS = [
  WESTERN,
  'windows-1250',
  'windows-1251',
  'shift_jis',
  'gbk',
  'big5',
  'euc-kr',
]

/** What a piece of a URL says in a charset, if it is valid there. */
export function readIn(charset: string, raw: string): string | undefined {
  const decoder = decoderFor(charset)
  try {
    // A raw character past ASCII is text already.
    return raw.replace(/[\0-\x7f]+/g, (run) => decodeAll(decoder, bytesOf(run)))
  } catch {
    return undefined
  }
}

/** The readings that are text. Controls and private characters show that a charset is the wrong one. */
export function readingsOf(raw: string, charsets = COMMON_CHARSETS): CharsetReading[] {
  return charsets.flatMap((charset) => {
    const text = readIn(charset, raw)
    return text === undefined || /(?!\s)[\p{Cc}\p{Co}]/u.test(text) ? [] : [{ charset, text }]
  })
}

const RARE_CHARACTER = /[^\0-\x7fÀ-ÿŒœŠšŽž‘’“”„–—…€£¥¢°§©®™«»¡¿ªºµ²½´·\xa0]/
/** Western words have few accents in a row, and some letters without one. */
const RARE_WORD = /[^\0-\x7f]{4}|[À-ÿ]{3}|(?<![a-z][^\0-\x7f]?)[¡-ÿ]{2}(?![^\0-\x7f]?[a-z])/i

/** Whether the Western reading of some bytes looks like a Western language. */
export const isPlainlyWestern = (text: string): boolean =>
  !RARE_CHARACTER.test(text) && !RARE_WORD.test(text)
