import { checkObject, invalid, quote } from '../options/shape.js'
import { checkAllowList } from '../redirect/allow-list.js'
import { judgeRedirect } from '../redirect/judge.js'
import type { RedirectRefusal, Verdict } from '../rules/finding.js'
import type { RedirectConfig } from './options.js'
import type { SafeRedirectOptions } from './types.js'

const STATUSES: readonly unknown[] = [300, 301, 302, 303, 307, 308]

/** A `Location` that is safe to send, and a verdict if it stands in for one that was refused. */
interface SafeLocation {
  readonly location: string
  readonly verdict?: Verdict
}

/**
 * For a call of `safeRedirect`.
 * @throws {TypeError} for a wrong option.
 */
export function chooseLocation(
  config: RedirectConfig,
  target: unknown,
  options: SafeRedirectOptions | undefined,
): SafeLocation {
  const { status, fallback, allow } = checkObject(options, "safeRedirect's second argument", [
    'status',
    'fallback',
    'allow',
  ])
  if (status !== undefined && !STATUSES.includes(status)) {
    invalid('status', `must be one of ${STATUSES.join(', ')}, not ${quote(status)}.`)
  }
  const destinations =
    allow === undefined
      ? config.destinations
      : [...config.origins, ...checkAllowList(allow, 'allow')]
  const result = judgeRedirect(target, destinations)
  if (result.ok) return result
  const second = judgeRedirect(fallback, destinations)
  return {
    location: second.ok ? second.location : config.fallback,
    verdict: refusalVerdict(result.reason, true),
  }
}

/** For a `Location` that the app has set by other means. */
export function checkLocation(config: RedirectConfig, sent: unknown): SafeLocation {
  const result = judgeRedirect(sent, config.destinations)
  if (result.ok) return result
  return {
    location: config.fallback,
    verdict: refusalVerdict(result.reason, config.check === 'enforce'),
  }
}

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
