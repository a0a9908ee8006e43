import { type Targets, withSameChange } from '@percentguard/core/internal'
import { read } from '@percentguard/node/internal'
import type { NextFunction, Request, RequestHandler, Response } from 'express'
import { type ExpressRouter, indexOfGuard, routerOf } from './layers.js'

/** What a mount has taken off the path. node-mocks-http has no mount, but gives `baseUrl` the whole URL. */
export function mountPathOf(req: Request): string {
  const baseUrl = read(req, 'baseUrl') ?? ''
  return baseUrl && baseUrl === req.url && baseUrl === req.originalUrl ? '' : baseUrl
}

/** Whether the app can be shown this spelling of its target. A router puts back what its mount took. */
export function canChangeSpelling(
  req: Request,
  target: string,
  middleware: RequestHandler,
): boolean {
  // Connect sets `originalUrl` too, and cuts hosts as Express does. A plain chain does neither.
  const keepsHost =
    req.url[0] !== '/' && req.originalUrl !== undefined && !routerAfter(req, middleware)
  return !keepsHost && target.startsWith(mountPathOf(req))
}

/** Shows the app the target that replaces `before`, and gives the function that runs the rest of it. */
export function rewritten(
  before: string,
  { target, received }: Targets,
  middleware: RequestHandler,
  req: Request,
  res: Response,
  next: NextFunction,
): () => void {
  const { url } = req
  // In a mount, `req.url` is only the rest of the target.
  setTarget(req, url === before ? target : withSameChange(url, before, target), received)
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
function routerAfter(req: Request, middleware: RequestHandler): ExpressRouter | undefined {
  const router = routerOf(req.app)
  const at = router ? indexOfGuard(router, middleware) : -1
  if (!router || at < 0) return undefined
  return Object.create(router, { stack: { value: router.stack.slice(at + 1) } })
}
