import { encodeComponent } from '@percentguard/core'
import { decode, firstBadEscape } from '@percentguard/core/internal'
import { type Check, checkBy } from './check.js'
import { mapValues } from './map-values.js'
import { escapePercentSigns } from './percent-signs.js'
import { isPlainlyWestern, readIn, readingsOf, WESTERN } from './readings.js'

const HIGH_ESCAPES = /(?:%[89a-f][\da-f])+/gi
/** In Shift_JIS, GBK and Big5, the last byte of a character may be ASCII: `%83e`. */
const WITH_TRAILING_BYTES = /(?:(?:%[89a-f][\da-f])+(?:%[4-7][\da-f]|[\d@-~])?)+/gi
const UTF16_ESCAPES = /(?:%u(?!00[0-7])[\da-f]{4})+/gi
/** Lead bytes with their continuations: UTF-8 that is overlong or cut short, not another charset. */
const UTF8_SHAPE =
  /^(?=.{6})(?:%[cd].%[89ab].|%e.(?:%[89ab].){2}|%f[0-7](?:%[89ab].){3})*(?:%[c-f].|%[ef].%[89ab].|%f.(?:%[89ab].){2})?$/i

/** Half a character has no spelling in UTF-8, so it stays. */
function fromUtf16(escapes: string): string {
  const text = unescape(escapes)
  return text.isWellFormed() ? encodeComponent(text) : escapes
}

export const utf16Escapes = checkBy(
  'latin-1',
  'These escapes are %uXXXX, as escape() writes them, and not UTF-8. Encode with encodeComponent(text).',
  (url) => mapValues(url, ({ raw }) => raw.replace(UTF16_ESCAPES, fromUtf16)),
)

const isInvalid = (escapes: string) => firstBadEscape(escapes) >= 0

/** Respells the values whose escapes are bytes of another charset. */
function respellForeign(url: string, charset: string | undefined, spell: (raw: string) => string) {
  return mapValues(url, ({ raw }) => {
    const escaped = escapePercentSigns(raw)
    const invalid = (escaped.match(HIGH_ESCAPES) ?? []).filter(isInvalid)
    const isForeign = invalid.some((run) => charset !== undefined || !UTF8_SHAPE.test(run))
    return isForeign ? spell(escaped) : raw
  })
}

function toUtf8(raw: string, charset: string): string {
  const convert = (run: string) => encodeComponent(readIn(charset, run) ?? run)
  // One Western letter is never valid UTF-8, so what is valid was UTF-8 all along.
  return charset === WESTERN
    ? raw.replace(HIGH_ESCAPES, (run) => (isInvalid(run) ? convert(run) : run))
    : raw.replace(WITH_TRAILING_BYTES, convert)
}

/** Mends only where the charset is known: `chosen` by the user, or plain to see. */
export const notUtf8 =
  (chosen: string | undefined): Check =>
  (url) => {
    const foreign: string[] = []
    const without = respellForeign(url, chosen, (raw) => {
      foreign.push(raw)
      return ''
    })
    if (foreign.length === 0) return undefined
    const bytes = foreign.join(' ')
    const charset = chosen ?? WESTERN
    const text = readingsOf(bytes, [charset])[0]?.text
    if (text === undefined || !(chosen || isPlainlyWestern(text))) {
      return {
        kind: 'not-utf8',
        message: `These escapes are not UTF-8${chosen ? `, nor ${chosen}` : ''}. They are binary data, or text in another charset, which only the sender knows. On the command line, --charset chooses one.`,
        readings: readingsOf(bytes),
        after: without,
      }
    }
    const diagnosis = checkBy(
      charset === WESTERN ? 'latin-1' : 'not-utf8',
      `These escapes are not UTF-8. They ${chosen ? 'read as' : 'are probably'} ${charset === WESTERN ? `Latin-1 (${WESTERN})` : charset}. Encode UTF-8, with encodeComponent(text).`,
      (whole) => respellForeign(whole, chosen, (raw) => toUtf8(raw, charset)),
    )(url)
    return (
      diagnosis && { ...diagnosis, readings: [{ charset, text: decode(toUtf8(bytes, charset)) }] }
    )
  }
