import path from 'node:path'
import { Readable } from 'node:stream'
import { type DisguiseSearch, OF_THE_BODY, type Refusal } from '@percentguard/core/internal'
import { type Method, passedHeaders, replaceHead, setHeaders } from './head.js'
import type { RawResponse } from './incoming.js'

/** Node's response, or Fastify's reply. */
interface HeaderStore {
  readonly headersSent?: boolean
  getHeaders(): object
  removeHeader(name: string): unknown
}

/**
 * Asks about a body that is about to be sent. If it is the stream of a file that must not be sent,
 * this closes the file, takes its headers off the response, and gives the refusal.
 */
export function refuseFile(
  search: DisguiseSearch,
  body: unknown,
  head: HeaderStore,
): Refusal | undefined {
  if (!(body instanceof Readable)) return undefined
  // An `fs.ReadStream` has a `path`. @fastify/static 7 pipes one into a stream with a `filename`.
  const { path: own, filename } = body as { path?: unknown; filename?: unknown }
  const file = own ?? filename
  if (typeof file !== 'string') return undefined
  // As the file system reads it: for `/admin%2F`, koa-send opens `admin//index.html`.
  const { refusal } = search.checkFile(path.normalize(file).replaceAll(path.sep, '/'))
  if (!refusal) return undefined
  body.once('unpipe', (source: Readable) => source.destroy()).destroy()
  // With the file's `Cache-Control`, a cache would keep the refusal.
  const names = head.headersSent || refusal.answered ? [] : Object.keys(head.getHeaders())
  for (const name of names)
    if (OF_THE_BODY.test(name) || name === 'cache-control') head.removeHeader(name)
  return refusal
}

/**
 * Answers in the place of a file that is piped to the response and must not be sent. The `pipe`
 * event comes before any byte, but some servers, such as sirv, call `writeHead` just before it. So
 * the head of a success is held back until the body begins, or the running code has finished.
 */
export function watchPipedFiles(res: RawResponse, search: DisguiseSearch): void {
  const methods = res as unknown as Record<'writeHead' | 'write' | 'end' | 'flushHeaders', Method>
  const { writeHead, end } = methods
  let head: 'awaited' | 'held' | 'released' = 'awaited'

  function release(): void {
    const wasHeld = head === 'held'
    head = 'released'
    if (wasHeld) writeHead.call(res, res.statusCode)
  }

  methods.writeHead = function (...args) {
    const [status, message] = args
    // Whatever Node might throw for, such as a status message, must throw now and not later.
    if (head === 'released' || (status !== 200 && status !== 206) || typeof message === 'string') {
      head = 'released'
      return writeHead.apply(this, args)
    }
    setHeaders(res, passedHeaders(args))
    res.statusCode = status
    head = 'held'
    queueMicrotask(release)
    return this
  }
  for (const name of ['write', 'end', 'flushHeaders'] as const) {
    const method = methods[name]
    methods[name] = function (...args) {
      release()
      return method.apply(this, args)
    }
  }

  res.on('pipe', (source: Readable) => {
    const refusal = refuseFile(search, source, res)
    if (!refusal) return
    source.unpipe(res)
    if (refusal.answered) return
    const { answer } = refusal
    head = 'released'
    if (res.headersSent) return void res.destroy()
    // Past any middleware that has wrapped these two since: it may be set to compress the file.
    replaceHead(res, answer)
    writeHead.call(res, answer.status)
    end.call(res, answer.body)
  })
}
