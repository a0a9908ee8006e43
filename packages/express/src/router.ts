// Express documents no way to ask its router what a path would match, so this reads its layers.
// test/express/router.test.ts pins what it assumes, on both majors.
import {
  type Match,
  type Role,
  type Router,
  readRoute,
  rolesByValues,
  splitPath,
} from '@percentguard/core/internal'
import type { NextFunction, Request, RequestHandler, Response } from 'express'

interface LayerMatch {
  readonly path?: string | undefined
  readonly params?: object | undefined
  /** The declared path that matched, from router 2.3 on. */
  readonly pattern?: unknown
}

/** Up to router 2.2, `match` gives a boolean and leaves the match on the layer. */
interface Layer extends LayerMatch {
  match(path: string): LayerMatch | boolean
  /** The name of the function that the app passed, even if a library has wrapped `handle` since. */
  readonly name: string
  readonly handle: { readonly length: number; readonly stack?: unknown }
  readonly route?: { readonly path: unknown; readonly methods: Record<string, boolean> }
}

export interface ExpressRouter {
  readonly stack: Layer[]
  handle(req: Request, res: Response, done: NextFunction): void
}

const isStack = (stack: unknown): stack is Layer[] =>
  Array.isArray(stack) && stack.every((layer) => typeof layer?.match === 'function')

/** The router of an Express app, if it is one and its router can be read. */
export function routerOf(app: unknown): ExpressRouter | undefined {
  // Express 4 throws when `router` is read, and has no `_router` until the app has a layer.
  const router = Object(app).lazyrouter ? Object(app)._router : Object(app).router
  return isStack(router?.stack) ? router : undefined
}

export const isGuardLayer = ({ name }: Layer): boolean => name === 'percentGuardMiddleware'

/** Where the guard stands among a router's layers, if it is there for every path. */
export const indexOfGuard = ({ stack }: ExpressRouter, isGuard: (layer: Layer) => boolean) =>
  stack.findIndex((layer) => isGuard(layer) && matchOf(layer, '/')?.path === '')

/** The routes of the app that has the guard, as they stand now. */
export function routesOf(req: Request, middleware: RequestHandler): Router {
  const router = routerOf(req.app)
  if (!router) return () => []
  // At the root of a sub-app, the router reads what follows that app's mount.
  const base = indexOfGuard(router, ({ handle }) => handle === middleware) < 0 ? '' : req.baseUrl
  const role: Role = base === req.app.path() ? 'text' : 'other'
  const above = base ? splitPath(base).map(() => role) : []
  return (path) =>
    path.startsWith(`${base}/`) ? matchesIn(router.stack, path.slice(base.length), '', above) : []
}

/** All of them, and not only the first: a handler may call `next`. */
function matchesIn(stack: Layer[], path: string, parent: string, above: readonly Role[]): Match[] {
  return stack.flatMap((layer, at): Match[] => {
    const { route, handle } = layer
    // A function with four parameters handles errors only.
    const match = (route || handle.length < 4) && matchOf(layer, path)
    if (!match) return []
    const id = `${parent}/${at}`
    if (route) {
      const { coversPrefix, roles } = readRoute(
        match.pattern ?? route.path,
        path,
        match.params ?? {},
      )
      const methods = Object.keys(route.methods).map((one) => one.replace('_', '').toUpperCase())
      return [{ id, methods, coversPrefix, roles: [...above, ...roles] }]
    }
    const matched = match.path ?? ''
    const rest = path.slice(matched.length)
    // A regular expression may match where Express takes no mount. Express 4 also ends one at a dot.
    if (!path.startsWith(matched) || !/^(?:[/.]|$)/.test(rest)) return []
    const mount = { id, methods: ['ALL'], coversPrefix: true, roles: [] }
    if (!isStack(handle.stack)) return [mount]
    const roles = [...above, ...rolesOfMount(match)]
    return [mount, ...matchesIn(handle.stack, rest || '/', id, roles)]
  })
}

/** Express keeps no text of a mount, so its fixed text is what it matched apart from parameters. */
function rolesOfMount({ path, params = {}, pattern }: LayerMatch): Role[] {
  if (!path) return []
  // A wildcard, or a group of a regular expression, is a list or has a number as its name.
  const isNamed = ([name, value]: [string, unknown]) => !/^\d/.test(name) && !Array.isArray(value)
  if (pattern instanceof RegExp || !Object.entries(params).every(isNamed))
    return splitPath(path).map(() => 'other')
  return rolesByValues(path, Object.values(params).filter(Boolean))
}

function matchOf(layer: Layer, path: string): LayerMatch | undefined {
  try {
    const match = layer.match(path)
    return match === true ? { path: layer.path, params: layer.params } : match || undefined
  } catch {
    // A bad escape in a parameter. Express answers that with a 400, so the layer is not skipped.
    return {}
  }
}
