import { byteAt } from './escapes.js'

/** `Uint8Array<ArrayBuffer>`, which a `Blob` needs, in a form that TypeScript before 5.7 reads too. */
export type Bytes = ReturnType<typeof Uint8Array.of>

/** The bytes that a text spells: each escape is one, and any other character is its UTF-8. */
export function bytesOf(text: string): Bytes {
  const raw = new TextEncoder().encode(text)
  let length = 0
  for (let at = 0; at < raw.length; length++) {
    const escaped =
      raw[at] === 0x25 ? byteAt(String.fromCharCode(...raw.subarray(at, at + 3)), 0) : -1
    raw[length] = escaped < 0 ? (raw[at] as number) : escaped
    at += escaped < 0 ? 1 : 3
  }
  return raw.slice(0, length)
}

/** The bytes of a text that has one character for each, as a header has in JavaScript. */
export const latin1Bytes = (text: string): Bytes =>
  Uint8Array.from(text, (character) => character.charCodeAt(0))
