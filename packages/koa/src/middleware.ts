import type { GuardOptions } from '@percentguard/node/internal'
import { Guard } from '@percentguard/node/internal'
import type { Context, Middleware } from 'koa'
import { refuse } from './refuse.js'
import { safeAttachment, safeRedirect } from './response.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Koa's `ctx`.
 * @example const options: PercentGuardOptions = { guardedPaths: ['/admin'] }
 */
export type PercentGuardOptions = GuardOptions<Context>

/**
 * Middleware that judges each request's percent-encoding. Install it first, at the root.
 * A rejection is thrown as a `PercentGuardError`.
 * @throws {TypeError} for a wrong option.
 * @example app.use(percentGuard({ guardedPaths: ['/admin'] }))
 */
export function percentGuard(options?: PercentGuardOptions): Middleware {
  const guard = new Guard(options)
  return function percentGuardMiddleware(ctx, next) {
    const { req, res } = ctx
    const arrival = { req, res, request: ctx, received: ctx.originalUrl }
    // koa-mount leaves `mountPath` behind it, but puts the URL back. `captures` is @koa/router's.
    const mounted =
      (ctx.mountPath !== undefined && req.url !== ctx.originalUrl) || ctx.captures !== undefined
    const visit = mounted ? guard.screenMounted(arrival) : guard.screen(arrival)
    ctx.percentGuard = visit.report
    // Once for each app: every `ctx` inherits from its context.
    if (!ctx.safeRedirect) Object.assign(ctx.app.context, { safeRedirect, safeAttachment })
    if (visit.refusal) return refuse(ctx, visit.refusal)
    if (!mounted && visit.target !== req.url)
      rewrite(ctx, visit.target, visit.repaired(ctx.originalUrl, 'rewrite'))
    return visit.follow(next)
  }
}

function rewrite(ctx: Context, target: string, originalUrl: string): void {
  ctx.url = target
  ctx.originalUrl = originalUrl
  // `ctx.href` and `ctx.URL` come from the request's own copy, and the second is cached.
  Object.assign(ctx.request, { originalUrl, memoizedURL: undefined })
}
