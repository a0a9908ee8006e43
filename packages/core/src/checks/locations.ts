import type { SafeRedirectOptions } from '../guard/types.js'
import type { RedirectConfig } from '../options/guard-config.js'
import { checkObject, invalid, quote } from '../options/shape.js'
import { checkAllowList } from '../redirect/allow-list.js'
import { judgeRedirect, pathOnHost, withBasePath } from '../redirect/judge.js'
import type { RedirectRefusal } from '../rules/finding.js'

const KEYS = ['status', 'fallback', 'allow'] as const
const STATUSES: readonly unknown[] = [300, 301, 302, 303, 307, 308]

/** As in Koa's own `redirect`, a status that the app has set stays if it is a redirect's. */
export function statusFor(options: SafeRedirectOptions | undefined, statusSoFar: number): number {
  const isRedirect = STATUSES.includes(statusSoFar) || statusSoFar === 305
  return options?.status ?? (isRedirect ? statusSoFar : 302)
}

/**
 * The `Location` for a call of `safeRedirect`. With a `reason`, it stands in for a refused target.
 * @throws {TypeError} for a wrong option.
 */
export function chooseLocation(
  config: RedirectConfig,
  target: unknown,
  options: SafeRedirectOptions | undefined,
  host: string | undefined,
): { readonly location: string; readonly reason?: RedirectRefusal } {
  const { status, fallback, allow } = checkObject(options, "safeRedirect's second argument", KEYS)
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
  return { location: second.ok ? second.location : config.fallback, reason: result.reason }
}
