import type { GuardOptions, RequestReport, RouteOverride } from '@percentguard/core/internal'
import { reportOf, setupError } from '@percentguard/core/internal'
import { isAnswered, NodeGuard, refuseRoutes } from '@percentguard/node/internal'
import type { FastifyInstance, FastifyPluginAsync, FastifyRequest } from 'fastify'
import fastifyPlugin from 'fastify-plugin'
import { checkForms } from './form.js'
import { type FastifyGuard, hookAfterRouting, hookAtRoot } from './hooks.js'
import { helpers } from './response.js'
import { routesIn } from './router.js'
import { repairBeforeRouting, routingOf } from './routing.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Fastify's `request`.
 * @example const options: PercentGuardOptions = { mode: 'report' }
 */
export type PercentGuardOptions = GuardOptions<FastifyRequest>

/**
 * A plugin that judges each request's percent-encoding, before routing. Register it first, at the
 * root. It answers a refusal itself, unless `respond` is `false`.
 * @example await app.register(percentGuard)
 */
export const percentGuard: FastifyPluginAsync<PercentGuardOptions> = fastifyPlugin(
  async function percentGuard(fastify: FastifyInstance, options: PercentGuardOptions) {
    if (!fastify?.addHook)
      throw setupError('pass the plugin uncalled: app.register(percentGuard, options).')
    // Fastify would ignore it, as for every plugin that has no scope of its own.
    if ('prefix' in options) {
      throw setupError(
        'the plugin takes no prefix. Register it at the root, and use "overrides" for other rules under one prefix.',
      )
    }
    const guard = createGuard(fastify, options)
    const isFirst = !fastify.hasRequestDecorator('percentGuard')
    // An encapsulated scope inherits from the root instance, which alone owns `server`. A scope must
    // not act before routing, because that would change the requests of other scopes too.
    const isAtRoot = isFirst && Object.hasOwn(fastify, 'server')
    if (isAtRoot) repairBeforeRouting(fastify, guard.config)
    if (isFirst) {
      checkForms(fastify)
      fastify.decorateRequest('percentGuard', {
        getter() {
          return reportOf(this.raw) as RequestReport
        },
      })
      guard.addHelpers(
        helpers,
        (name) => fastify.hasReplyDecorator(name) || undefined,
        (name, helper) => fastify.decorateReply(name, helper),
      )
    }
    fastify.addHook('onRoute', (declared) => {
      const route = overrideOf(declared)
      if (route) guard.configOfRoute(route)
    })
    const hook = isAtRoot ? hookAtRoot(guard) : hookAfterRouting(guard, fastify.prefix)
    fastify.addHook('onRequest', hook)
  },
  { name: '@percentguard/fastify', fastify: '4.x || 5.x' },
)

function createGuard(fastify: FastifyInstance, options: PercentGuardOptions): FastifyGuard {
  const guard: FastifyGuard = new NodeGuard(options, {
    rawRequestOf: (request) => request.raw,
    responseMark: (reply) => isAnswered(reply.raw) || reply.statusCode,
    routes: routesIn(fastify),
    // A request that was diverted may have matched another route.
    route: (request) =>
      routingOf(request.raw)?.isDiverted ? undefined : overrideOf(request.routeOptions),
  })
  refuseRoutes(options)
  return guard
}

type RouteOptions = { config?: { percentGuard?: RouteOverride }; url?: string | undefined }

function overrideOf(route: RouteOptions) {
  const override = route.config?.percentGuard
  return override === undefined ? undefined : { pattern: route.url ?? '/', override }
}
