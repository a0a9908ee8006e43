import type { Config } from '../options/compile.js'
import { withoutRewrites, withRouteOverride } from '../options/derive.js'
import { rankOf } from '../options/masks.js'
import type { Mode } from '../options/types.js'
import { parsePrefix } from '../paths/prefix.js'
import { type Policy, policyOf } from '../policy/create-policy.js'
import { Scope } from '../policy/scope.js'
import { DISGUISED_PATH } from '../rules/bits.js'
import { ACTIONS, type Action } from '../rules/catalogue.js'
import type { Finding, TargetVerdict } from '../rules/finding.js'
import { pathOf } from '../syntax/target.js'
import type { RouteWithOverride } from './platform.js'
import type { RouteOverride } from './types.js'

const isDisguise = ({ code }: Finding) => code === 'disguised-path'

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

  /** @throws {TypeError} if the route's `{ rules, mode }` are wrong. */
  forRoute({ pattern, override }: RouteWithOverride): Policies {
    const byPattern = this.routes.get(override) ?? new Map<string, Policies>()
    let policies = byPattern.get(pattern)
    if (!policies) {
      const where = `${pattern} config.percentGuard`
      policies = new Policies(withRouteOverride(this.config, override, prefixOf(pattern), where))
      this.routes.set(override, byPattern.set(pattern, policies))
    }
    return policies
  }

  /** Judges a target after the router has read `routed`. A rewrite that comes too late redirects. */
  inspectRouted(target: string, routed: string, method: string | undefined): TargetVerdict {
    const verdict = this.policy.inspect(target, { method })
    if (verdict.action !== 'rewrite' || verdict.target === routed) return verdict
    this.redirecting ??= policyOf(withoutRewrites(this.config))
    return this.redirecting.inspect(target, { method })
  }

  /**
   * Judges a target again, under a route's policies. `general` is the verdict without them, by
   * which the request was routed.
   */
  inspectForRoute(
    target: string,
    method: string | undefined,
    general: TargetVerdict,
    override: RouteOverride,
  ): TargetVerdict {
    // A disguise is how a request gets to a route that was not meant for it. So only a route that
    // names this very rule can excuse one.
    const disguised = general.findings.find(isDisguise)?.action === 'reject'
    if (disguised && general.action === 'reject' && !override.rules?.path?.['disguised-path'])
      return general
    // The router has read the rewritten target, and that cannot be undone.
    const rewritten = general.action === 'rewrite'
    const own = this.inspectRouted(target, rewritten ? general.target : target, method)
    return rewritten && own.action === 'allow' ? general : own
  }

  /**
   * Adds to the verdict on a `whole` target what `guardedPaths` finds in the `rest` of it, after a
   * mount. In a sub-app on `/shop`, the prefix `/admin` then covers `/shop/admin%2Fs.txt` too.
   */
  inspectInMount(whole: string, rest: string, verdict: TargetVerdict): TargetVerdict {
    if (this.config.guarded.length === 0 || verdict.action === 'reject') return verdict
    const inMount = this.policy.inspect(rest)
    const found = inMount.findings.find(isDisguise)
    if (!found || verdict.findings.some(isDisguise)) return verdict
    const findings = [...verdict.findings, found]
    if (found.action === 'report') return { ...verdict, code: verdict.code ?? found.code, findings }
    const enforced = inMount.action === 'reject' ? { action: inMount.action, target: whole } : {}
    return { ...verdict, wouldBe: 'reject', code: found.code, findings, ...enforced }
  }

  /** The mode for a target, after the overrides. */
  modeOf(target: string): Mode {
    return new Scope(this.config, pathOf(target)).mode
  }

  /** The action of `disguised-path` for a target, and the mode, after the overrides. */
  disguiseRule(target: string): { action: Action; mode: Mode } {
    const scope = new Scope(this.config, pathOf(target))
    const action = ACTIONS[rankOf(DISGUISED_PATH, scope.masks('path'))] as Action
    return { action, mode: scope.mode }
  }
}

/** As much of a route's pattern as is a prefix, up to its last literal segment. */
function prefixOf(pattern: string): string {
  const segments = pattern.split('/').slice(1)
  const end = segments.findIndex((segment) => !parsePrefix(`/${segment}`)?.length)
  const plain = end < 0 ? segments : segments.slice(0, end)
  return `/${plain.slice(0, plain.findLastIndex((segment) => segment[0] !== ':') + 1).join('/')}`
}
