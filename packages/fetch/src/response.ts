import { type Answer, OF_THE_BODY, type RequestState } from '@percentguard/core/internal'

export function responseOf({ status, headers, body }: Answer): Response {
  // An empty string would bring a `Content-Type` with it.
  return new Response(body || null, { status, headers })
}

/**
 * For `redirects.check`: what is to replace the app's response, if anything must. It is a new
 * response, because the headers of one from `Response.redirect()` or `fetch()` cannot be changed.
 */
export function replacementFor(response: Response, state: RequestState): Response | undefined {
  const location = response.headers.get('location')
  const change = state.checkResponse(response.status, location === null ? [] : [location])
  if (!change) return undefined
  const { answer } = change
  if (!answer) {
    const copy = new Response(response.body, response)
    copy.headers.set('location', change.location)
    return copy
  }
  // Frees what feeds the body. That fails if the app has locked the stream, which is then its own.
  response.body?.cancel().catch(() => {})
  const replacement = responseOf(answer)
  response.headers.forEach((value, name) => {
    if (name !== 'location' && !OF_THE_BODY.test(name)) replacement.headers.append(name, value)
  })
  return replacement
}
