import type { GuardOptions } from '@percentguard/core/internal'
import { NodeGuard } from '@percentguard/node/internal'
import type { Context, Middleware } from 'koa'
import { watchFiles } from './files.js'
import { refuse } from './refuse.js'
import { addHelpers } from './response.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Koa's `ctx`.
 * @example const options: PercentGuardOptions = { mode: 'report' }
 */
export type PercentGuardOptions = GuardOptions<Context>

/**
 * Middleware that judges each request's percent-encoding. Install it first, at the root.
 * A rejection is thrown as a `PercentGuardError`.
 * @throws {TypeError} for a wrong option.
 * @example app.use(percentGuard())
 */
export function percentGuard(options?: PercentGuardOptions): Middleware {
  const guard = new NodeGuard(options)
  return function percentGuardMiddleware(ctx, next) {
    const { req, res, originalUrl: received } = ctx
    // koa-mount leaves `mountPath` behind it, but puts the URL back. `captures` is @koa/router's.
    const isMounted =
      (ctx.mountPath !== undefined && req.url !== received) || ctx.captures !== undefined
    const position = isMounted ? 'mounted' : 'root'
    // Koa starts with a 404, so only its own flag tells whether the app has set one.
    const pendingStatus = () => Reflect.get(ctx.response, '_explicitStatus') && ctx.status
    const facts = { request: ctx, received, position, pendingStatus } as const
    const { state, refusal, rewrite } = guard.screenRequest(req, res, facts)
    ctx.percentGuard = state.report
    addHelpers(ctx, guard)
    if (refusal) return refuse(ctx, refusal)
    if (rewrite) applyRewrite(ctx, rewrite.target, rewrite.received)
    const { search } = state
    return state.runTraced(search ? () => watchFiles(ctx, search, next) : next)
  }
}

function applyRewrite(ctx: Context, target: string, originalUrl: string): void {
  ctx.url = target
  ctx.originalUrl = originalUrl
  // `ctx.href` and `ctx.URL` come from the request's own copy, and the second is cached.
  Object.assign(ctx.request, { originalUrl, memoizedURL: undefined })
}
