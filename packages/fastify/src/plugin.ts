import type { GuardOptions } from '@percentguard/node/internal'
import { Guard, mountedError, setupError } from '@percentguard/node/internal'
import type {
  FastifyInstance,
  FastifyPluginAsync,
  FastifyRequest,
  onRequestHookHandler,
} from 'fastify'
import fastifyPlugin from 'fastify-plugin'
import { screenForms } from './form.js'
import { refuse } from './refuse.js'
import { safeAttachment, safeRedirect } from './response.js'
import { judgeForRoute } from './route-override.js'
import { judgeBeforeRouting, receivedOf, replay, routingOf, STRATEGY } from './routing.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Fastify's `request`.
 * @example const options: PercentGuardOptions = { guardedPaths: ['/admin'] }
 */
export type PercentGuardOptions = GuardOptions<FastifyRequest>

const NO_ROUTE = { config: undefined, url: undefined }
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
    const guard = new Guard(options)
    if (isFirst) {
      judgeBeforeRouting(fastify, guard.policies.policy)
      screenForms(fastify)
      fastify.decorateRequest('percentGuard', null as never)
      fastify.decorateReply('safeRedirect', safeRedirect)
      fastify.decorateReply('safeAttachment', safeAttachment)
    }
    fastify.addHook('onRoute', ({ config, url }) => {
      if (config?.percentGuard !== undefined) guard.policies.forRoute(config.percentGuard, url)
    })
    fastify.addHook('onRequest', screenRequests(fastify, guard, isFirst))
  },
  { name: '@percentguard/fastify', fastify: '4.x || 5.x' },
)

function screenRequests(
  fastify: FastifyInstance,
  guard: Guard<FastifyRequest>,
  isFirst: boolean,
): onRequestHookHandler {
  return function percentGuardHook(request, reply, done) {
    const { raw, method } = request
    const routing = routingOf(raw)
    if (!routing) return done(setupError('this request was routed without being judged.'))
    const standIn = routing.standIn && !routing.replaying
    // A stand-in may have matched another route.
    const { config, url = '/' } = standIn ? NO_ROUTE : request.routeOptions
    const route = config?.percentGuard
    const policies = route === undefined ? guard.policies : guard.policies.forRoute(route, url)
    const sent = isFirst ? routing.sent : (raw.url as string)
    let verdict = isFirst ? routing.verdict : guard.policies.inspectLate(sent, sent, method)
    if (route) verdict = judgeForRoute(sent, verdict, route, policies, method)

    if (isFirst && routing.routed !== routing.sent)
      raw.url = verdict.action === 'rewrite' ? verdict.target : routing.sent
    const arrival = { req: raw, res: reply.raw, request, received: receivedOf(raw, routing.sent) }
    const visit = guard.admit(arrival, verdict, policies.policy)
    request.percentGuard = visit.report
    if (visit.refusal) return refuse(reply, visit.refusal, done)
    if (standIn) replay(fastify, routing, request, reply)
    visit.follow(done)
  }
}
