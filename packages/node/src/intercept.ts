import type { Readable } from 'node:stream'
import type { Answer } from '@percentguard/core/internal'
import { type Header, type Method, passedHeaders, replaceHead, setHeaders } from './head.js'
import type { RawResponse } from './raw.js'
import { keepingVary } from './server/send.js'

/** A response's head, just before it is sent. */
export interface Head {
  readonly status: number
  /** Every value of a header, by its lower-case name. */
  valuesOf(name: string): unknown[]
}

/** Headers to send in place of those of the same name. The status and the body stay. */
type NewHeaders = Pick<Answer, 'headers'>

/**
 * Calls `decide` once, when the head is about to be sent. If it gives a whole answer, that goes out
 * at once with the headers that are not about the old body, and whatever writes that body is stopped.
 *
 * The `on-headers` package would not do: it fires inside `end(body)`, too late to drop the body,
 * and it loses the headers of `writeHead(status, undefined, headers)`.
 */
export function intercept(
  res: RawResponse,
  decide: (head: Head) => Answer | NewHeaders | undefined,
): void {
  // Asked only now, because @fastify/express makes it true before the head is written.
  if (res.headersSent) return
  const methods = res as unknown as Record<'writeHead' | 'write' | 'end', Method>
  const { writeHead, write, end } = methods
  let decided = false
  let answer: Answer | undefined
  let answerSent = false

  /** Gives whether the head has changed. Then all its headers are on the response. */
  function decideOnce(status: number, passed: readonly Header[] = []): boolean {
    if (decided) return false
    decided = true
    const change = decide({ status, valuesOf: (name) => valuesOf(res, passed, name) })
    if (!change) return false
    // A header that is replaced may hold a value that Node would throw for.
    const replaced = Object.keys(change.headers).map((name) => name.toLowerCase())
    const kept = passed.filter(([name]) => !replaced.includes(String(name).toLowerCase()))
    const headers = keepingVary(change, res.getHeader('vary'))
    setHeaders(res, [...kept, ...Object.entries(headers)])
    if ('body' in change) answer = { ...change, headers }
    return true
  }

  methods.writeHead = function (...args) {
    const [status, message] = args
    const changed = decideOnce(Number(status), passedHeaders(args))
    if (!answer) {
      const withoutHeaders = typeof message === 'string' ? [status, message] : [status]
      return writeHead.apply(this, changed ? withoutHeaders : args)
    }
    if (answerSent) return this
    answerSent = true
    // A stream that is piped here is unpiped when the response ends, but not closed.
    res.on('unpipe', (source: Readable) => source.destroy())
    replaceHead(res, answer)
    writeHead.call(this, answer.status)
    end.call(this, answer.body)
    return this
  }

  /** Whether an answer stands in for the body. If so, a callback among `args` gets `error`. */
  function isAnswered(args: unknown[], error?: () => Error): boolean {
    decideOnce(res.statusCode)
    if (!answer) return false
    // Through any middleware that has wrapped it since, which may want to add a cookie.
    if (!answerSent) methods.writeHead.call(res, answer.status)
    const callback = args.at(-1)
    if (typeof callback === 'function') process.nextTick(callback, error?.())
    return true
  }
  methods.write = function (...args) {
    return !isAnswered(args, notSent) && write.apply(this, args)
  }
  methods.end = function (...args) {
    return isAnswered(args) ? this : end.apply(this, args)
  }
}

const notSent = () => new Error('percentguard has answered this request, so the body is not sent.')

function valuesOf(res: RawResponse, passed: readonly Header[], name: string): unknown[] {
  const values = passed.flatMap(([key, value]) => (String(key).toLowerCase() === name ? value : []))
  return values.length > 0 ? values : [res.getHeader(name) ?? []].flat()
}
