import { type GuardOptions, type Outcome, setupError } from '@percentguard/core/internal'
import { isAnswered, NodeGuard } from '@percentguard/node/internal'
import type {
  FastifyContextConfig,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  HookHandlerDoneFunction,
  onRequestHookHandler,
} from 'fastify'
import { refuse } from './refuse.js'
import { matchesOf } from './router.js'
import { receivedOf, replay, routeAgain, routingOf, UNCHANGED } from './routing.js'

const CLEAN = { isClean: true }

export type FastifyGuard = NodeGuard<FastifyRequest, FastifyReply>

export function createGuard(fastify: FastifyInstance, options: GuardOptions<never>): FastifyGuard {
  const config: { ignoreDuplicateSlashes?: boolean; routerOptions?: typeof config } =
    fastify.initialConfig
  return new NodeGuard(options, {
    holder: (request) => request.raw,
    responseMark: (reply) => isAnswered(reply.raw) || reply.statusCode,
    router: (request) => (path) => matchesOf(request, path),
    // A stand-in may have matched another route.
    route: (request) =>
      routingOf(request.raw)?.hasStandIn ? undefined : overrideOf(request.routeOptions),
    mergesSlashes: Boolean(
      config.routerOptions?.ignoreDuplicateSlashes || config.ignoreDuplicateSlashes,
    ),
  })
}

export function overrideOf(route: { config?: FastifyContextConfig; url?: string | undefined }) {
  const override = route.config?.percentGuard
  return override === undefined ? undefined : { pattern: route.url ?? '/', override }
}

/** The `onRequest` hook of the guard that has judged the target before routing. */
export function screenAtRoot(guard: FastifyGuard): onRequestHookHandler {
  return function percentGuardHook(request, reply, done) {
    const { raw } = request
    const routing = routingOf(raw)
    if (!routing) return done(setupError('this request was routed without being judged.'))
    guard.watchRedirects(raw, reply.raw)
    if (routing === UNCHANGED) {
      const outcome = guard.screen(request, reply, receivedOf(raw), raw.url as string, CLEAN)
      return applyOutcome(guard, outcome, request, reply, done)
    }
    const { received, target, verdict } = routing
    raw.url = target
    const outcome = guard.screen(request, reply, received, target, { verdict })
    if (routing.hasStandIn && !outcome.refusal) replay(routing, request, reply)
    else applyOutcome(guard, outcome, request, reply, done)
  }
}

/** The `onRequest` hook of a second guard, or of one in a scope with this `prefix`. */
export function screenAfterRouting(guard: FastifyGuard, prefix: string): onRequestHookHandler {
  return function percentGuardHook(request, reply, done) {
    const { raw } = request
    const url = raw.url as string
    if (prefix) guard.warnOfMount(raw)
    guard.watchRedirects(raw, reply.raw)
    const target = url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : url
    const outcome = guard.screen(request, reply, receivedOf(raw), target, { isRouted: true })
    // Not only for the hooks: Fastify 4 has routed `http://host?a=/admin` to `/admin`.
    if (outcome.rewrite) routeAgain(request, reply, outcome.rewrite.received)
    else applyOutcome(guard, outcome, request, reply, done)
  }
}

function applyOutcome(
  guard: FastifyGuard,
  { refusal, rewrite }: Outcome,
  request: FastifyRequest,
  reply: FastifyReply,
  done: HookHandlerDoneFunction,
): void {
  // The router has read the repaired target already. Hooks and handlers must see it too.
  if (rewrite) request.raw.url = rewrite.target
  if (refusal) refuse(reply, refusal, done)
  else guard.proceed(request.raw, done)
}
