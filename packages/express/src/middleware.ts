import {
  type GuardOptions,
  type Refusal,
  type Screening,
  screeningOf,
} from '@percentguard/core/internal'
import { announceAdapter, isAnswered, NodeGuard, sendOnResponse } from '@percentguard/node/internal'
import type { IRoute, NextFunction, Request, RequestHandler, Response } from 'express'
import { inOneLine } from './error.js'
import { extendExpress } from './extend.js'
import { watchFiles } from './files.js'
import { rewritten, routerAfter } from './rewrite.js'
import { indexOfGuard, isGuardLayer, routerOf, routesOf } from './router.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Express's `req`.
 * @example const options: PercentGuardOptions = { mode: 'report' }
 */
export type PercentGuardOptions = GuardOptions<Request>

const ROUTED = { isRouted: true }

/**
 * Middleware that judges each request's percent-encoding. Install it first, at the root.
 * A rejection goes to `next` as a `PercentGuardError`.
 * @throws {TypeError} for a wrong option.
 * @example app.use(percentGuard())
 */
export function percentGuard(options?: PercentGuardOptions): RequestHandler {
  const guard = new NodeGuard<Request, Response>(options, {
    holder: (req) => req,
    responseMark: isAnswered,
    router: (req) => routesOf(req, percentGuardMiddleware),
    // Connect sets `originalUrl` too, and cuts hosts as Express does. A plain chain does neither.
    keepsHost: (req) => req.originalUrl !== undefined && !routerAfter(req, percentGuardMiddleware),
  })
  announceAdapter(recogniseApp)

  // Only Node's own members are sure to be there: the app may be Connect, or a plain chain.
  function percentGuardMiddleware(req: Request, res: Response, next: NextFunction): void {
    const { url, baseUrl, originalUrl: received = url } = req
    // @fastify/express decodes `req.url` before any middleware runs. Only the original can be judged.
    const isDecoded = url !== received && !baseUrl && isDecodeOf(url, received)
    const isMounted = isDecoded || Boolean(baseUrl) || isOnRoute(req, percentGuardMiddleware)
    if (isMounted) guard.warnOfMount(req)
    guard.watchRedirects(req, res)
    extendExpress(req, res, guard)
    const target = isDecoded ? received : url
    const outcome = guard.screen(req, res, received, target, isMounted ? ROUTED : undefined)
    const { refusal, rewrite, takenByRoute } = outcome
    if (takenByRoute) watchFiles(screeningOf(req) as Screening, takenByRoute, req, res)
    if (refusal) refuse(res, refusal, next)
    else
      guard.proceed(
        req,
        rewrite ? rewritten(rewrite, percentGuardMiddleware, req, res, next) : next,
      )
  }
  return percentGuardMiddleware
}

function recogniseApp(listener: object) {
  const router = routerOf(listener)
  return router && indexOfGuard(router, isGuardLayer) >= 0 ? 'sure' : undefined
}

function refuse(res: Response, refusal: Refusal, next: NextFunction): void {
  if (refusal.raise) next(inOneLine(refusal.error))
  else if (!refusal.answered) sendOnResponse(res, refusal.answer)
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
