import type { IncomingRequest } from '@percentguard/core/internal'

const originOf = (url: string) => /^[^/?#]*\/\/[^/?#]*/.exec(url)?.[0] ?? ''

/**
 * Cuts the URL as text, as routers do. `new URL()` would respell it on a runtime that has not.
 * A `#` stays in the target and is judged, as in the other adapters: no client sends a fragment.
 */
export function incomingOf(request: Request): IncomingRequest {
  const { url, method, headers } = request
  const target = url.slice(originOf(url).length)
  return {
    raw: request,
    request,
    method,
    received: target,
    target,
    isUpgrade: /websocket/i.test(headers.get('upgrade') ?? ''),
    isRouted: false,
    header: (name) => headers.get(name) ?? undefined,
  }
}

/** The same request for another target. Its body is handed on unread. */
export function withTarget(request: Request, target: string): Request {
  // Joined as text, because `new URL('//a/b', base)` would take `a` for the host.
  return new Request(originOf(request.url) + target, request)
}
