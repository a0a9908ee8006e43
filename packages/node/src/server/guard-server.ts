import type { EventEmitter } from 'node:events'
import type { IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import { Server } from 'node:net'
import type { Duplex } from 'node:stream'
import type { TargetVerdict } from '@percentguard/core'
import type { Answer, GuardOptions as OptionsFor } from '@percentguard/core/internal'
import { NodeGuard } from '../guard.js'
import type { RawRequest, RawResponse } from '../incoming.js'
import { sendOnResponse, sendOnSocket, sendOnStream } from './send.js'

/**
 * The options of `guardServer`. `onVerdict` gets Node's `req`.
 * @example const options: GuardOptions = { mode: 'report' }
 */
export interface GuardOptions<Request = RawRequest> extends OptionsFor<Request> {}

/** With an `Expect` header, Node emits one of the last two in place of `request`. */
const REQUEST_EVENTS: readonly unknown[] = ['request', 'checkContinue', 'checkExpectation']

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
  const guard = new NodeGuard(options)
  /** By the headers of an HTTP/2 stream, which Node hands on to the `request` event. */
  const previews = new WeakMap<object, { target: string; verdict: TargetVerdict }>()

  function screen(
    req: RawRequest,
    res: RawResponse | undefined,
    send: (answer: Answer) => void,
    next: () => boolean,
  ): boolean {
    const received = req.url as string
    const seen = previews.get(req.headers)
    // A `stream` listener may have changed the target since.
    const preview = seen?.target === received ? seen.verdict : undefined
    const facts = { request: req, received, position: 'root', preview } as const
    const { state, refusal, rewrite } = guard.screenRequest(req, res, facts)
    req.percentGuard = state.report
    if (refusal) {
      if (!refusal.answered) send(refusal.answer)
      return true
    }
    if (rewrite) req.url = rewrite.target
    return state.runTraced(next)
  }

  const emitter: EventEmitter = server
  const { emit } = emitter
  emitter.emit = function guardedEmit(event: string | symbol, ...args: unknown[]) {
    const next = () => emit.call(this, event, ...args)
    if (REQUEST_EVENTS.includes(event)) {
      const [req, res] = args as [RawRequest, RawResponse]
      return screen(req, res, (answer) => sendOnResponse(res, answer), next)
    }
    if (event === 'upgrade') {
      const [req, socket] = args as [RawRequest, Duplex]
      return screen(req, undefined, (answer) => sendOnSocket(socket, answer), next)
    }
    // With a `request` listener, one `stream` listener is Node's own, and leads to the event above.
    if (
      event === 'stream' &&
      this.listenerCount('stream') > Math.min(1, this.listenerCount('request'))
    ) {
      const [stream, headers] = args as [ServerHttp2Stream, IncomingHttpHeaders]
      const target = headers[':path']
      if (target === undefined) return next()
      const verdict = guard.preview(target, headers[':method'])
      previews.set(headers, { target, verdict })
      // What may pass is screened in the `request` event, if there is one, which has a response.
      const mayPass = verdict.action === 'allow' || verdict.action === 'rewrite'
      if (!mayPass || this.listenerCount('request') === 0) {
        return screen(asRequest(headers), undefined, (answer) => sendOnStream(stream, answer), next)
      }
    }
    return next()
  }
  return server
}

/** As much of a request as the guard reads, for a server that uses HTTP/2 streams directly. */
function asRequest(headers: IncomingHttpHeaders): RawRequest {
  const request = {
    headers,
    method: headers[':method'],
    get url() {
      return headers[':path']
    },
    set url(target) {
      headers[':path'] = target
    },
  }
  return request as RawRequest
}
