// UTF-16 writes an emoji as two halves, called surrogates. UTF-8 has no spelling for a half.
import { encodeComponent } from '@percentguard/core'
import { checkBy, checkWithoutMend } from './check.js'
import { mapValues } from './map-values.js'

/** Each half in three bytes, as if it were a character. */
const PAIR = /%ED%A[\da-f]%[89ab][\da-f]%ED%B[\da-f]%[89ab][\da-f]/gi
const HALF = /%ED%[ab][\da-f]%[89ab][\da-f]|%uD[89a-f][\da-f]{2}/i

function halfOf(escapes: string): number {
  const [, second = 0, third = 0] = escapes.match(/\w\w/g)?.map((hex) => parseInt(hex, 16)) ?? []
  return 0xd000 | ((second & 0x3f) << 6) | (third & 0x3f)
}

const joined = (pair: string) =>
  encodeComponent(String.fromCharCode(halfOf(pair.slice(0, 9)), halfOf(pair.slice(9))))

export const surrogatePair = checkBy(
  'surrogates',
  'The two UTF-16 halves (surrogates) of one character were each encoded, which is not UTF-8. Encode the whole text, with encodeComponent(text).',
  (url) => mapValues(url, ({ raw }) => raw.replace(PAIR, joined)),
)

export const loneSurrogate = checkWithoutMend(
  'surrogates',
  (half) =>
    `${half} is one UTF-16 half (a surrogate) of a character, and the other half is lost. Cut text between characters, before you encode it.`,
  (raw) => HALF.exec(raw)?.[0],
)
