// Next.js throws for a relative `Location` from its `proxy.js`. But there it turns an absolute one on
// the request's own origin back into a path, so no host reaches the visitor, whatever `Host` says.
// A route handler's response is sent as it is, so it gets none of this.
import type { Targets } from '@percentguard/core/internal'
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

interface NextUrl extends Pick<URL, 'href' | 'origin' | 'pathname' | 'search'> {
  readonly basePath: string
  readonly locale?: string
  readonly defaultLocale?: string
  clone(): NextUrl
}

/** In `proxy.js`, the app reads a target without `basePath` and the locale, so the guard does too. */
export function targetsInProxy(request: Request): Targets | undefined {
  if (!('nextUrl' in request) || !isInProxy(request)) return undefined
  const url = (request.nextUrl as NextUrl).clone()
  const locale = url.locale && url.locale !== url.defaultLocale ? `/${url.locale}` : ''
  // With both, Next.js 16 leaves them in `pathname` until the URL is parsed again.
  if (!url.basePath && locale) url.href = url.origin + url.pathname + url.search
  const target = url.pathname + url.search
  return url.basePath || locale ? { received: url.basePath + locale + target, target } : undefined
}
