import type { Policy, TargetVerdict } from '@percentguard/core'
import {
  type Config,
  parsePrefix,
  policyOf,
  withoutRewrites,
  withRouteOverride,
} from '@percentguard/core/internal'

/** As much of a route's pattern as is a prefix, up to its last literal segment. */
function prefixOf(pattern: string): string {
  const segments = pattern.split('/').slice(1)
  const end = segments.findIndex((segment) => !parsePrefix(`/${segment}`)?.length)
  const plain = end < 0 ? segments : segments.slice(0, end)
  return `/${plain.slice(0, plain.findLastIndex((segment) => segment[0] !== ':') + 1).join('/')}`
}

/** A guard's policy, and those that derive from it for routes and for requests already routed. */
export class Policies {
  readonly policy: Policy
  private readonly config: Config
  private readonly routes = new Map<unknown, Map<string, Policies>>()
  private redirecting: Policy | undefined

  constructor(config: Config) {
    this.config = config
    this.policy = policyOf(config)
  }

  /**
   * For the route that was declared as `pattern`, with its own `{ rules, mode }`.
   * @throws {TypeError} if those are wrong.
   */
  forRoute(route: unknown, pattern: string): Policies {
    const byPattern = this.routes.get(route) ?? new Map<string, Policies>()
    let policies = byPattern.get(pattern)
    if (!policies) {
      policies = new Policies(
        withRouteOverride(this.config, route, prefixOf(pattern), `${pattern} config.percentGuard`),
      )
      this.routes.set(route, byPattern.set(pattern, policies))
    }
    return policies
  }

  /** Judges a target after the router has read `routed`. A rewrite that comes too late redirects. */
  inspectLate(target: string, routed: string, method: string | undefined): TargetVerdict {
    const verdict = this.policy.inspect(target, { method })
    if (verdict.action !== 'rewrite' || verdict.target === routed) return verdict
    this.redirecting ??= policyOf(withoutRewrites(this.config))
    return this.redirecting.inspect(target, { method })
  }
}
