import { defineReport, type NodeGuard, read } from '@percentguard/node/internal'
import type { Request, Response } from 'express'
import { helpers } from './response.js'

/**
 * The object on the prototype chain that owns `key`: `express.request` or `express.response`. In a
 * chain without Express, such as Connect's, it is the object itself.
 */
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
export function extendExpress(req: Request, res: Response, guard: NodeGuard): void {
  if (read(res, 'safeRedirect') === helpers.safeRedirect) return
  guard.addHelpers(
    helpers,
    (name) => Reflect.get(res, name),
    (name, helper) => Reflect.set(ownerOf(res, 'redirect'), name, helper),
  )
  if (!('percentGuard' in req)) defineReport(ownerOf(req, 'accepts'), (self) => self)
}
