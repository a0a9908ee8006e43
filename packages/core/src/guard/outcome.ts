import type { Targets } from '../decision/incoming.js'
import type { TakenValue } from '../paths/routes.js'
import type { PercentGuardError } from '../rules/error.js'

/** A whole response, which an adapter sends in its framework's own way. */
export interface Answer {
  readonly status: number
  readonly headers: Readonly<Record<string, string>>
  readonly body: string
}

/**
 * What ends a request. With `raise`, the app expects the error on its framework's error path. An
 * adapter that has no such path sends the answer in both cases. With `answered`, `onVerdict` has sent
 * a response of its own, and the adapter has only to stop.
 */
export type Refusal = { readonly answer: Answer; readonly answered?: boolean } & (
  | { readonly raise: true; readonly error: PercentGuardError }
  | { readonly raise: false; readonly error?: PercentGuardError }
)

/** All that an adapter has to do. With no field, the request goes on as it is. */
export interface Outcome {
  readonly refusal?: Refusal | undefined
  /** The targets that the app is to see in place of those that the guard was given. */
  readonly rewrite?: Targets | undefined
  /** The values in odd segments that pass only because a route takes them. */
  readonly takenByRoute?: readonly TakenValue[] | undefined
}

/** Headers that describe a body, and so must go when an answer takes its place. */
export const OF_THE_BODY =
  /^(?:content-(?:type|length|encoding|range|disposition|language)|transfer-encoding|accept-ranges|etag|last-modified)$/i

export const PASS: Outcome = Object.freeze({})

/** 308 keeps the method and body. `no-store`, because browsers would cache it past a policy change. */
export function redirectTo(location: string): Refusal {
  const headers = { Location: location, 'Cache-Control': 'no-store' }
  return { raise: false, answer: { status: 308, headers, body: '' } }
}
