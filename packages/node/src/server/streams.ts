// For a server that answers HTTP/2 streams in the `stream` event, with no `req` and `res`.
import type { IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import { checkResponse, type GuardedRequest } from '@percentguard/core/internal'
import { headerPairs } from '../head.js'
import type { RawRequest } from '../raw.js'

/** As much of a request as the guard reads. */
export function asRequest(headers: IncomingHttpHeaders): RawRequest {
  const request = {
    headers,
    method: headers[':method'],
    get url() {
      return headers[':path']
    },
    set url(target) {
      headers[':path'] = target
    },
  }
  return request as RawRequest
}

/** Each method that sends a head, and which of its arguments holds the headers. */
const SENDERS = { respond: 0, respondWithFD: 1, respondWithFile: 1 } as const

/** For `redirects.check`. It replaces a `Location` that must not go out. The body stays. */
export function watchStreamRedirects(stream: ServerHttp2Stream, guarded: GuardedRequest): void {
  for (const [name, at] of Object.entries(SENDERS)) {
    const send: (...args: unknown[]) => unknown = Reflect.get(stream, name)
    Reflect.set(stream, name, (...args: unknown[]) => {
      if (args[at]) args[at] = checked(args[at], guarded)
      return send.apply(stream, args)
    })
  }
}

function checked(headers: unknown, guarded: GuardedRequest) {
  const pairs = headerPairs(headers)
  const named = (name: string) => pairs.filter(([key]) => String(key).toLowerCase() === name)
  const locations = named('location')
  const sent = locations.flatMap(([, value]) => value ?? []).map(String)
  const change = checkResponse(guarded, Number(named(':status')[0]?.[1]), sent)
  if (!change) return headers
  const kept = [...pairs.filter((pair) => !locations.includes(pair)), ['location', change.location]]
  return Array.isArray(headers) ? kept.flat() : Object.fromEntries(kept)
}
