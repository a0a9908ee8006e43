// The routes of the @koa/router and koa-router instances in `app.middleware`. koa-mount and
// koa-compose keep theirs in a closure, so the guard does not see a router inside one of those.
import type { Match, Params, Routes } from '@percentguard/core/internal'
import { mayDifferInCase, patternOf, readMatch } from '@percentguard/core/internal'
import type { Context, Middleware } from 'koa'

export interface Layer {
  readonly path: unknown
  /** Empty for middleware that `router.use` has added. */
  readonly methods: readonly string[]
  readonly stack: Middleware[]
  readonly paramNames: readonly unknown[]
  captures(path: string): string[]
  params(path: string, captures: string[]): Params
}

interface KoaRouter {
  readonly stack: readonly Layer[]
  /** It runs only the last route that matches, or with `'specificity'` the one with the fewest parameters. */
  readonly opts?: { readonly exclusive?: boolean | string }
  match(path: string, method: string): { readonly path: readonly Layer[] }
  matchHost?(host: string): unknown
}

/** For each router, the layers that a path matches, for any method. */
function layersOf(ctx: Context, path: string): (readonly Layer[])[] {
  return ctx.app.middleware.map((middleware) => {
    const { router } = middleware as { router?: KoaRouter }
    if (typeof router?.match !== 'function' || router.matchHost?.(ctx.host) === false) return []
    const layers = router.match(path, ctx.method).path
    if (router.opts?.exclusive === 'specificity')
      return layers.toSorted((a, b) => a.paramNames.length - b.paramNames.length)
    return router.opts?.exclusive ? layers.toReversed() : layers
  })
}

/** An item of `app.middleware`, or a layer of a router in it. */
function readItem(item: object) {
  const { path, router } = item as { path?: unknown; router?: KoaRouter }
  return { pattern: patternOf(path), inner: Array.isArray(router?.stack) ? router : undefined }
}

export const routesOf = (ctx: Context): Routes => ({
  mayDifferInCase: (target) => mayDifferInCase<object>(target, ctx.app.middleware, readItem),
  matching: (path) => layersOf(ctx, path).flatMap((layers) => matchesOf(layers, path)),
})

function matchesOf(layers: readonly Layer[], path: string): Match[] {
  // A router's middleware runs only if one of its routes matches.
  const ofMiddleware = layers.some(({ methods }) => methods.length > 0) ? 'mount' : 'branch'
  return layers.map((layer) => {
    const isRoute = layer.methods.length > 0
    const params = layer.params(path, layer.captures(path))
    return {
      ...readMatch(patternOf(layer.path), params, path, isRoute),
      id: layer,
      kind: isRoute ? 'route' : ofMiddleware,
      handles: (method) => !isRoute || layer.methods.includes(method),
    }
  })
}
