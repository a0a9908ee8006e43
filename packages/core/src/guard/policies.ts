import type { Config } from '../options/compile.js'
import { withEncodedSlashes, withoutRewrites, withRouteOverride } from '../options/derive.js'
import { rankOf } from '../options/masks.js'
import type { Mode } from '../options/types.js'
import type { Allowance } from '../paths/allowance.js'
import { parsePrefix } from '../paths/prefix.js'
import { type Policy, policyOf } from '../policy/create-policy.js'
import { Scope } from '../policy/scope.js'
import { DISGUISED_PATH, ENCODED_SEPARATOR } from '../rules/bits.js'
import { ACTIONS, type Action } from '../rules/catalogue.js'
import type { Finding, TargetVerdict } from '../rules/finding.js'
import { pathOf } from '../syntax/target.js'
import type { RouteWithOverride } from './adapter.js'
import type { RouteOverride } from './types.js'

const isDisguise = ({ code }: Finding) => code === 'disguised-path'

/** A guard's policy, and those that derive from it for routes and for requests already routed. */
export class Policies {
  readonly policy: Policy
  readonly config: Config
  /** The entries of `allowEncodedSlashes`, and those that overrides stand for. */
  readonly allowances: readonly Allowance[]
  /** What it was made from, for a route to add its own rules to. */
  private readonly given: readonly [Config, readonly Allowance[]]
  private readonly routes = new Map<unknown, Map<string, Policies>>()
  private redirecting: Policy | undefined

  constructor(config: Config, entries: readonly Allowance[]) {
    this.given = [config, entries]
    this.config = withEncodedSlashes(config, entries)
    this.policy = policyOf(this.config)
    this.allowances = [...entries, ...allowancesOf(config)]
  }

  /** @throws {TypeError} if the route's `{ rules, mode }` are wrong. */
  forRoute({ pattern, override }: RouteWithOverride): Policies {
    const byPattern = this.routes.get(override) ?? new Map<string, Policies>()
    let policies = byPattern.get(pattern)
    if (!policies) {
      const where = `${pattern} config.percentGuard`
      const [config, entries] = this.given
      policies = new Policies(
        withRouteOverride(config, override, prefixOf(pattern), where),
        entries,
      )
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

/**
 * An override with a prefix, or a route, that allows `encoded-separator` takes all below it. The same
 * rule for the whole site takes nothing: it is commonly set only to silence that rule's reports.
 */
function allowancesOf({ overrides }: Config): Allowance[] {
  return overrides.flatMap(({ prefix, routed, patches: { path } }) => {
    const allows = path.rules & ~path.atLeastReport & ENCODED_SEPARATOR
    return allows && (routed || prefix.length > 0) ? [{ prefix, takesRest: true }] : []
  })
}

/** As much of a route's pattern as is a prefix, up to its last literal segment. */
function prefixOf(pattern: string): string {
  const segments = pattern.split('/').slice(1)
  const end = segments.findIndex((segment) => !parsePrefix(`/${segment}`)?.length)
  const plain = end < 0 ? segments : segments.slice(0, end)
  return `/${plain.slice(0, plain.findLastIndex((segment) => segment[0] !== ':') + 1).join('/')}`
}
