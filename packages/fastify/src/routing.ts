import { isDeepStrictEqual } from 'node:util'
import {
  applyRules,
  firstBadEscape,
  type GuardConfig,
  isClean,
  NO_ROUTES,
  Scope,
  splitTarget,
} from '@percentguard/core/internal'
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify'
import { constraintsOf } from './router.js'

const ROUTING = Symbol.for('percentguard.routing')

/** The route is not known yet, and may have rules of its own. */
export const EVERY_RULE = -1

/** What the guard did to a request before any hook ran. */
export interface Routing {
  /** The target as it came off the wire. */
  readonly received: string
  /** The same after `rewriteUrl`. */
  readonly target: string
  /** The same with any repair by the rules. */
  readonly repaired: string
  /** What the router was given to read. */
  readonly routed: string
  /** The router got another path, because it would have answered this one without any hook. */
  isDiverted: boolean
  isReplayed: boolean
}

/** For a clean target, which costs no object. */
export const UNCHANGED = Object.freeze({}) as Routing

type RawRequest = FastifyRequest['raw']
type Routed = RawRequest & { [ROUTING]?: Routing; originalUrl?: string }

export const routingOf = (req: RawRequest): Routing | undefined => (req as Routed)[ROUTING]

/** `rewriteUrl` keeps the target as it came off the wire in `originalUrl`. */
export const receivedOf = (req: RawRequest): string =>
  (req as Routed).originalUrl ?? (req.url as string)

/**
 * Fastify routes before any hook runs, and a plugin cannot set `rewriteUrl`. But the router derives
 * its constraints before it reads `req.url`, so a strategy that constrains nothing gets in first.
 * That order is undocumented. A test pins it, and the `onRequest` hook answers 500 if the strategy has
 * not run, or if `wasRoutedUnrepaired` shows that it ran too late.
 */
export function repairBeforeRouting(fastify: FastifyInstance, config: GuardConfig): void {
  function deriveConstraint(req: Routed): undefined {
    if (req[ROUTING]?.isReplayed) return
    const target = req.url as string
    req[ROUTING] = isClean(config, target, EVERY_RULE) ? UNCHANGED : repair(req, target)
  }

  function repair(req: Routed, target: string): Routing {
    const received = receivedOf(req)
    const method = req.method as HTTPMethods
    const request = { method, received, target, routes: NO_ROUTES }
    const ruled = applyRules(new Scope(config, target), request)
    const repaired = ruled.verdict?.action === 'rewrite' ? ruled.target : target
    let routable: string | undefined
    if (ruled.verdict?.code !== undefined || (target[0] !== '/' && target !== '*')) {
      const parts = splitTarget(repaired)
      routable = routablePath(fastify, method, parts?.path)
      // Never the absolute form: Fastify 4 routes `http://host?a=/admin` to `/admin`.
      req.url = routable ?? `${parts?.path}${parts?.query}`
    }
    const isDiverted = routable !== undefined
    return { received, target, repaired, routed: req.url as string, isDiverted, isReplayed: false }
  }

  fastify.addConstraintStrategy({
    name: 'percentGuard',
    mustMatchWhenDerived: true,
    deriveConstraint: deriveConstraint as () => never,
    storage: () => ({ get: () => null, set() {} }),
  })
}

/**
 * Whether the route has the values of the `target` as it was sent, although the router was to read
 * `routed`, which gives others. For `/s?q=%41%`, that is `%41%` in place of `A%`.
 */
export function wasRoutedUnrepaired(request: FastifyRequest, routing: Routing): boolean {
  const { target, routed, isDiverted, isReplayed } = routing
  if (routed === target || isDiverted || isReplayed) return false
  const method = request.method as HTTPMethods
  const [ofSent, ofRepaired] = [target, routed].map((url) => {
    const found = request.server.findRoute({ method, url, constraints: constraintsOf(request) })
    return [found?.params, found?.searchParams]
  })
  const got = [request.params, request.query]
  return isDeepStrictEqual(got, ofSent) && !isDeepStrictEqual(got, ofRepaired)
}

/** A path that reaches the hooks, near enough to find the same error handler; or none if it does. */
function routablePath(fastify: FastifyInstance, method: HTTPMethods, path: string | undefined) {
  if (path === undefined) return '/'
  const decodable = firstBadEscape(path) < 0 ? path : path.replaceAll('%', '%25')
  // A match without a parsed query is the router's own refusal, of an overlong parameter.
  const match = fastify.findRoute({ method, url: decodable, constraints: {} })
  if (match && match.searchParams === undefined) return '/'
  return decodable === path ? undefined : decodable
}

/** Routes a request again, under another URL. The hooks that have run so far will run once more. */
export function routeAgain(request: FastifyRequest, reply: FastifyReply, url: string): void {
  request.raw.url = url
  reply.hijack()
  request.server.routing(request.raw, reply.raw)
}

/** Routes a request that was diverted again as it was sent, for Fastify's own answer to it. */
export function replay(routing: Routing, request: FastifyRequest, reply: FastifyReply): void {
  const { received, target, repaired } = routing
  Object.assign(routing, { isDiverted: false, isReplayed: true })
  // `rewriteUrl` runs again too, so it must get what it got before.
  routeAgain(request, reply, received === target ? repaired : received)
}
