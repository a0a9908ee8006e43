import type { TargetVerdict } from '@percentguard/core'
import { type Guard, splitTarget } from '@percentguard/core/internal'
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify'

const ROUTING = Symbol.for('percentguard.routing')

/** What happened to a request before any hook ran. */
export interface Routing {
  /** The target as it came off the wire. */
  readonly received: string
  /** The same after `rewriteUrl`. */
  readonly sent: string
  readonly preview: TargetVerdict
  /** Whether the router was given another URL than `sent`. */
  readonly changed: boolean
  /** The router got another path, because it would have answered this one without any hook. */
  readonly standIn: boolean
  replaying: boolean
}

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
    if (req[ROUTING]?.replaying) return
    const sent = req.url as string
    const received = receivedOf(req)
    const preview = guard.preview(sent, req.method, received)
    let standIn: string | undefined
    if (preview.code !== undefined || (sent[0] !== '/' && sent !== '*')) {
      const parts = splitTarget(preview.action === 'rewrite' ? preview.target : sent)
      standIn = standInFor(fastify, req.method as HTTPMethods, parts?.path)
      // Never the absolute form: Fastify 4 routes `http://host?a=/admin` to `/admin`.
      req.url = standIn ?? `${parts?.path}${parts?.query}`
    }
    const changed = req.url !== sent
    req[ROUTING] = {
      received,
      sent,
      preview,
      changed,
      standIn: standIn !== undefined,
      replaying: false,
    }
  }
  fastify.addConstraintStrategy({
    name: 'percentGuard',
    mustMatchWhenDerived: true,
    deriveConstraint: deriveConstraint as () => never,
    storage: () => ({ get: () => null, set() {} }),
  })
}

/** The URL for hooks and handlers, where the router was given another than was sent. */
export function urlForHooks({ sent, preview }: Routing, guard: Guard): string {
  return withoutHost(preview.action === 'rewrite' ? preview.target : sent, guard)
}

/** A hook that tests `request.url` would miss `http://host/admin`, so that loses its host. */
export function withoutHost(target: string, guard: Guard): string {
  const parts = target[0] !== '/' && guard.stopsDisguisesIn(target) && splitTarget(target)
  return parts ? parts.path + parts.query : target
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
  const { received, sent, preview } = routing
  routing.replaying = true
  // `rewriteUrl` runs again too, so it must get what it got before.
  routeAgain(request, reply, received === sent ? preview.target : received)
}
