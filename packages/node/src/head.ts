import { type Answer, OF_THE_BODY } from '@percentguard/core/internal'
import type { RawResponse } from './raw.js'

export type Method = (this: RawResponse, ...args: unknown[]) => unknown
export type Header = readonly [name: string, value: unknown]

/** The headers in a call of `writeHead`. */
export const passedHeaders = ([, second, third]: readonly unknown[]): Header[] =>
  headerPairs(third ?? (typeof second === 'string' ? undefined : second))

/** Node takes headers as an object, a list of pairs, or a flat list. */
export function headerPairs(headers: unknown): Header[] {
  if (!Array.isArray(headers)) return Object.entries(headers ?? {})
  if (Array.isArray(headers[0])) return headers
  return headers.flatMap((name, at): Header[] => (at % 2 ? [] : [[name, headers[at + 1]]]))
}

/** Sets headers on a response. One that stands twice in the list keeps both values. */
export function setHeaders(res: RawResponse, headers: readonly Header[]): void {
  const byName = new Map<string, Header>()
  for (const [name, value] of headers) {
    const key = String(name).toLowerCase()
    const earlier = byName.get(key)
    byName.set(key, [name, earlier ? [earlier[1], value].flat() : value])
  }
  for (const [name, value] of byName.values()) res.setHeader(name, value as string)
}

/** Gives a response the head of an answer. Headers that are not about the old body stay. */
export function replaceHead(res: RawResponse, { status, headers, body }: Answer): void {
  for (const name of res.getHeaderNames()) if (OF_THE_BODY.test(name)) res.removeHeader(name)
  setHeaders(res, Object.entries({ ...headers, 'Content-Length': Buffer.byteLength(body) }))
  res.statusCode = status
}
