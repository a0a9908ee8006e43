import type { EventEmitter } from 'node:events'
import type { IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import type { Server } from 'node:net'
import type { Duplex } from 'node:stream'
import type {
  Answer,
  GuardedRequest,
  GuardOptions as OptionsFor,
} from '@percentguard/core/internal'
import { isAnswered, NodeGuard, type RawRequest, type RawResponse, refuseRoutes } from '../guard.js'
import { sendOnResponse, sendOnSocket, sendOnStream } from './send.js'
import { asRequest, watchStreamRedirects } from './streams.js'

/**
 * The options of `guardServer` and `guardUpgrades`. `onVerdict` gets Node's `req`.
 * @example const options: GuardOptions = { mode: 'report' }
 */
export interface GuardOptions<Request = RawRequest> extends OptionsFor<Request> {}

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
  return judgeUpgrades(server, createGuard('guardUpgrades', server, options))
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
  /** By the headers of an HTTP/2 stream, which Node hands on to the `request` event. */
  const streams = new WeakMap<object, GuardedRequest>()

  // With an `Expect` header, Node emits one of the last two in place of `request`.
  const events = ['request', 'checkContinue', 'checkExpectation']
  before(server, events, (req: RawRequest, res: RawResponse, emit) => {
    guard.watchRedirects(req, res)
    const ofStream = streams.get(req.headers)
    // A `stream` listener may have changed the target since.
    const guarded =
      ofStream && ofStream.target === req.url ? ofStream : admit(guard, req, res, sendOnResponse)
    if (guarded) show(guarded, req).proceed(emit)
  })

  // A stream is emitted on its session, whose first listener is Node's own and emits it on the server.
  before(server, ['session'], (session: EventEmitter, _: unknown, emitSession) => {
    before(session, ['stream'], (stream: ServerHttp2Stream, headers: IncomingHttpHeaders, emit) => {
      // One more of Node's own leads to the `request` event, where there is a real `req`.
      const ofNode = 1 + Math.min(1, server.listenerCount('request'))
      const isHeard = session.listenerCount('stream') + server.listenerCount('stream') > ofNode
      if (!isHeard || headers[':path'] === undefined) return emit()
      const req = asRequest(headers)
      const guarded = admit(guard, req, stream, sendOnStream)
      if (!guarded) return
      streams.set(headers, guarded)
      if (guard.checksResponses) watchStreamRedirects(stream, guarded)
      show(guarded, req).proceed(emit)
    })
    emitSession()
  })
  return judgeUpgrades(server, guard)
}

function createGuard(
  name: string,
  server: Server,
  options: GuardOptions<never> | undefined,
): ServerGuard {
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

function judgeUpgrades<S extends Server>(server: S, guard: ServerGuard): S {
  before(server, ['upgrade'], (req: RawRequest, socket: Duplex, emit) => {
    const guarded = admit(guard, req, socket, sendOnSocket)
    if (guarded) show(guarded, req).proceed(emit)
  })
  return server
}

/** Runs `judge` in place of all listeners of some events. They run only if it calls `emit`. */
function before<A, B>(
  emitter: EventEmitter,
  events: readonly unknown[],
  judge: (first: A, second: B, emit: () => void) => void,
): void {
  const { emit } = emitter
  emitter.emit = function guardedEmit(event: string | symbol, ...args: unknown[]) {
    if (!events.includes(event)) return emit.call(this, event, ...args)
    let isHeard = true
    judge(args[0] as A, args[1] as B, () => {
      isHeard = emit.call(this, event, ...args)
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
  return refusal ? undefined : guarded
}

/** Shows the app what the guard knows of its request. */
function show(guarded: GuardedRequest, req: RawRequest): GuardedRequest {
  guarded.keepOn(req)
  req.percentGuard = guarded.state.report
  return guarded
}
