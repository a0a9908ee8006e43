// The redirects that an app sends: `safeRedirect`, and the check of all others.

import { type GuardedRequest, requireGuarded } from '../guard/guarded-request.js'
import type { Answer } from '../guard/outcome.js'
import type { SafeRedirectOptions } from '../guard/types.js'
import type { RedirectConfig } from '../options/guard-config.js'
import { judgeRedirect, withBasePath } from '../redirect/judge.js'
import { type RedirectRefusal, type Verdict, verdictOf } from '../rules/finding.js'
import { chooseLocation, statusFor } from './locations.js'

const NO_ORIGIN =
  'redirects.origin is not set, so the guard may not know an absolute URL of this site for its own. Set it, like redirects: { origin: "https://app.example.com" }.'

/**
 * What `safeRedirect` is to send, as it is, for the runtime's own request. `statusSoFar` stays if it
 * is a redirect's.
 */
export function safeRedirectAnswer(
  raw: object,
  target: unknown,
  options: SafeRedirectOptions | undefined,
  statusSoFar = 0,
): Answer {
  const last = requireGuarded(raw, 'safeRedirect')
  // With several guards, the last one that has settings for redirects decides.
  const { guard } = last.all.findLast((one) => one.guard.config.redirects.given) ?? last
  const host = last.guard.adapter.header(last.request, 'host')
  const { location, reason } = chooseLocation(guard.config.redirects, target, options, host)
  if (reason) {
    for (const guarded of last.all) guarded.record(refusalVerdict(reason, 'enforce'))
    logLikelyCause(last, reason, guard.config.redirects)
  }
  return answerWith(last, statusFor(options, statusSoFar), location)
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
    const { check, destinations, prefix, fallback } = redirects
    if (check === 'off') continue
    // An absolute target is never made a path here. A redirect from `http:` to `https:` would loop.
    const result = withBasePath(judgeRedirect(sent, destinations), prefix)
    if (!result.ok) {
      guarded.record(refusalVerdict(result.reason, check))
      logLikelyCause(last, result.reason, redirects)
    }
    if (check === 'report') continue
    if (!result.ok) return { location: fallback, answer: answerWith(last, status, fallback) }
    // What was judged is the encoded target, so that is what goes out.
    if (result.location !== sent) encoded = result.location
  }
  return encoded === undefined ? undefined : { location: encoded }
}

function refusalVerdict(reason: RedirectRefusal, mode: 'enforce' | 'report'): Verdict {
  const message = `The redirect target was refused (${reason}). Use a path on this site, or list the origin in "redirects".`
  const found = { code: 'unsafe-redirect', part: 'location', action: 'reject', index: 0 } as const
  return verdictOf({ ...found, excerpt: '', message, reason }, mode)
}

/** Only the last guard does, so that it is said once. */
function logLikelyCause(last: GuardedRequest, reason: RedirectRefusal, config: RedirectConfig) {
  if (reason === 'off-site' && config.origins.length === 0)
    last.guard.reporter.hint(last.request, NO_ORIGIN)
}

function answerWith(guarded: GuardedRequest, status: number, location: string): Answer {
  guarded.state.approved.push(location)
  return { status, headers: { Location: location }, body: '' }
}
