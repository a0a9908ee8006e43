// Next.js throws for a relative `Location` from its `proxy.js`. But there it turns an absolute one on
// the request's own origin back into a path, so no host reaches the visitor, whatever `Host` says.
// A route handler's response is sent as it is, so it gets none of this.
import { originOf } from './request.js'

const isInProxy = (request: Request) =>
  /^(?:\/src)?\/(?:proxy|middleware)$/.test(Reflect.get(request, 'sourcePage'))

/** A `Location` in the form that the runtime needs. */
export const forRuntime = (location: string, request: Request): string =>
  isInProxy(request) ? new URL(location, request.url).href : location

/** A `Location` of the app's, in the form in which the visitor will get it. */
export function asSent(location: string, request: Request): string {
  const origin = originOf(request.url)
  const isOwn = isInProxy(request) && location.startsWith(`${origin}/`)
  return isOwn ? location.slice(origin.length) : location
}
