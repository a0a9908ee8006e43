import type { Part } from '../rules/catalogue.js'
import { decode } from '../text/decode.js'
import { decodeField, forEachCookie, forEachPair } from './pairs.js'
import { splitPath } from './segments.js'
import { pathEndOf, pathStartOf } from './target.js'

export interface ValueSpan {
  readonly part: Part
  readonly index: number
  readonly raw: string
  /** Decoded once, as the app should get it. */
  readonly decoded: string
  /** The name of its pair. A segment, a name and a pair without `=` have none. */
  readonly name: string | undefined
}

/** Visits every value of a target, form or cookie header. For tools: judging has faster ways. */
export function forEachValue(
  text: string,
  kind: 'target' | 'form' | 'cookie',
  visit: (value: ValueSpan) => void,
): void {
  const found = (part: Part, index: number, end: number, name?: string) => {
    const raw = text.slice(index, end)
    const decoded = part === 'query' || part === 'form' ? decodeField(raw) : decode(raw)
    visit({ part, index, raw, decoded, name })
  }
  const pairs = (part: Part, from: number) =>
    forEachPair(text, from, '&', (start, equals, end) => {
      found(part, start, equals)
      if (equals < end) found(part, equals + 1, end, decodeField(text.slice(start, equals)))
    })

  if (kind === 'cookie')
    forEachCookie(text, (name, start, end) => found('cookie', start, end, name))
  else if (kind === 'form') pairs('form', 0)
  else if (pathStartOf(text) >= 0) {
    let index = pathStartOf(text) + 1
    for (const segment of splitPath(text.slice(index - 1, pathEndOf(text)))) {
      found('path', index, index + segment.length)
      index += segment.length + 1
    }
    pairs('query', pathEndOf(text) + 1)
  }
}
