import type { GuardOptions } from '@percentguard/node/internal'
import { Guard } from '@percentguard/node/internal'
import type { IRoute, Request, RequestHandler } from 'express'
import { extendExpress } from './extend.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Express's `req`.
 * @example const options: PercentGuardOptions = { guardedPaths: ['/admin'] }
 */
export type PercentGuardOptions = GuardOptions<Request>

/**
 * Middleware that judges each request's percent-encoding. Install it first, at the root.
 * A rejection goes to `next` as a `PercentGuardError`.
 * @throws {TypeError} for a wrong option.
 * @example app.use(percentGuard({ guardedPaths: ['/admin'] }))
 */
export function percentGuard(options?: PercentGuardOptions): RequestHandler {
  const guard = new Guard(options)
  return function percentGuardMiddleware(req, res, next) {
    const arrival = { req, res, request: req, received: req.originalUrl }
    const mounted = Boolean(req.baseUrl) || isOnRoute(req, percentGuardMiddleware)
    const visit = mounted ? guard.screenMounted(arrival) : guard.screen(arrival)
    const { refusal, target } = visit
    if (!res.safeRedirect) extendExpress(req, res)
    const answer = refusal?.answer
    if (answer) return void res.status(answer.status).set(answer.headers).end(answer.body)
    if (refusal) return next(refusal.error)
    if (!mounted && target !== req.url)
      rewrite(req, target, visit.repaired(req.originalUrl, 'rewrite'))
    visit.follow(next)
  }
}

/** `req.route` alone would not do: it stays set after an earlier route has called `next`. */
function isOnRoute(req: Request, middleware: RequestHandler): boolean {
  const route: IRoute | undefined = req.route
  return route?.stack.some(({ handle }) => handle === middleware) ?? false
}

function rewrite(req: Request, target: string, originalUrl: string): void {
  req.url = target
  // serve-static builds its directory redirects from this copy.
  req.originalUrl = originalUrl
  // Express 4 has parsed the query already; in 5 it is a getter on the prototype.
  if (!Object.hasOwn(req, 'query')) return
  const parse: unknown = req.app.get('query parser fn')
  const at = target.indexOf('?')
  // Reflect, because an Express 5 app may have pinned a read-only query of its own.
  if (typeof parse === 'function' && at >= 0) Reflect.set(req, 'query', parse(target.slice(at + 1)))
}
