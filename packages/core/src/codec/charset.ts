import { refuseStrayPercent, refuseText } from '../detect/refuse.js'
import { invalid, quote } from '../options/shape.js'
import type { Part } from '../rules/catalogue.js'
import { createFinding } from '../rules/finding.js'
import { bytesOf } from '../text/bytes.js'
import { Decoder } from './decoder.js'

/**
 * How escapes are read.
 * @example const options: DecodeOptions = { charset: 'shift_jis' }
 */
export interface DecodeOptions {
  /** Any label of `TextDecoder`, such as `gbk` or `windows-1252`. @default 'utf-8' */
  readonly charset?: string | undefined
}

/** @throws {RangeError} for a label that the runtime does not know. */
export const decoderFor = (label: string): Decoder => new Decoder(label)

/**
 * The decoder that options ask for, if any. A decoder that serves as a callback gets an index or
 * another library's context here, so all but `charset` is ignored.
 * @throws {TypeError} for a wrong charset.
 */
export function decoderOf(options: unknown): Decoder | undefined {
  const { charset }: DecodeOptions = Object(options)
  try {
    return charset === undefined ? undefined : decoderFor(charset)
  } catch {
    return invalid(
      'charset',
      `cannot be ${quote(charset)}. Use a label of TextDecoder, like "gbk", "shift_jis" or "windows-1252".`,
    )
  }
}

/** @throws {TypeError} for bytes that are invalid in the decoder's charset. */
export function decodeAll(decoder: Decoder, bytes: Uint8Array): string {
  return decoder.write(bytes) + decoder.end()
}

/**
 * Decodes escapes together with the ASCII around them, because Shift_JIS writes one character as
 * `%83e`. A raw character past ASCII is text already. `offset` is where `text` stands in the input.
 * @throws {PercentGuardError} for a stray `%`, or for bytes that are invalid in the charset.
 */
export function decodeIn(decoder: Decoder, text: string, part: Part, offset = 0): string {
  refuseStrayPercent(text, part, offset)
  return text.replace(/[\0-\x7f]+/g, (run, at: number) => {
    try {
      return decodeAll(decoder, bytesOf(run))
    } catch {
      const { encoding, lacks } = decoder
      const index = offset + at + firstInvalid(decoderFor(encoding), run)
      const gap = lacks
        ? ` If it is right, they may be ${lacks}. Read the result of decodeBytes with a library such as iconv-lite then.`
        : ''
      const message = `The escapes are not valid in ${encoding}. Ask the sender which charset it uses.${gap}`
      return refuseText({ ...createFinding('invalid-utf8', part, 'reject', index, ''), message })
    }
  })
}

/** Where the first character begins that cannot be decoded. It feeds one byte at a time. */
function firstInvalid(decoder: Decoder, run: string): number {
  let start = 0
  try {
    for (const { 0: byte, index } of run.matchAll(/%..|./gs))
      if (decoder.write(bytesOf(byte))) start = index + byte.length
  } catch {
    // The character at `start` is invalid. Without a throw, it is cut short.
  }
  return start
}
