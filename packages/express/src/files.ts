import { decode, type TakenValue } from '@percentguard/core/internal'
import type { Request } from 'express'
import type { Layer } from './layers.js'

/**
 * Whether the app is now in a route that has taken this value. `req.route` alone would not do: it
 * stays set after a route has called `next`. But `req.params` is set anew for each layer. A mount's
 * own parameter may have the same value, so those do not count.
 */
export function isRouteAnswering(
  req: Request,
  { at, value }: TakenValue,
  taken: readonly TakenValue[],
): boolean {
  const { baseUrl = '', params = {} } = req
  const mounted = baseUrl.split('/').slice(1)
  if (at < mounted.length) return true
  // A wildcard has a number as its name, or a list as its value.
  const named = Object.entries(params).filter(
    ([name, given]) => given === value && !/^\d/.test(name),
  )
  return (
    taken.some((one) => one.at === at && (one.route as Layer).route === req.route) &&
    named.length > mounted.filter((one) => decode(one).includes(value)).length
  )
}
