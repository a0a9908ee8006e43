import type { TargetVerdict } from '@percentguard/core'
import { type Guard, inspectUnrouted, isClean, splitTarget } from '@percentguard/core/internal'
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify'

const ROUTING = Symbol.for('percentguard.routing')

/** The route is not known yet, and may have rules of its own. */
const EVERY_RULE = -1

/** What the guard found before any hook ran. */
export interface Routing {
  /** The target as it came off the wire. */
  readonly received: string
  /** The same after `rewriteUrl`. The router may have been given its repair. */
  readonly target: string
  readonly verdict: TargetVerdict
  /** The router got another path, because it would have answered this one without any hook. */
  hasStandIn: boolean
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
 * That order is undocumented: a test pins it, and the `onRequest` hook fails closed without it.
 */
export function judgeBeforeRouting(fastify: FastifyInstance, guard: Guard): void {
  function deriveConstraint(req: Routed): undefined {
    if (req[ROUTING]?.isReplayed) return
    const target = req.url as string
    req[ROUTING] = isClean(guard.policies.config, target, EVERY_RULE)
      ? UNCHANGED
      : judge(req, target)
  }

  function judge(req: Routed, target: string): Routing {
    const received = receivedOf(req)
    const verdict = inspectUnrouted(guard.policies, received, target, req.method)
    let standIn: string | undefined
    if (verdict.code !== undefined || (target[0] !== '/' && target !== '*')) {
      const parts = splitTarget(verdict.action === 'rewrite' ? verdict.target : target)
      standIn = standInFor(fastify, req.method as HTTPMethods, parts?.path)
      // Never the absolute form: Fastify 4 routes `http://host?a=/admin` to `/admin`.
      req.url = standIn ?? `${parts?.path}${parts?.query}`
    }
    return { received, target, verdict, hasStandIn: standIn !== undefined, isReplayed: false }
  }

  fastify.addConstraintStrategy({
    name: 'percentGuard',
    mustMatchWhenDerived: true,
    deriveConstraint: deriveConstraint as () => never,
    storage: () => ({ get: () => null, set() {} }),
  })
}

/** A path that reaches the hooks, near enough to find the same error handler; or none if it does. */
function standInFor(fastify: FastifyInstance, method: HTTPMethods, path: string | undefined) {
  if (path === undefined) return '/'
  const decodable = isDecodable(path) ? path : path.replaceAll('%', '%25')
  // A match without a parsed query is the router's own refusal, of an overlong parameter.
  const match = fastify.findRoute({ method, url: decodable, constraints: {} })
  if (match && match.searchParams === undefined) return '/'
  return decodable === path ? undefined : decodable
}

function isDecodable(path: string): boolean {
  try {
    return decodeURI(path) !== undefined
  } catch {
    return false
  }
}

/** Routes a request again, under another URL. The hooks that have run so far will run once more. */
export function routeAgain(request: FastifyRequest, reply: FastifyReply, url: string): void {
  request.raw.url = url
  reply.hijack()
  request.server.routing(request.raw, reply.raw)
}

/** Routes a request that had a stand-in again as it was sent, for Fastify's own answer to it. */
export function replay(routing: Routing, request: FastifyRequest, reply: FastifyReply): void {
  const { received, target, verdict } = routing
  Object.assign(routing, { hasStandIn: false, isReplayed: true })
  // `rewriteUrl` runs again too, so it must get what it got before.
  routeAgain(request, reply, received === target ? verdict.target : received)
}
