import type { EventEmitter } from 'node:events'
import type { IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import type { Server } from 'node:net'
import type { Duplex } from 'node:stream'
import type { Answer, GuardedRequest, GuardOptions as Options } from '@percentguard/core/internal'
import { isAnswered, NodeGuard, refuseRoutes } from '../guard.js'
import type { RawRequest, RawResponse } from '../raw.js'
import { sendOnResponse, sendOnSocket, sendOnStream } from './send.js'
import { asRequest, watchStreamRedirects } from './streams.js'

/**
 * The options of `guardServer` and `guardUpgrades`. `onVerdict` gets Node's `req`.
 * @example const options: GuardOptions = { mode: 'report' }
 */
export interface GuardOptions<Request = RawRequest> extends Options<Request> {}

/** An upgrade and a stream have no response, and are answered on their socket or stream. */
type ServerGuard = NodeGuard<RawRequest, RawResponse | Duplex>

/**
 * Guards the WebSocket upgrades of a server, which no middleware sees, and nothing else. It is for
 * use beside an adapter, with the same options. It knows no routes, and `onVerdict` gets Node's `req`.
 * @throws {TypeError} for a wrong option.
 * @example guardUpgrades(app.listen(3000), options)
 */
export function guardUpgrades<S extends Server, Request = RawRequest>(
  server: S,
  options?: GuardOptions<Request>,
): S {
  return install(createGuard('guardUpgrades', server, options), server, 'upgrades')
}

/**
 * Guards a `node:http`, `https` or `http2` server: every request, and every WebSocket upgrade. A
 * refused request is answered as RFC 9457 JSON, and reaches no listener, whenever that was added.
 * @throws {TypeError} for a wrong option.
 * @example guardServer(createServer(handler)).listen(3000)
 */
export function guardServer<S extends Server>(server: S, options?: GuardOptions): S {
  const guard = createGuard('guardServer', server, options)
  refuseRoutes(options)
  return install(guard, server, 'all')
}

function createGuard(name: string, server: Server, options?: GuardOptions<never>): ServerGuard {
  // Not `instanceof`: Bun's `http` server is no `net.Server`.
  if (typeof server?.address !== 'function' || typeof server.emit !== 'function')
    throw new TypeError(
      `percentguard: ${name} takes a Node server: ${name}(createServer(app)), or ${name}(app.listen(port)).`,
    )
  return new NodeGuard(options, {
    rawRequestOf: (req) => req,
    responseMark: (res) => ('setHeader' in res ? isAnswered(res) : res.writable),
  })
}

function install<S extends Server>(guard: ServerGuard, server: S, scope: 'all' | 'upgrades'): S {
  /** By the headers of an HTTP/2 stream, which Node hands on to the `request` or `connect` event. */
  let streams: WeakMap<object, GuardedRequest> | undefined

  const request: Judge<RawRequest, RawResponse> = (req, res, emit) => {
    guard.watchRedirects(req, res)
    const ofStream = streams?.get(req.headers)
    // A `stream` listener may have changed the target since.
    if (!ofStream || ofStream.target !== req.url)
      return admit(guard, req, res, sendOnResponse)?.proceed(emit)
    ofStream.keepOn(req)
    req.percentGuard = ofStream.state.report
    ofStream.proceed(emit)
  }

  const upgrade: Judge<RawRequest, Duplex> = (req, socket, emit) =>
    admit(guard, req, socket, sendOnSocket)?.proceed(emit)

  // Over HTTP/2, a WebSocket is a CONNECT with `:protocol`. Any other CONNECT names a host, not a path.
  const connect: typeof request = (req, res, emit) =>
    ':protocol' in req.headers ? request(req, res, emit) : emit()

  // A stream is emitted on its session, whose first listener is Node's own and emits it on the server.
  const session: Judge<EventEmitter, unknown> = (session, _, emitSession) => {
    const stream: Judge<ServerHttp2Stream, IncomingHttpHeaders> = (stream, headers, emit) => {
      // One more of Node's own leads to the `request` event, where there is a real `req`.
      const ofNode = 1 + Math.min(1, server.listenerCount('request'))
      const isHeard = session.listenerCount('stream') + server.listenerCount('stream') > ofNode
      if (!isHeard || headers[scope === 'all' ? ':path' : ':protocol'] === undefined) return emit()
      const guarded = admit(guard, asRequest(headers), stream, sendOnStream)
      if (!guarded) return
      streams ??= new WeakMap()
      streams.set(headers, guarded)
      if (guard.checksResponses) watchStreamRedirects(stream, guarded)
      guarded.proceed(emit)
    }
    before(session, { stream })
    emitSession()
  }

  // With an `Expect` header, Node emits one of the last two in place of `request`.
  const requests = { request, checkContinue: request, checkExpectation: request }
  before(server, { upgrade, connect, session, ...(scope === 'all' && requests) })
  return server
}

/** Gets an event's two arguments. The event's listeners run only if it calls `emit`. */
type Judge<A = never, B = never> = (first: A, second: B, emit: () => void) => void

/** Runs a judge in place of all listeners of the event that it is named after. */
function before(emitter: EventEmitter, judges: Record<string, Judge>): void {
  const { emit } = emitter
  // Or else an event named `toString` would have a judge.
  Object.setPrototypeOf(judges, null)
  emitter.emit = function guardedEmit(...args: Parameters<typeof emit>) {
    const judge = judges[args[0] as string]
    if (!judge) return emit.apply(this, args)
    let isHeard = true
    judge(args[1] as never, args[2] as never, () => {
      isHeard = emit.apply(this, args)
    })
    return isHeard
  }
}

/** Gives the request's record if it may go on. Otherwise it has been answered. */
function admit<R extends RawResponse | Duplex>(
  guard: ServerGuard,
  req: RawRequest,
  res: R,
  send: (res: R, answer: Answer) => void,
): GuardedRequest | undefined {
  const guarded = guard.receive(req, res, req.url as string, req.url as string)
  const { refusal, rewrite } = guarded.admit()
  if (refusal && !refusal.answered) send(res, refusal.answer)
  if (rewrite) req.url = rewrite.target
  req.percentGuard = guarded.state.report
  return refusal ? undefined : guarded
}
