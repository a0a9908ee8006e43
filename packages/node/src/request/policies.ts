import type { Policy, TargetVerdict } from '@percentguard/core'
import {
  type Config,
  policyOf,
  withoutRewrites,
  withRouteOverride,
} from '@percentguard/core/internal'

/** A guard's policy, and those that derive from it for routes and for requests already routed. */
export class Policies {
  readonly policy: Policy
  private readonly config: Config
  private readonly routes = new WeakMap<object, Policies>()
  private redirecting: Policy | undefined

  constructor(config: Config) {
    this.config = config
    this.policy = policyOf(config)
  }

  /** @throws {TypeError} if the route's `{ rules, mode }` is wrong. */
  forRoute(route: object, where: string): Policies {
    let policies = this.routes.get(route)
    if (!policies) {
      policies = new Policies(withRouteOverride(this.config, route, where))
      this.routes.set(route, policies)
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
