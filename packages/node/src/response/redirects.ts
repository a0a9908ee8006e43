import type { RedirectRefusal, Verdict } from '@percentguard/core'
import {
  checkAllowList,
  checkObject,
  invalid,
  judgeRedirect,
  quote,
  type RedirectConfig,
} from '@percentguard/core/internal'
import type { RawRequest, RawResponse, SafeRedirectOptions } from '../options.js'
import { requireVisit, type Visit, visitOf } from '../request/visit.js'
import { intercept } from './intercept.js'

const STATUSES: readonly unknown[] = [300, 301, 302, 303, 307, 308]

function refusalVerdict(reason: RedirectRefusal, enforced: boolean): Verdict {
  const message = `The redirect target was refused (${reason}). Use a path on this site, or list the origin in "redirects".`
  const code = 'unsafe-redirect'
  return {
    action: enforced ? 'reject' : 'allow',
    wouldBe: 'reject',
    code,
    findings: [
      { code, part: 'location', action: 'reject', index: 0, excerpt: '', message, reason },
    ],
  }
}

/** With several guards on a request, the last one that has settings for redirects. */
function configOf(visit: Visit<unknown>): RedirectConfig {
  const { redirects } = visit.setup.config
  return redirects.given || !visit.earlier ? redirects : configOf(visit.earlier)
}

/** The `Location` that `safeRedirect` is to send. Adapters set it as it is, without a body. */
export function safeLocation(
  req: RawRequest,
  target: unknown,
  options: SafeRedirectOptions | undefined,
): string {
  const visit = requireVisit(req, 'safeRedirect')
  const { status, fallback, allow } = checkObject(options, "safeRedirect's second argument", [
    'status',
    'fallback',
    'allow',
  ])
  if (status !== undefined && !STATUSES.includes(status)) {
    invalid('status', `must be one of ${STATUSES.join(', ')}, not ${quote(status)}.`)
  }
  const config = configOf(visit)
  const destinations =
    allow === undefined
      ? config.destinations
      : [...config.origins, ...checkAllowList(allow, 'allow')]
  let result = judgeRedirect(target, destinations)
  if (!result.ok) {
    visit.recordAll(refusalVerdict(result.reason, true))
    result = judgeRedirect(fallback, destinations)
  }
  return visit.approve(result.ok ? result.location : config.fallback)
}

/** Checks the `Location` of any 3xx that percentguard did not set itself. */
export function checkLocation(visit: Visit<unknown>, res: RawResponse): void {
  const { destinations, fallback, check } = visit.setup.config.redirects
  const enforced = check === 'enforce'
  intercept(res, ({ status, valuesOf }) => {
    const values = status >= 300 && status < 400 ? valuesOf('location').map(String) : []
    const sent = values.length === 1 ? values[0] : values
    if (values.length === 0 || visitOf(visit.req)?.hasApproved(sent)) return undefined
    const result = judgeRedirect(sent, destinations)
    if (!result.ok) visit.record(refusalVerdict(result.reason, enforced))
    // What was judged is the encoded target, so that is what goes out.
    const location = result.ok ? result.location : fallback
    if (!enforced || location === sent) return undefined
    return { status, headers: { Location: visit.approve(location) }, body: '' }
  })
}
