import type { Answer, GuardedRequest } from '@percentguard/core/internal'
import { checkResponse, guardedRequestOf, OF_THE_BODY } from '@percentguard/core/internal'
import { asSent, forRuntime } from './next.js'

export function responseOf({ status, headers, body }: Answer, request: Request): Response {
  const sent = headers.Location
    ? { ...headers, Location: forRuntime(headers.Location, request) }
    : headers
  // An empty string would bring a `Content-Type` with it.
  return new Response(body || null, { status, headers: sent })
}

/**
 * For `redirects.check`: what is to replace the app's response, if anything must. It is a new
 * response, because the headers of one from `Response.redirect()` or `fetch()` cannot be changed.
 */
export function replacementFor(response: Response, request: Request): Response | undefined {
  const location = response.headers.get('location')
  const sent = location === null ? [] : [asSent(location, request)]
  const change = checkResponse(guardedRequestOf(request) as GuardedRequest, response.status, sent)
  if (!change) return undefined
  const { answer } = change
  if (!answer) {
    const copy = new Response(response.body, response)
    copy.headers.set('location', forRuntime(change.location, request))
    return copy
  }
  // Frees what feeds the body. That fails if the app has locked the stream, which is then its own.
  response.body?.cancel().catch(() => {})
  const replacement = responseOf(answer, request)
  response.headers.forEach((value, name) => {
    if (name !== 'location' && !OF_THE_BODY.test(name)) replacement.headers.append(name, value)
  })
  return replacement
}
