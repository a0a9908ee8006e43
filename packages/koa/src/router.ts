// The routes of the @koa/router and koa-router instances in `app.middleware`. koa-mount and
// koa-compose keep theirs in a closure, so a router inside one of those takes no segment.
import { type Match, readRoute } from '@percentguard/core/internal'
import type { Context, Middleware } from 'koa'

export interface Layer {
  readonly path: unknown
  /** Empty for middleware that `router.use` has added. */
  readonly methods: readonly string[]
  readonly stack: Middleware[]
  captures(path: string): string[]
  params(path: string, captures: string[]): object
}

interface KoaRouter {
  match(path: string, method: string): { readonly path: readonly Layer[] }
  matchHost?(host: string): unknown
}

/** The layers that a path matches, for any method. */
export function layersOf(ctx: Context, path: string): Layer[] {
  return ctx.app.middleware.flatMap((middleware) => {
    const { router } = middleware as { router?: KoaRouter }
    if (typeof router?.match !== 'function' || router.matchHost?.(ctx.host) === false) return []
    return router.match(path, ctx.method).path
  })
}

export function matchesOf(ctx: Context, path: string): Match[] {
  return layersOf(ctx, path).map((layer) => {
    const { methods } = layer
    if (methods.length === 0) return { id: layer, methods: ['ALL'], coversPrefix: true, roles: [] }
    const params = layer.params(path, layer.captures(path))
    return { id: layer, methods, ...readRoute(layer.path, path, params) }
  })
}
