// The `onRequest` hook, which applies the guard's decision.
import { needsNoLaterStep, setupError, type Targets } from '@percentguard/core/internal'
import type { NodeGuard } from '@percentguard/node/internal'
import type { FastifyReply, FastifyRequest, onRequestHookHandler } from 'fastify'
import { refuse } from './refuse.js'
import {
  EVERY_RULE,
  receivedOf,
  replay,
  routeAgain,
  routingOf,
  UNCHANGED,
  wasRoutedUnrepaired,
} from './routing.js'

const TOO_LATE = { canRewrite: () => false }

export type FastifyGuard = NodeGuard<FastifyRequest, FastifyReply>

/** For the guard that has repaired the target before routing. */
export function hookAtRoot(guard: FastifyGuard): onRequestHookHandler {
  return function percentGuardHook(request, reply, done) {
    const { raw } = request
    const routing = routingOf(raw)
    if (!routing) return done(setupError('this request was routed without being judged.'))
    guard.watchRedirects(raw, reply.raw)
    const { received = receivedOf(raw), target = raw.url as string, repaired = target } = routing
    if (routing !== UNCHANGED && wasRoutedUnrepaired(request, routing))
      return done(setupError('the router has read this request before the guard could repair it.'))
    raw.url = target
    // A route's own rules come too late for any repair but the one that the router has read.
    const placement =
      repaired === target ? TOO_LATE : { canRewrite: (wanted: string) => wanted === repaired }
    const guarded = guard.receive(request, reply, received, target, placement)
    // To look up the route's own rules would cost more than all the rest.
    if (routing === UNCHANGED && needsNoLaterStep(EVERY_RULE, guarded)) return guarded.proceed(done)
    const { refusal, rewrite } = guarded.admit()
    if (refusal) return refuse(reply, refusal, done)
    if (routing.isDiverted) return replay(routing, request, reply)
    // A route's rules cannot undo the repair that was made before routing.
    if (rewrite || repaired !== target) show(request, rewrite ?? { received, target: repaired })
    guarded.proceed(done)
  }
}

/** For a second guard, or one in a scope with this `prefix`. */
export function hookAfterRouting(guard: FastifyGuard, prefix: string): onRequestHookHandler {
  const placement = { ...TOO_LATE, mountDepth: prefix.split('/').length - 1 }
  return function percentGuardHook(request, reply, done) {
    const { raw } = request
    const url = raw.url as string
    if (prefix) guard.warnOfMount(raw)
    guard.watchRedirects(raw, reply.raw)
    const guarded = guard.receive(request, reply, receivedOf(raw), url, placement)
    const { refusal, rewrite } = guarded.admit()
    if (refusal) return refuse(reply, refusal, done)
    // Fastify 4 has routed `http://host?a=/admin` to `/admin`.
    if (rewrite && url[0] !== '/') return routeAgain(request, reply, rewrite.received)
    if (rewrite) show(request, rewrite)
    guarded.proceed(done)
  }
}

/** The route stays the same, but hooks and handlers must see the new target. */
function show(request: FastifyRequest, { target, received }: Targets): void {
  request.raw.url = target
  if ('originalUrl' in request.raw) request.raw.originalUrl = received
  // Fastify keeps the first value that it has given.
  Object.defineProperty(request, 'originalUrl', { value: received, configurable: true })
}
