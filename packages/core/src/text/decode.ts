import { codePointAt, escapedLength, firstEscape, isEscapeCharacter } from './escapes.js'

/** The most decodes that anything here applies to one text. It keeps the work linear. */
export const MAX_DEPTH = 16

/** How far the `%` that begins a character's escapes can stand before their last digit. */
const REACH = 11

/** Replaces the escapes that form valid UTF-8, and leaves every other `%` as text. */
export function decode(text: string): string {
  return decodeSpans(text, wholeOf(text), [])
}

/**
 * Decodes the escapes that begin in `spans`, a list of starts and ends. A new escape must hold a
 * character that this decode wrote, so it lists in `next` where one can begin. That way a long
 * text is read once, however deep a part of it is encoded.
 */
function decodeSpans(text: string, spans: readonly number[], next: number[]): string {
  let decoded = ''
  let copied = 0
  for (let span = 0; span < spans.length; span += 2) {
    const end = spans[span + 1] as number
    for (let at = Math.max(copied, spans[span] as number); at < end; ) {
      const point = codePointAt(text, at)
      if (point < 0) {
        at++
        continue
      }
      decoded += text.slice(copied, at) + String.fromCodePoint(point)
      at = copied = at + escapedLength(point)
      if (isEscapeCharacter(point)) addSpan(next, decoded.length - 1 - REACH, decoded.length)
    }
  }
  return copied === 0 ? text : decoded + text.slice(copied)
}

function wholeOf(text: string): number[] {
  const first = text.indexOf('%')
  return first < 0 ? [] : [first, text.length]
}

function addSpan(spans: number[], start: number, end: number): void {
  const last = spans.length - 1
  if (last > 0 && start <= (spans[last] as number)) spans[last] = end
  else spans.push(start, end)
}

/** In a query or a form, a raw `+` is a space. */
export function plusToSpace(text: string): string {
  return text.includes('+') ? text.replaceAll('+', ' ') : text
}

/** The text, then the result of each decode that changes it: `depth` decodes at most. */
export function layersOf(text: string, depth: number): string[] {
  const layers = [text]
  let spans = wholeOf(text)
  for (let last = text; spans.length > 0 && layers.length <= depth; ) {
    const next: number[] = []
    const decoded = decodeSpans(last, spans, next)
    if (decoded.length === last.length) break
    layers.push(decoded)
    last = decoded
    spans = next
  }
  return layers
}

/** The index in `text` from which index `offset` of `decode(text)` comes. */
export function sourceOffset(text: string, offset: number): number {
  let at = 0
  for (let left = offset; left > 0; ) {
    const next = firstEscape(text, at)
    if (next < 0 || next - at >= left) return at + left
    const point = codePointAt(text, next)
    left -= next - at + (point > 0xffff ? 2 : 1)
    at = next + escapedLength(point)
  }
  return at
}
