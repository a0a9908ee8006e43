import type { Override, TargetVerdict } from '@percentguard/core'
import type { Policies } from '@percentguard/node/internal'

/**
 * A route's own rules or mode.
 * @example app.get('/pkg/:name', { config: { percentGuard: { mode: 'report' } } }, handler)
 */
export type RouteOverride = Pick<Override, 'rules' | 'mode'>

/** The verdict under a route's own policies, as far as routing allows, given the guard's `verdict`. */
export function judgeForRoute(
  sent: string,
  verdict: TargetVerdict,
  route: RouteOverride,
  policies: Policies,
  method: string,
): TargetVerdict {
  // A disguise is how a request gets to a route that was not meant for it: it earns no exception.
  const disguised = verdict.findings.some(
    ({ code, action }) => code === 'disguised-path' && action === 'reject',
  )
  if (disguised && verdict.action === 'reject' && !route.rules?.path?.['disguised-path'])
    return verdict
  const rewritten = verdict.action === 'rewrite'
  const own = policies.inspectLate(sent, rewritten ? verdict.target : sent, method)
  return rewritten && own.action === 'allow' ? verdict : own
}
