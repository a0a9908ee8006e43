import { type IncomingRequest, setupError } from '@percentguard/core/internal'

/** `new Request()` throws for these, and for a URL with credentials. Servers hand both on. */
const FORBIDDEN_METHODS = ['CONNECT', 'TRACE', 'TRACK']

const originOf = (url: string) => /^[^/?#]*\/\/[^/?#]*/.exec(url)?.[0] ?? ''

/**
 * Cuts the URL as text, as routers do. `new URL()` would respell it on a runtime that has not.
 * A `#` stays in the target and is judged, as in the other adapters: no client sends a fragment.
 */
export function incomingOf(request: Request): IncomingRequest {
  if (typeof request?.url !== 'string' || typeof request.headers?.get !== 'function') {
    throw setupError(
      'the first argument must be a Request, which in Hono is c.req.raw. Put the guard round the app, not in app.use: guard(request, (request) => app.fetch(request)).',
    )
  }
  const { url, method, headers } = request
  const origin = originOf(url)
  const target = url.slice(origin.length)
  return {
    raw: request,
    request,
    method,
    received: target,
    target,
    isUpgrade: /websocket/i.test(headers.get('upgrade') ?? ''),
    // A rewrite needs a new `Request`. Without one it becomes a redirect, as it does after routing.
    isRouted: origin.includes('@') || FORBIDDEN_METHODS.includes(method),
    header: (name) => headers.get(name) ?? undefined,
  }
}

/** The same request for another target. Its body is handed on unread. */
export function withTarget(request: Request, target: string): Request {
  // Joined as text, because `new URL('//a/b', base)` would take `a` for the host.
  return new Request(originOf(request.url) + target, request)
}
