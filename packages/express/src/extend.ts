import { RequestState } from '@percentguard/core/internal'
import type { Request, Response } from 'express'
import { safeAttachment, safeRedirect } from './response.js'

/** The object on the prototype chain that owns `key`: `express.request` or `express.response`. */
function ownerOf(object: object, key: string): object {
  let owner = object
  while (key in Object(Object.getPrototypeOf(owner))) owner = Object.getPrototypeOf(owner)
  return owner
}

/**
 * Adds the helpers to Express's prototypes, once. Express gives each `req` and `res` a hidden class
 * of its own, so a property added for each request costs microseconds. The trade: an app without
 * the guard, in the same process, has them too; there `req.percentGuard` is `undefined`.
 */
export function extendExpress(req: Request, res: Response): void {
  Object.assign(ownerOf(res, 'redirect'), { safeRedirect, safeAttachment })
  Object.defineProperty(ownerOf(req, 'accepts'), 'percentGuard', {
    configurable: true,
    get(this: Request) {
      return RequestState.of(this)?.report
    },
    set(this: Request, value: unknown) {
      Object.defineProperty(this, 'percentGuard', { value, writable: true, configurable: true })
    },
  })
}
