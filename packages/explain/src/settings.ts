import type { Override, Policy } from '@percentguard/core'
import { compileGuardOptions, type Prefix, policyOf } from '@percentguard/core/internal'

/** The adapters' options, checked and ready to judge targets that no server has received. */
export class Settings {
  readonly policy: Policy
  readonly basePath: string
  readonly reportsOnly: boolean
  readonly guarded: readonly Prefix[]
  /** How many times over a path is decoded to find its readings. */
  readonly depth: number
  private readonly options: { readonly overrides?: readonly Override[] }

  /** Throws for options that an adapter would refuse. */
  constructor(options: object) {
    const config = compileGuardOptions(options)
    this.options = options
    this.policy = policyOf(config.policy)
    this.guarded = config.policy.guarded
    this.depth = config.policy.depth
    this.basePath = config.basePath
    this.reportsOnly = config.policy.mode === 'report'
  }

  /** These settings once `mode` is `enforce`, with more overrides after their own. */
  enforced(overrides: readonly Override[] = []): Settings {
    return new Settings({
      ...this.options,
      mode: 'enforce',
      overrides: [...(this.options.overrides ?? []), ...overrides],
    })
  }

  /** The target as the app gets it: the proxy's log and the address bar have `basePath` before it. */
  withoutBase(target: string): string {
    if (!this.basePath || !target.startsWith(this.basePath)) return target
    const rest = target.slice(this.basePath.length)
    if (rest === '' || rest[0] === '?') return `/${rest}`
    return rest[0] === '/' ? rest : target
  }
}
