const ASCII_ESCAPES = Array.from(
  { length: 128 },
  (_, code) => `%${code.toString(16).toUpperCase().padStart(2, '0')}`,
)

/** Escapes every character of the text. A lone surrogate becomes U+FFFD. */
export function escapeAll(text: string): string {
  let escaped = ''
  for (const character of text) {
    escaped +=
      ASCII_ESCAPES[character.charCodeAt(0)] ?? encodeURIComponent(character.toWellFormed())
  }
  return escaped
}

const UNPRINTABLE = /[^ -~]+/g

/** The start of a text in printable ASCII, fit for a log: the rest is escaped or cut. */
export function printable(text: string, maxLength: number): string {
  const start = text.slice(0, maxLength)
  for (let at = 0; at < start.length; at++) {
    const code = start.charCodeAt(at)
    if (code < 0x20 || code > 0x7e) return start.replace(UNPRINTABLE, escapeAll).slice(0, maxLength)
  }
  return start
}

const STRAY_PERCENT = '%(?![\\dA-Fa-f]{2})'

/** Builds a function that escapes a class of characters and each `%` without two hex digits. */
export function escaper(characters: string): (text: string) => string {
  const unsafe = new RegExp(`[${characters}]+|${STRAY_PERCENT}`, 'g')
  return (text) => text.replace(unsafe, escapeAll)
}

export const upperHex = (text: string): string =>
  text.replace(/%(?=.?[a-f])[\da-fA-F]{2}/g, (escaped) => escaped.toUpperCase())
