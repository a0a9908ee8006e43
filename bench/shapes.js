/** Before two hex digits, it encodes their character eight times. */
export const DEEP = '%25252525252525'

/**
 * A shape is a start, a piece to repeat, and an end. `@` in the piece becomes a running number.
 * @param {readonly string[]} shape @param {number} size
 */
export function build([start = '', piece = '', end = ''], size) {
  let text = start
  for (let n = 0; text.length + piece.length + end.length + 3 <= size; n++)
    text += piece.replace('@', n.toString(36))
  return Buffer.from(text + end).toString()
}
