import {
  type GuardOptions,
  type Rewrite,
  type Screening,
  screeningOf,
} from '@percentguard/core/internal'
import { announceAdapter, isAnswered, NodeGuard } from '@percentguard/node/internal'
import type { Context, Middleware } from 'koa'
import { watchFiles } from './files.js'
import { refuse } from './refuse.js'
import { extendKoa } from './response.js'
import { matchesOf } from './router.js'

/**
 * The options of `percentGuard`. `onVerdict` gets Koa's `ctx`.
 * @example const options: PercentGuardOptions = { mode: 'report' }
 */
export type PercentGuardOptions = GuardOptions<Context>

const ROUTED = { isRouted: true }

/**
 * Middleware that judges each request's percent-encoding. Install it first, at the root.
 * A rejection is thrown as a `PercentGuardError`.
 * @throws {TypeError} for a wrong option.
 * @example app.use(percentGuard())
 */
export function percentGuard(options?: PercentGuardOptions): Middleware {
  const guard = new NodeGuard<Context, Context>(options, {
    holder: (ctx) => ctx.req,
    // Koa starts with a 404, so only its own flag tells whether the app has set a status.
    responseMark: (ctx) =>
      isAnswered(ctx.res) || (Reflect.get(ctx.response, '_explicitStatus') && ctx.status),
    router: (ctx) => (path) => matchesOf(ctx, path),
    keepsHost: isMounted,
  })
  announceAdapter(recogniseApp)

  return function percentGuardMiddleware(ctx, next) {
    const { req, originalUrl } = ctx
    const placement = isMounted(ctx) ? ROUTED : undefined
    if (placement) guard.warnOfMount(req)
    guard.watchRedirects(req, ctx.res)
    extendKoa(ctx, guard)
    const outcome = guard.screen(ctx, ctx, originalUrl, req.url as string, placement)
    const { refusal, rewrite, takenByRoute } = outcome
    if (refusal) return refuse(ctx, refusal)
    if (rewrite) applyRewrite(ctx, rewrite)
    if (!takenByRoute) return guard.proceed(req, next)
    return guard.proceed(req, () =>
      watchFiles(screeningOf(req) as Screening, takenByRoute, ctx, next),
    )
  }
}

/** koa-mount leaves `mountPath` behind it, but puts the URL back. `captures` is @koa/router's. */
const isMounted = (ctx: Context) =>
  (ctx.mountPath !== undefined && ctx.req.url !== ctx.originalUrl) || ctx.captures !== undefined

/** What `app.callback()` gives has this name, and nothing that leads back to the app. */
const recogniseApp = (listener: object) =>
  Reflect.get(listener, 'name') === 'handleRequest' ? 'likely' : undefined

function applyRewrite(ctx: Context, { target, received: originalUrl }: Rewrite): void {
  ctx.url = target
  ctx.originalUrl = originalUrl
  // `ctx.href` and `ctx.URL` come from the request's own copy, and the second is cached.
  Object.assign(ctx.request, { originalUrl, memoizedURL: undefined })
}
