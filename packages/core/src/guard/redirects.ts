// The redirects that an app sends: `safeRedirect`, and the check of all others.
import { checkLocation, chooseLocation, type SafeLocation, statusFor } from './locations.js'
import type { Answer } from './outcome.js'
import { allScreenings, type Screening, stateOf } from './screening.js'
import type { SafeRedirectOptions } from './types.js'
import { recordVerdict } from './verdicts.js'

/** What `safeRedirect` is to send, as it is. `statusSoFar` stays if it is a redirect's. */
export function safeRedirectAnswer(
  last: Screening,
  target: unknown,
  options: SafeRedirectOptions | undefined,
  statusSoFar = 0,
): Answer {
  const screenings = allScreenings(last)
  // With several guards, the last one that has settings for redirects decides.
  const { guard } = screenings.findLast((one) => one.guard.config.redirects.given) ?? last
  const chosen = chooseLocation(guard.config.redirects, target, options)
  for (const screening of screenings) record(screening, chosen)
  return answerWith(last, statusFor(options, statusSoFar), chosen.location)
}

/**
 * For `redirects.check`: the `Location` that a response must have, if that is not the one it has.
 * With an `answer`, the redirect was refused, and its body, which names the target, must go too.
 */
export function checkResponse(
  last: Screening,
  status: number,
  locations: readonly string[],
): { readonly location: string; readonly answer?: Answer } | undefined {
  const sent = locations.length === 1 ? locations[0] : locations
  const isRedirect = status >= 300 && status < 400 && locations.length > 0
  if (!isRedirect || stateOf(last).approved.includes(sent)) return undefined
  let encoded: string | undefined
  for (const screening of allScreenings(last).reverse()) {
    const { redirects } = screening.guard.config
    if (redirects.check === 'off') continue
    const checked = checkLocation(redirects, sent)
    const { location } = checked
    record(screening, checked)
    if (redirects.check === 'report') continue
    if (checked.verdict) return { location, answer: answerWith(last, status, location) }
    // What was judged is the encoded target, so that is what goes out.
    if (location !== sent) encoded = location
  }
  return encoded === undefined ? undefined : { location: encoded }
}

function record(screening: Screening, { verdict, hint }: SafeLocation): void {
  if (verdict) recordVerdict(screening, verdict)
  if (hint) screening.guard.reporter.hint(screening.request, hint)
}

function answerWith(screening: Screening, status: number, location: string): Answer {
  stateOf(screening).approved.push(location)
  return { status, headers: { Location: location }, body: '' }
}
