import { type Rewrite, splitTarget } from '@percentguard/core/internal'
import type { NextFunction, Request, RequestHandler, Response } from 'express'
import { type ExpressRouter, indexOfGuard, isGuardLayer, routerOf } from './router.js'

/** Shows the app the repaired target, and gives the function that runs the rest of the app. */
export function rewritten(
  { target, received }: Rewrite,
  middleware: RequestHandler,
  req: Request,
  res: Response,
  next: NextFunction,
): () => void {
  const { url } = req
  // In a sub-app, `req.url` is only the rest of the target, and only its host is ever repaired.
  const rest = req.baseUrl && splitTarget(url)
  setTarget(req, rest ? rest.path + rest.query : target, received)
  const router = url[0] !== '/' && req.url[0] === '/' && routerAfter(req, middleware)
  if (!router) return next
  return () =>
    router.handle(req, res, (error?: unknown) => {
      // The router that `next` belongs to has no more to do.
      req.url = url
      next(error || 'router')
    })
}

function setTarget(req: Request, target: string, originalUrl: string): void {
  req.url = target
  // serve-static builds its directory redirects from this copy.
  req.originalUrl = originalUrl
  // Express 4 has parsed the query already; in 5 it is a getter on the prototype.
  if (!Object.hasOwn(req, 'query')) return
  const parse: unknown = req.app?.get?.('query parser fn')
  const at = target.indexOf('?')
  // Reflect, because an Express 5 app may have pinned a read-only query of its own.
  if (typeof parse === 'function' && at >= 0) Reflect.set(req, 'query', parse(target.slice(at + 1)))
}

/**
 * A router reads the host of `http://host/a` before any middleware runs, and cuts that many
 * characters again at each mount. So once the host is gone, the request must enter the layers after
 * the guard afresh. This gives a router of those layers, if there can be one.
 */
export function routerAfter(req: Request, middleware: RequestHandler): ExpressRouter | undefined {
  const router = routerOf(req.app)
  if (!router) return undefined
  // If a library has wrapped the layers, the first one with the guard's name is the one to go by.
  const own = indexOfGuard(router, ({ handle }) => handle === middleware)
  const at = own < 0 && !req.baseUrl ? indexOfGuard(router, isGuardLayer) : own
  if (at < 0) return undefined
  return Object.create(router, { stack: { value: router.stack.slice(at + 1) } })
}
