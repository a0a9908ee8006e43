import type { GuardOptions, Refusal } from '@percentguard/core/internal'
import { NodeGuard, sendOnResponse } from '@percentguard/node/internal'
import type { IRoute, NextFunction, Request, RequestHandler, Response } from 'express'
import { extendExpress } from './extend.js'
import { askRouter } from './router.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Express's `req`.
 * @example const options: PercentGuardOptions = { mode: 'report' }
 */
export type PercentGuardOptions = GuardOptions<Request>

/**
 * Middleware that judges each request's percent-encoding. Install it first, at the root.
 * A rejection goes to `next` as a `PercentGuardError`.
 * @throws {TypeError} for a wrong option.
 * @example app.use(percentGuard())
 */
export function percentGuard(options?: PercentGuardOptions): RequestHandler {
  const guard = new NodeGuard(options)
  return function percentGuardMiddleware(req, res, next) {
    const facts = factsOf(req, percentGuardMiddleware)
    const { state, refusal, rewrite } = guard.screenRequest(req, res, facts)
    extendExpress(req, res, guard)
    if (refusal) return refuse(res, refusal, next)
    if (rewrite) applyRewrite(req, rewrite.target, rewrite.received)
    const disguise = state.search && askRouter(state.search, req, guard, percentGuardMiddleware)
    if (disguise) return refuse(res, disguise, next)
    state.runTraced(next)
  }
}

function refuse(res: Response, refusal: Refusal, next: NextFunction): void {
  if (refusal.raise) next(refusal.error)
  else if (!refusal.answered) sendOnResponse(res, refusal.answer)
}

/** Only Node's own members are sure to be there: the app may be Connect, or a plain chain. */
function factsOf(req: Request, middleware: RequestHandler) {
  const { url, originalUrl: received = url } = req
  // @fastify/express decodes `req.url` before any middleware runs. Only the original can be judged.
  const isDecoded = url !== received && !req.baseUrl && isDecodeOf(url, received)
  const isMounted = isDecoded || Boolean(req.baseUrl) || isOnRoute(req, middleware)
  const target = isDecoded ? received : url
  return { request: req, received, target, position: isMounted ? 'mounted' : 'root' } as const
}

function isDecodeOf(url: string, received: string): boolean {
  try {
    return url === decodeURI(received)
  } catch {
    return false
  }
}

/** `req.route` alone would not do: it stays set after an earlier route has called `next`. */
function isOnRoute(req: Request, middleware: RequestHandler): boolean {
  const route: IRoute | undefined = req.route
  return route?.stack?.some(({ handle }) => handle === middleware) ?? false
}

function applyRewrite(req: Request, target: string, originalUrl: string): void {
  req.url = target
  // serve-static builds its directory redirects from this copy.
  req.originalUrl = originalUrl
  // Express 4 has parsed the query already; in 5 it is a getter on the prototype.
  if (!Object.hasOwn(req, 'query')) return
  const parse: unknown = req.app?.get?.('query parser fn')
  const at = target.indexOf('?')
  // Reflect, because an Express 5 app may have pinned a read-only query of its own.
  if (typeof parse === 'function' && at >= 0) Reflect.set(req, 'query', parse(target.slice(at + 1)))
}
