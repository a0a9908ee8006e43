import type { SafeRedirectOptions } from '../guard/types.js'
import type { RedirectConfig } from '../options/guard-config.js'
import { checkObject, invalid, quote } from '../options/shape.js'
import { checkAllowList } from '../redirect/allow-list.js'
import { judgeRedirect, pathOnHost, withBasePath } from '../redirect/judge.js'
import type { RedirectRefusal, Verdict } from '../rules/finding.js'

const STATUSES: readonly unknown[] = [300, 301, 302, 303, 307, 308]

/** A `Location` that is safe to send, and a verdict if it stands in for one that was refused. */
export interface SafeLocation {
  readonly location: string
  readonly verdict?: Verdict
  /** The likely cause of the refusal, if that lies in the options. */
  readonly hint?: string | undefined
}

const NO_ORIGIN =
  'redirects.origin is not set, so the guard may not know an absolute URL of this site for its own. Set it, like redirects: { origin: "https://app.example.com" }.'

const hintFor = (reason: RedirectRefusal, { origins }: RedirectConfig) =>
  reason === 'off-site' && origins.length === 0 ? NO_ORIGIN : undefined

/** As in Koa's own `redirect`, a status that the app has set stays if it is a redirect's. */
export function statusFor(options: SafeRedirectOptions | undefined, statusSoFar: number): number {
  return (
    options?.status ?? (STATUSES.includes(statusSoFar) || statusSoFar === 305 ? statusSoFar : 302)
  )
}

/**
 * For a call of `safeRedirect`.
 * @throws {TypeError} for a wrong option.
 */
export function chooseLocation(
  config: RedirectConfig,
  target: unknown,
  options: SafeRedirectOptions | undefined,
  host: string | undefined,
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
  const judge = (given: unknown) => {
    const result = withBasePath(judgeRedirect(given, destinations), config.prefix)
    const path = !result.ok && result.reason === 'off-site' && pathOnHost(String(given), host)
    return path ? judgeRedirect(path, []) : result
  }
  const result = judge(target)
  if (result.ok) return result
  const second = judge(fallback)
  return {
    location: second.ok ? second.location : config.fallback,
    verdict: refusalVerdict(result.reason, true),
    hint: hintFor(result.reason, config),
  }
}

/**
 * For a `Location` that the app has set by other means. An absolute one is never made a path here,
 * because a redirect from `http:` to `https:` would then loop.
 */
export function checkLocation(config: RedirectConfig, sent: unknown): SafeLocation {
  const result = withBasePath(judgeRedirect(sent, config.destinations), config.prefix)
  if (result.ok) return result
  return {
    location: config.fallback,
    verdict: refusalVerdict(result.reason, config.check === 'enforce'),
    hint: hintFor(result.reason, config),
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
