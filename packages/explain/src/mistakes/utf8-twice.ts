import { bytesOf, decode, decodeAll, decoderFor } from '@percentguard/core/internal'
import { checkBy } from './check.js'
import { mapValues, NON_ASCII, rewriteText } from './map-values.js'
import { WESTERN } from './readings.js'

/** The escape of the byte that a character came from, by windows-1252 or by true Latin-1. */
const BYTES = new Map(
  Array.from({ length: 0x80 }, (_, offset) => 0x80 + offset).flatMap((byte) => {
    const escaped = `%${byte.toString(16)}`
    const western = decodeAll(decoderFor(WESTERN), bytesOf(escaped))
    return [western, String.fromCharCode(byte)].map((character) => [character, escaped] as const)
  }),
)

/** The first bytes of common scripts, read as Latin-1. Not `É` or `ß`: `CAFÉ®` is real text. */
const FIRST_BYTE = /^[Â-ÆÎ-Ûà-ô]/

/** The text whose UTF-8 bytes, read as Latin-1, give this one. */
function original(text: string): string | undefined {
  if (!FIRST_BYTE.test(text)) return undefined
  const decoded = decode(Array.from(text, (character) => BYTES.get(character) ?? '%').join(''))
  return decoded.includes('%') ? undefined : decoded
}

/** The mistake spoils all of a value's text, so one run that it cannot have made clears the value. */
function mendValue(raw: string): string {
  const isSpoiled = raw.match(NON_ASCII)?.every((run) => original(decode(run)) !== undefined)
  return isSpoiled ? rewriteText(raw, (text) => original(text) ?? text) : raw
}

export const utf8Twice = checkBy(
  'utf8-twice',
  'Text was probably encoded as UTF-8 twice, which makes "Ã©" of "é". Something read UTF-8 bytes as Latin-1. Find that step, and let it read UTF-8.',
  (url) => mapValues(url, ({ raw }) => mendValue(raw)),
)
