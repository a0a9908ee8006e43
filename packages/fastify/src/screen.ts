import { type Screened, setupError } from '@percentguard/core/internal'
import type { NodeGuard } from '@percentguard/node/internal'
import type {
  FastifyContextConfig,
  FastifyReply,
  FastifyRequest,
  HookHandlerDoneFunction,
  onRequestHookHandler,
} from 'fastify'
import { findDisguise } from './disguises.js'
import { refuse } from './refuse.js'
import { receivedOf, replay, routeAgain, routingOf, urlForHooks, withoutHost } from './routing.js'

export function overrideOf(route: { config?: FastifyContextConfig; url?: string | undefined }) {
  const override = route.config?.percentGuard
  return override === undefined ? undefined : { pattern: route.url ?? '/', override }
}

/** The `onRequest` hook of the guard that has judged the target before routing. */
export function screenAtRoot(guard: NodeGuard): onRequestHookHandler {
  return function percentGuardHook(request, reply, done) {
    const { raw } = request
    const routing = routingOf(raw)
    if (!routing) return done(setupError('this request was routed without being judged.'))
    const standIn = routing.standIn && !routing.replaying
    if (routing.changed) raw.url = urlForHooks(routing, guard)
    const screened = guard.screenRequest(raw, reply.raw, {
      request,
      received: routing.received,
      target: routing.sent,
      position: 'root',
      pendingStatus: () => reply.statusCode,
      preview: routing.preview,
      // A stand-in may have matched another route.
      route: standIn ? undefined : overrideOf(request.routeOptions),
    })
    if (standIn && !screened.refusal) replay(routing, request, reply)
    else applyOutcome(screened, request, reply, done)
  }
}

/** The `onRequest` hook of a second guard, or of one in a scope with this `prefix`. */
export function screenAfterRouting(guard: NodeGuard, prefix: string): onRequestHookHandler {
  return function percentGuardHook(request, reply, done) {
    const { raw } = request
    const routing = routingOf(raw)
    const url = routing?.sent ?? (raw.url as string)
    const local = routing ? url : withoutHost(url, guard)
    // Not only for the hooks: Fastify 4 has routed `http://host?a=/admin` to `/admin`.
    if (local !== url) return routeAgain(request, reply, local)
    const screened = guard.screenRequest(raw, reply.raw, {
      request,
      received: routing?.received ?? receivedOf(raw),
      target: url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : url,
      position: prefix ? 'mounted' : 'routed',
      pendingStatus: () => reply.statusCode,
      route: overrideOf(request.routeOptions),
    })
    applyOutcome(screened, request, reply, done)
  }
}

function applyOutcome(
  { state, refusal }: Screened,
  request: FastifyRequest,
  reply: FastifyReply,
  done: HookHandlerDoneFunction,
): void {
  request.percentGuard = state.report
  const found = refusal ?? (state.search && findDisguise(state.search, request, reply))
  if (found) refuse(reply, found, done)
  else state.runTraced(done)
}
