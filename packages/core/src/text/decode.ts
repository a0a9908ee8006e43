import { codePointAt, escapedLength } from './escapes.js'

/** The most decodes that anything here applies to one text. It keeps the work linear. */
export const MAX_DEPTH = 16

/** Replaces the escapes that form valid UTF-8, and leaves every other `%` as text. */
export function decode(text: string): string {
  let decoded = ''
  let copied = 0
  for (let at = text.indexOf('%'); at >= 0; ) {
    const point = codePointAt(text, at)
    if (point >= 0) {
      decoded += text.slice(copied, at) + String.fromCodePoint(point)
      copied = at + escapedLength(point)
    }
    at = text.indexOf('%', point < 0 ? at + 1 : copied)
  }
  return copied === 0 ? text : decoded + text.slice(copied)
}

/** In a query or a form, a raw `+` is a space. */
export function plusToSpace(text: string): string {
  return text.includes('+') ? text.replaceAll('+', ' ') : text
}

/** The text, then the result of each decode that changes it: `depth` decodes at most. */
export function layersOf(text: string, depth: number): string[] {
  const layers = [text]
  for (let last = text; layers.length <= depth; ) {
    const next = decode(last)
    if (next.length === last.length) break
    layers.push(next)
    last = next
  }
  return layers
}

/** The index in `text` from which index `offset` of `decode(text)` comes. */
export function sourceOffset(text: string, offset: number): number {
  let at = 0
  for (let left = offset; left > 0; ) {
    const point = codePointAt(text, at)
    at += point < 0 ? 1 : escapedLength(point)
    left -= point > 0xffff ? 2 : 1
  }
  return at
}
