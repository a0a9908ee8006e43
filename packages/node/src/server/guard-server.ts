import type { EventEmitter } from 'node:events'
import type { IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import { Server } from 'node:net'
import type { Duplex } from 'node:stream'
import { Guard } from '../guard.js'
import type { GuardOptions, RawRequest, RawResponse } from '../options.js'
import { type Answer, problemAnswer } from '../response/answer.js'
import { sendOnResponse, sendOnSocket, sendOnStream } from './send.js'

/** With an `Expect` header, Node emits one of the last two in place of `request`. */
const REQUEST_EVENTS: readonly unknown[] = ['request', 'checkContinue', 'checkExpectation']

/**
 * Guards a `node:http`, `https` or `http2` server: every request, and the WebSocket upgrades that no
 * middleware sees. A refused request is answered as RFC 9457 JSON, and reaches no listener, whenever
 * that was added.
 * @throws {TypeError} for a wrong option.
 * @example guardServer(createServer(handler), { guardedPaths: ['/admin'] }).listen(3000)
 */
export function guardServer<S extends Server>(server: S, options?: GuardOptions): S {
  if (!(server instanceof Server)) {
    throw new TypeError(
      'percentguard: guardServer takes a Node server: guardServer(createServer(app)), or guardServer(app.listen(port)).',
    )
  }
  const guard = new Guard(options)

  function screen(
    req: RawRequest,
    res: RawResponse | undefined,
    send: (answer: Answer) => void,
    next: () => boolean,
  ): boolean {
    const visit = guard.screen({ req, res, request: req, received: req.url as string })
    const { refusal, target } = visit
    req.percentGuard = visit.report
    if (refusal) {
      send(refusal.answer ?? problemAnswer(refusal.error))
      return true
    }
    if (target !== req.url) req.url = target
    return visit.follow(next)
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
      // What passes here is judged in that event, and is not to be judged twice.
      const { action } = guard.policies.policy.inspect(target, { method: headers[':method'] })
      if (this.listenerCount('request') === 0 || action === 'reject' || action === 'redirect') {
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
