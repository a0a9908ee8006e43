import type { EventEmitter } from 'node:events'
import type { IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import { Server } from 'node:net'
import type { Duplex } from 'node:stream'
import {
  type Answer,
  isPlainTarget,
  judgeSpelling,
  keepScreening,
  type GuardOptions as OptionsFor,
  type Placement,
  type RequestReport,
  reportOf,
  type Screening,
  screeningOf,
} from '@percentguard/core/internal'
import { isAnswered, NodeGuard, type RawRequest, type RawResponse } from '../guard.js'
import { intercept } from '../intercept.js'
import { findAdapter } from './adapters.js'
import { sendOnResponse, sendOnSocket, sendOnStream } from './send.js'
import { asRequest, watchStreamRedirects } from './streams.js'

/**
 * The options of `guardServer`. `onVerdict` gets Node's `req`.
 * @example const options: GuardOptions = { mode: 'report' }
 */
export interface GuardOptions<Request = RawRequest> extends OptionsFor<Request> {}

/** With an `Expect` header, Node emits one of the last two in place of `request`. */
const REQUEST_EVENTS: readonly unknown[] = ['request', 'checkContinue', 'checkExpectation']

/** An upgrade and a stream have no response, and are answered on their socket or stream. */
type Response = RawResponse | Duplex

/**
 * Guards a `node:http`, `https` or `http2` server: every request, and the WebSocket upgrades that no
 * middleware sees. A refused request is answered as RFC 9457 JSON, and reaches no listener, whenever
 * that was added.
 * @throws {TypeError} for a wrong option.
 * @example guardServer(createServer(handler)).listen(3000)
 */
export function guardServer<S extends Server>(server: S, options?: GuardOptions): S {
  if (!(server instanceof Server)) {
    throw new TypeError(
      'percentguard: guardServer takes a Node server: guardServer(createServer(app)), or guardServer(app.listen(port)).',
    )
  }
  const guard = new NodeGuard<RawRequest, Response>(options, {
    holder: (req) => req,
    responseMark: (res) => ('setHeader' in res ? isAnswered(res) : res.writable),
  })
  // Socket.IO later puts a listener of its own in the app's place, which hands requests on.
  const firstListeners = server.listeners('request')
  /** By the headers of an HTTP/2 stream, which Node hands on to the `request` event. */
  const streams = new WeakMap<object, Screening>()

  /** Gives whether the request may go on. */
  function screen<R extends Response>(
    req: RawRequest,
    res: R,
    send: (res: R, answer: Answer) => void,
    placement?: Placement,
  ): boolean {
    const received = req.url as string
    const { refusal, rewrite } = guard.screen(req, res, received, received, placement)
    req.percentGuard = reportOf(req) as RequestReport
    if (refusal && !refusal.answered) send(res, refusal.answer)
    if (rewrite) req.url = rewrite.target
    return !refusal
  }

  function screenRequest(event: string, req: RawRequest, res: RawResponse): boolean {
    guard.watchRedirects(req, res)
    const ofStream = streams.get(req.headers)
    // A `stream` listener may have changed the target since.
    if (ofStream && ofStream.target === req.url) {
      keepScreening(req, ofStream)
      req.percentGuard = reportOf(req) as RequestReport
      return true
    }
    // The listeners for `Expect` come before any app.
    if (event !== 'request' || isPlainTarget(req.url as string))
      return screen(req, res, sendOnResponse)
    const adapter = findAdapter(server.listeners(event), firstListeners)
    if (!screen(req, res, sendOnResponse, { leavesSpelling: adapter !== undefined })) return false
    if (adapter === 'likely') judgeIfNoAdapterHas(req, res)
    return true
  }

  function screenStream(stream: ServerHttp2Stream, headers: IncomingHttpHeaders): boolean {
    const req = asRequest(headers)
    if (!screen(req, stream, sendOnStream)) return false
    const screening = screeningOf(req) as Screening
    streams.set(headers, screening)
    if (guard.checksResponses) watchStreamRedirects(stream, screening)
    return true
  }

  const emitter: EventEmitter = server
  const { emit } = emitter
  emitter.emit = function guardedEmit(event: string | symbol, ...args: unknown[]) {
    const next = () => emit.call(this, event, ...args)
    if (REQUEST_EVENTS.includes(event)) {
      const [req, res] = args as [RawRequest, RawResponse]
      return !screenRequest(event as string, req, res) || guard.proceed(req, next)
    }
    if (event === 'upgrade') {
      const [req, socket] = args as [RawRequest, Duplex]
      return !screen(req, socket, sendOnSocket) || guard.proceed(req, next)
    }
    // With a `request` listener, one `stream` listener is Node's own, and leads to the event above.
    if (
      event === 'stream' &&
      this.listenerCount('stream') > Math.min(1, this.listenerCount('request'))
    ) {
      const [stream, headers] = args as [ServerHttp2Stream, IncomingHttpHeaders]
      if (headers[':path'] === undefined) return next()
      if (!screenStream(stream, headers)) return true
      return guard.proceed(streams.get(headers)?.request as object, next)
    }
    return next()
  }
  return server
}

/** If the app had no adapter after all, its answer to an odd path must not go out. */
function judgeIfNoAdapterHas(req: RawRequest, res: RawResponse): void {
  const own = screeningOf(req) as Screening
  intercept(res, ({ status }) => {
    // CORS middleware comes before the adapter, and its answer has no content.
    const isPreflight = req.method === 'OPTIONS' && status === 204
    if (isPreflight || screeningOf(req) !== own) return undefined
    return judgeSpelling(own, own.target).refusal?.answer
  })
}
