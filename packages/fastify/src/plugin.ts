import { type GuardOptions, mountedError, setupError } from '@percentguard/core/internal'
import { NodeGuard } from '@percentguard/node/internal'
import type {
  FastifyContextConfig,
  FastifyInstance,
  FastifyPluginAsync,
  FastifyRequest,
  onRequestHookHandler,
} from 'fastify'
import fastifyPlugin from 'fastify-plugin'
import { findDisguise } from './disguises.js'
import { screenForms } from './form.js'
import { refuse } from './refuse.js'
import { safeAttachment, safeRedirect } from './response.js'
import {
  judgeBeforeRouting,
  receivedOf,
  replay,
  routingOf,
  STRATEGY,
  urlForHooks,
} from './routing.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Fastify's `request`.
 * @example const options: PercentGuardOptions = { guardedPaths: ['/admin'] }
 */
export type PercentGuardOptions = GuardOptions<FastifyRequest>

const AT_THE_ROOT = 'app.register(percentGuard), with no prefix and outside any other plugin'

/**
 * A plugin that judges each request's percent-encoding, before routing. Register it first, at the
 * root. A rejection reaches `setErrorHandler` as a `PercentGuardError`.
 * @example await app.register(percentGuard, { guardedPaths: ['/admin'] })
 */
export const percentGuard: FastifyPluginAsync<PercentGuardOptions> = fastifyPlugin(
  async function percentGuard(fastify: FastifyInstance, options: PercentGuardOptions) {
    if (!fastify?.addHook)
      throw setupError('pass the plugin uncalled: app.register(percentGuard, options).')
    const isFirst = !fastify.hasConstraintStrategy(STRATEGY)
    // An encapsulated scope inherits from the root instance, which alone owns `server`.
    if ('prefix' in options || (isFirst && !Object.hasOwn(fastify, 'server')))
      throw mountedError(AT_THE_ROOT)
    const guard = new NodeGuard(options)
    if (isFirst) {
      judgeBeforeRouting(fastify, guard)
      screenForms(fastify)
      fastify.decorateRequest('percentGuard', null as never)
      fastify.decorateReply('safeRedirect', safeRedirect)
      fastify.decorateReply('safeAttachment', safeAttachment)
    }
    fastify.addHook('onRoute', (declared) => {
      const route = overrideOf(declared)
      if (route) guard.checkRoute(route)
    })
    fastify.addHook('onRequest', screenRequests(fastify, guard, isFirst))
  },
  { name: '@percentguard/fastify', fastify: '4.x || 5.x' },
)

function screenRequests(
  fastify: FastifyInstance,
  guard: NodeGuard,
  isFirst: boolean,
): onRequestHookHandler {
  return function percentGuardHook(request, reply, done) {
    const { raw } = request
    const routing = routingOf(raw)
    if (!routing) return done(setupError('this request was routed without being judged.'))
    const { sent, preview } = routing
    const standIn = routing.standIn && !routing.replaying
    if (isFirst && routing.changed) raw.url = urlForHooks(routing, guard)
    const { state, refusal } = guard.screenRequest(raw, reply.raw, {
      request,
      received: receivedOf(raw, sent),
      target: isFirst ? sent : insideScope(sent, fastify.prefix),
      isRouted: !isFirst,
      preview,
      // A stand-in may have matched another route.
      route: standIn ? undefined : overrideOf(request.routeOptions),
    })
    request.percentGuard = state.report
    if (refusal) return refuse(reply, refusal, done)
    if (standIn) replay(fastify, routing, request, reply)
    const disguise = !standIn && state.search && findDisguise(state.search, request, reply)
    if (disguise) return refuse(reply, disguise, done)
    state.runTraced(done)
  }
}

/** What follows the prefix of the scope in which the plugin was registered. */
const insideScope = (target: string, prefix: string) =>
  target.startsWith(`${prefix}/`) ? target.slice(prefix.length) : target

function overrideOf(route: { config?: FastifyContextConfig; url?: string | undefined }) {
  const override = route.config?.percentGuard
  return override === undefined ? undefined : { pattern: route.url ?? '/', override }
}
