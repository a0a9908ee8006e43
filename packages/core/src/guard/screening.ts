// What is kept on a request, so that a form or a redirect can later be judged by the same guards.
import { type Finding, NO_FINDINGS, type Verdict } from '../rules/finding.js'
import type { Guard } from './guard.js'
import type { Policies } from './policies.js'
import { setupError } from './setup-error.js'
import type { Trace } from './trace.js'
import type { RequestReport } from './types.js'

/** One guard's part in one request. It is the only object that a clean request costs. */
export interface Screening {
  readonly guard: Guard
  /** The framework's own objects. */
  readonly request: unknown
  readonly response: unknown
  /** The target as the client sent it. */
  readonly received: string
  /** The target as the app is to see it, with this guard's repair once that is made. */
  target: string
  /** The guard that the request met before this one. */
  readonly earlier: Screening | undefined
  /** Only the first screening has it, once something has asked for it. */
  state: RequestState | undefined
}

/** What all guards of a request share. */
export interface RequestState {
  /** The public part: `req.percentGuard`. */
  readonly report: { readonly received: string; findings: readonly Finding[] }
  /** Which listener has heard of what, so that a guard installed twice tells it once. */
  readonly told: { readonly listener: unknown; readonly verdict: Verdict }[]
  /** The `Location`s that a guard made, which no check needs to see again. */
  readonly approved: unknown[]
  trace?: Trace
}

// Registered, because one process may load both the ESM and the CommonJS build.
const SCREENING = Symbol.for('percentguard.screening')

type Holder = { [SCREENING]?: Screening }

/** The screening by the last guard that a request has met, if it has met any. */
export const screeningOf = (holder: object): Screening | undefined => (holder as Holder)[SCREENING]

/** Puts a screening on a request object, such as a copy that has a rewritten URL. */
export function keepScreening(holder: object, screening: Screening): void {
  ;(holder as Holder)[SCREENING] = screening
}

export function startScreening(
  guard: Guard,
  request: unknown,
  response: unknown,
  received: string,
  target: string,
): Screening {
  const holder = guard.adapter.holder(request)
  const earlier = screeningOf(holder)
  const screening = {
    guard,
    request,
    response,
    received: earlier?.received ?? received,
    target,
    earlier,
    state: undefined,
  }
  keepScreening(holder, screening)
  return screening
}

/** For a `caller` that cannot work without a guard. */
export function requireScreening(holder: object, caller: string): Screening {
  const screening = screeningOf(holder)
  if (screening) return screening
  throw setupError(`${caller} needs the guard. Install percentGuard first, at the root.`)
}

/** The screenings of a request up to this one, in the order in which it met their guards. */
export const allScreenings = (last: Screening): Screening[] =>
  last.earlier ? [...allScreenings(last.earlier), last] : [last]

export function stateOf(screening: Screening): RequestState {
  if (screening.earlier) return stateOf(screening.earlier)
  const { received } = screening
  screening.state ??= { report: { received, findings: NO_FINDINGS }, told: [], approved: [] }
  return screening.state
}

export function reportOf(holder: object): RequestReport | undefined {
  const screening = screeningOf(holder)
  return screening && stateOf(screening).report
}

/** The guard's policies, with the route's own rules if it has any. */
export function policiesOf({ guard, request }: Screening): Policies {
  const route = guard.adapter.route?.(request)
  return route ? guard.policies.forRoute(route) : guard.policies
}
