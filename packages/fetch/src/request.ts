import { setupError } from '@percentguard/core/internal'

/** `new Request()` throws for these, and for a URL with credentials. Servers hand both on. */
const FORBIDDEN_METHODS = ['CONNECT', 'TRACE', 'TRACK']

export const originOf = (url: string): string => /^[^/?#]*\/\/[^/?#]*/.exec(url)?.[0] ?? ''

/**
 * Cuts the URL as text, as routers do. `new URL()` would resolve its dots, on a runtime that has left them.
 * A `#` stays in the target and is judged, as in the other adapters: no client sends a fragment.
 */
export function targetOf(request: Request): string {
  if (typeof request?.url !== 'string' || typeof request.headers?.get !== 'function') {
    throw setupError(
      'the first argument must be a Request, which in Hono is c.req.raw. Put the guard round the app, not in app.use: guard(request, (request) => app.fetch(request)).',
    )
  }
  return request.url.slice(originOf(request.url).length)
}

export const isUpgrade = ({ headers }: Request): boolean =>
  /websocket/i.test(headers.get('upgrade') ?? '')

export const canBeCopied = ({ url, method }: Request): boolean =>
  !originOf(url).includes('@') && !FORBIDDEN_METHODS.includes(method)

/**
 * Whether a copy would lose something. Bun and Deno upgrade only the `Request` that they made, Bun
 * knows the client's address by it, and that of Next.js has members of its own, such as `cookies`.
 */
const isIrreplaceable = (request: Request) =>
  isUpgrade(request) || 'Bun' in globalThis || 'nextUrl' in request

/** The same request for another target. Its body is handed on unread. */
export function withTarget<R extends Request>(request: R, target: string): R {
  // Joined as text, because `new URL('//a/b', base)` would take `a` for the host.
  const url = originOf(request.url) + target
  return isIrreplaceable(request)
    ? Object.defineProperty(request, 'url', { value: url, configurable: true })
    : (new Request(url, request) as R)
}
