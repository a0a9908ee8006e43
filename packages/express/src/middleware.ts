import type { GuardOptions, Refusal } from '@percentguard/core/internal'
import {
  closeOnFileFromStaticServer,
  isAnswered,
  NodeGuard,
  read,
  refuseRoutes,
  sendOnResponse,
} from '@percentguard/node/internal'
import type { IRoute, NextFunction, Request, RequestHandler, Response } from 'express'
import { inOneLine } from './error.js'
import { extendExpress } from './extend.js'
import { isRouteAnswering } from './files.js'
import { canChangeSpelling, mountPathOf, rewritten } from './rewrite.js'
import { routesOf } from './router.js'
import { problemsOfSetUp } from './set-up.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Express's `req`.
 * @example const options: PercentGuardOptions = { mode: 'report' }
 */
export type PercentGuardOptions = GuardOptions<Request>

/**
 * Middleware that judges each request's percent-encoding. Install it first, at the root.
 * It answers a refusal itself, unless `respond` is `false`.
 * @throws {TypeError} for a wrong option.
 * @example app.use(percentGuard())
 */
export function percentGuard(options?: PercentGuardOptions): RequestHandler {
  const guard: NodeGuard<Request, Response> = new NodeGuard(options, {
    rawRequestOf: (req) => req,
    cookie: (req) => read(req, 'headers').cookie,
    responseMark: isAnswered,
    routes: (req) =>
      routesOf(req, percentGuardMiddleware, (problem) => guard.reporter.warnOnce(problem)),
  })
  refuseRoutes(options)
  let hasSeenSetUp = false

  // Only Node's own members are sure to be there: the app may be Connect, or a plain chain.
  function percentGuardMiddleware(req: Request, res: Response, next: NextFunction): void {
    const url = read(req, 'url')
    const baseUrl = mountPathOf(req)
    const received = read(req, 'originalUrl') ?? url
    // @fastify/express decodes `req.url` before any middleware runs. Only the original can be judged.
    const isDecoded = url !== received && !baseUrl && isDecodeOf(url, received)
    const isMounted = isDecoded || Boolean(baseUrl) || isOnRoute(req, percentGuardMiddleware)
    if (!hasSeenSetUp && !isMounted) {
      hasSeenSetUp = true
      for (const problem of problemsOfSetUp(req, res, percentGuardMiddleware))
        guard.reporter.warnOnce(problem)
    }
    guard.watchRedirects(req, res)
    extendExpress(req, res, guard)
    const canShow = (target: string) =>
      !isDecoded && canChangeSpelling(req, target, percentGuardMiddleware)
    const guarded = isMounted
      ? guard.receiveMounted(req, res, received, url, canShow)
      : guard.receive(req, res, received, url, { canChangeSpelling: canShow })
    const before = guarded.target
    const { refusal, rewrite, takenByRoute } = guarded.admit()
    if (takenByRoute)
      closeOnFileFromStaticServer(guarded, takenByRoute, res, (value) =>
        isRouteAnswering(req, value, takenByRoute),
      )
    if (refusal) refuse(res, refusal, next)
    else
      guarded.proceed(
        rewrite ? rewritten(before, rewrite, percentGuardMiddleware, req, res, next) : next,
      )
  }
  // By this property the guard finds its own layer, even if a library has wrapped the function.
  return Object.assign(percentGuardMiddleware, { percentGuard: percentGuardMiddleware })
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
  const route: IRoute | undefined = read(req, 'route')
  return route?.stack?.some(({ handle }) => handle === middleware) ?? false
}
