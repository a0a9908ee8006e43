import type { GuardOptions, Targets } from '@percentguard/core/internal'
import { isAnswered, NodeGuard, refuseRoutes } from '@percentguard/node/internal'
import type { Context, Middleware } from 'koa'
import { refuseFileFromStaticServer } from './files.js'
import { refuse } from './refuse.js'
import { extendKoa } from './response.js'
import { routesOf } from './router.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Koa's `ctx`.
 * @example const options: PercentGuardOptions = { mode: 'report' }
 */
export type PercentGuardOptions = GuardOptions<Context>

/**
 * Middleware that judges each request's percent-encoding. Install it first, at the root.
 * It answers a refusal itself, unless `respond` is `false`.
 * @throws {TypeError} for a wrong option.
 * @example app.use(percentGuard())
 */
export function percentGuard(options?: PercentGuardOptions): Middleware {
  const guard = new NodeGuard<Context, Context>(options, {
    rawRequestOf: (ctx) => ctx.req,
    // Koa starts with a 404, so only its own flag tells whether the app has set a status.
    responseMark: (ctx) =>
      isAnswered(ctx.res) || (Reflect.get(ctx.response, '_explicitStatus') && ctx.status),
    routes: routesOf,
  })
  refuseRoutes(options)

  return function percentGuardMiddleware(ctx, next) {
    const { req, originalUrl } = ctx
    guard.watchRedirects(req, ctx.res)
    extendKoa(ctx, guard)
    const guarded = isMounted(ctx)
      ? guard.receiveMounted(ctx, ctx, originalUrl, req.url as string, () => false)
      : guard.receive(ctx, ctx, originalUrl, req.url as string)
    const { refusal, rewrite, takenByRoute } = guarded.admit()
    if (refusal) return refuse(ctx, refusal)
    if (rewrite) applyRewrite(ctx, rewrite)
    if (!takenByRoute) return guarded.proceed(next)
    return guarded.proceed(() => refuseFileFromStaticServer(guarded, takenByRoute, ctx, next))
  }
}

/** koa-mount leaves `mountPath` behind it, but puts the URL back. `captures` is @koa/router's. */
const isMounted = (ctx: Context) =>
  (ctx.mountPath !== undefined && ctx.req.url !== ctx.originalUrl) || ctx.captures !== undefined

function applyRewrite(ctx: Context, { target, received: originalUrl }: Targets): void {
  ctx.url = target
  ctx.originalUrl = originalUrl
  // `ctx.href` and `ctx.URL` come from the request's own copy, and the second is cached.
  Object.assign(ctx.request, { originalUrl, memoizedURL: undefined })
}
