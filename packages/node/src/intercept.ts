import type { Answer } from '@percentguard/core/internal'
import type { RawResponse } from './incoming.js'

type Method = (this: RawResponse, ...args: unknown[]) => unknown
type Header = readonly [name: string, value: unknown]

/** A response's head, just before it is sent. */
export interface Head {
  readonly status: number
  /** Every value of a header, by its lower-case name. */
  valuesOf(name: string): unknown[]
}

/** Headers that describe the body which is being dropped. */
const OF_THE_BODY =
  /^(?:content-(?:type|length|encoding|range|disposition|language)|transfer-encoding|etag|last-modified)$/i

/** `writeHead` takes an object, a list of pairs, or a flat list of names and values. */
function listHeaders(headers: unknown): Header[] {
  if (!Array.isArray(headers)) return Object.entries(headers ?? {})
  if (Array.isArray(headers[0])) return headers
  return headers.flatMap((name, at): Header[] => (at % 2 ? [] : [[name, headers[at + 1]]]))
}

/**
 * Calls `decide` once, when the head is about to be sent. If it gives an answer, that replaces the
 * status, the headers it names, and the whole body.
 *
 * The `on-headers` package would not do: it fires inside `end(body)`, too late to drop the body,
 * and it loses the headers of `writeHead(status, undefined, headers)`.
 */
export function intercept(res: RawResponse, decide: (head: Head) => Answer | undefined): void {
  const methods = res as unknown as Record<'writeHead' | 'write' | 'end', Method>
  const { writeHead, write, end } = methods
  let decided = false
  let answer: Answer | undefined

  function settle(status: number, passed?: unknown): void {
    if (decided || res.headersSent) return
    decided = true
    answer = decide({
      status,
      valuesOf(name) {
        const values = listHeaders(passed).flatMap(([key, value]) =>
          String(key).toLowerCase() === name ? value : [],
        )
        return values.length > 0 ? values : [res.getHeader(name) ?? []].flat()
      },
    })
    if (answer) replaceHead(res, listHeaders(passed), answer)
  }

  methods.writeHead = function (...args) {
    settle(Number(args[0]), args[2] ?? (typeof args[1] === 'string' ? undefined : args[1]))
    return writeHead.apply(this, answer ? [answer.status] : args)
  }
  methods.write = function (...args) {
    settle(res.statusCode)
    if (!answer) return write.apply(this, args)
    // A caller that sees no head after a write may try to send one.
    if (!res.headersSent) methods.writeHead.call(this, answer.status)
    const callback = args.at(-1)
    if (typeof callback === 'function') process.nextTick(callback)
    return true
  }
  methods.end = function (...args) {
    settle(res.statusCode)
    if (!answer) return end.apply(this, args)
    const body = res.writableEnded || !answer.body ? [] : [answer.body]
    return end.call(this, ...body, ...args.filter((arg) => typeof arg === 'function'))
  }
}

function replaceHead(
  res: RawResponse,
  passed: readonly Header[],
  { status, headers, body }: Answer,
): void {
  const replaced = Object.keys(headers).map((name) => name.toLowerCase())
  const kept = new Map<string, unknown[]>()
  for (const [name, value] of passed) {
    const key = String(name).toLowerCase()
    if (!replaced.includes(key)) kept.set(key, (kept.get(key) ?? []).concat(value))
  }
  for (const [name, values] of kept)
    res.setHeader(name, (values.length > 1 ? values : values[0]) as string)
  for (const name of res.getHeaderNames()) if (OF_THE_BODY.test(name)) res.removeHeader(name)
  for (const [name, value] of Object.entries(headers)) res.setHeader(name, value)
  res.setHeader('Content-Length', Buffer.byteLength(body))
  res.statusCode = status
}
