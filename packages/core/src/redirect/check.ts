import { checkObject } from '../options/shape.js'
import { checkAllowList, checkOrigins, type Destination } from './allow-list.js'
import { judgeRedirect, type RedirectResult } from './judge.js'

/**
 * Where a redirect may lead, besides relative targets. The `Host` header is never trusted.
 * @example const options: RedirectOptions = { origin: 'https://app.example.com' }
 */
export interface RedirectOptions {
  /** This site: scheme, host and port. */
  readonly origin?: string | readonly string[] | undefined
  /**
   * Other origins; `https://*.example.com`, for any depth but not the apex; `https://shop-*.example.com`,
   * within that one label; `http://127.0.0.1:*`, for any loopback port; app schemes, such as `exampleapp:`.
   */
  readonly allow?: readonly string[] | undefined
}

const KEYS = ['origin', 'allow', 'fallback'] as const

function destinationsOf(options: unknown): Destination[] {
  const { origin, allow } = checkObject(options, 'options', KEYS)
  const destinations = checkOrigins(origin, 'origin')
  for (const destination of checkAllowList(allow, 'allow')) destinations.push(destination)
  return destinations
}

/**
 * Checks a redirect target from anywhere, and encodes it for a `Location` header. A missing or
 * repeated query parameter is a refusal, not a throw.
 * @throws {TypeError} for a wrong option.
 * @example
 * checkRedirect('/find?city=東京') // { ok: true, location: '/find?city=%E6%9D%B1%E4%BA%AC' }
 * checkRedirect('https://example.org') // { ok: false, reason: 'off-site' }
 */
export function checkRedirect(target: unknown, options?: RedirectOptions): RedirectResult {
  return judgeRedirect(target, destinationsOf(options))
}

/**
 * The `Location` for a target that passes `checkRedirect`, or else for `fallback`. That is checked
 * too, since it is often a `Referer`; if both are refused, the result is `/`.
 * @example safeRedirectTarget('//example.org', { fallback: '/home' }) // '/home'
 */
export function safeRedirectTarget(
  target: unknown,
  options?: RedirectOptions & { readonly fallback?: string | undefined },
): string {
  const destinations = destinationsOf(options)
  const result = judgeRedirect(target, destinations)
  const chosen = result.ok ? result : judgeRedirect(options?.fallback, destinations)
  return chosen.ok ? chosen.location : '/'
}
