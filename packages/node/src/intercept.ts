import type { Answer } from '@percentguard/core/internal'
import { type Header, type Method, passedHeaders, replaceHead, setHeaders } from './head.js'
import type { RawResponse } from './incoming.js'

/** A response's head, just before it is sent. */
export interface Head {
  readonly status: number
  /** Every value of a header, by its lower-case name. */
  valuesOf(name: string): unknown[]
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

  function settle(status: number, passed: readonly Header[] = []): void {
    if (decided || res.headersSent) return
    decided = true
    answer = decide({
      status,
      valuesOf(name) {
        const values = passed.flatMap(([key, value]) =>
          String(key).toLowerCase() === name ? value : [],
        )
        return values.length > 0 ? values : [res.getHeader(name) ?? []].flat()
      },
    })
    if (!answer) return
    // A header that the answer replaces may hold a value that Node would throw for.
    const replaced = Object.keys(answer.headers).map((name) => name.toLowerCase())
    setHeaders(
      res,
      passed.filter(([name]) => !replaced.includes(String(name).toLowerCase())),
    )
    replaceHead(res, answer)
  }

  methods.writeHead = function (...args) {
    settle(Number(args[0]), passedHeaders(args))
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
