// The redirects that an app sends: `safeRedirect`, and the check of all others.

import type { GuardedRequest } from '../guard/guarded-request.js'
import type { Answer } from '../guard/outcome.js'
import type { SafeRedirectOptions } from '../guard/types.js'
import { checkLocation, chooseLocation, type SafeLocation, statusFor } from './locations.js'

/** What `safeRedirect` is to send, as it is. `statusSoFar` stays if it is a redirect's. */
export function safeRedirectAnswer(
  last: GuardedRequest,
  target: unknown,
  options: SafeRedirectOptions | undefined,
  statusSoFar = 0,
): Answer {
  // With several guards, the last one that has settings for redirects decides.
  const { guard } = last.all.findLast((one) => one.guard.config.redirects.given) ?? last
  const host = last.guard.adapter.header(last.request, 'host')
  const chosen = chooseLocation(guard.config.redirects, target, options, host)
  record(last.all, chosen, last)
  return answerWith(last, statusFor(options, statusSoFar), chosen.location)
}

/**
 * For `redirects.check`: the `Location` that a response must have, if that is not the one it has.
 * With an `answer`, the redirect was refused, and its body, which names the target, must go too.
 */
export function checkResponse(
  last: GuardedRequest,
  status: number,
  locations: readonly string[],
): { readonly location: string; readonly answer?: Answer } | undefined {
  const sent = locations.length === 1 ? locations[0] : locations
  const isRedirect = status >= 300 && status < 400 && locations.length > 0
  if (!isRedirect || last.state.approved.includes(sent)) return undefined
  let encoded: string | undefined
  for (const guarded of last.all.reverse()) {
    const { redirects } = guarded.guard.config
    if (redirects.check === 'off') continue
    const checked = checkLocation(redirects, sent)
    const { location } = checked
    record([guarded], checked, last)
    if (redirects.check === 'report') continue
    if (checked.verdict) return { location, answer: answerWith(last, status, location) }
    // What was judged is the encoded target, so that is what goes out.
    if (location !== sent) encoded = location
  }
  return encoded === undefined ? undefined : { location: encoded }
}

/** Each of the guards hears of a refusal, but only the last one logs its likely cause. */
function record(
  all: GuardedRequest[],
  { verdict, hint }: SafeLocation,
  last: GuardedRequest,
): void {
  if (verdict) for (const guarded of all) guarded.record(verdict)
  if (hint) last.guard.reporter.hint(last.request, hint)
}

function answerWith(guarded: GuardedRequest, status: number, location: string): Answer {
  guarded.state.approved.push(location)
  return { status, headers: { Location: location }, body: '' }
}
