import type { Override } from '@percentguard/core'
import type { Prefix } from '@percentguard/core/internal'
import { Judge, type Judgement, type Options } from './judge.js'
import type { RequestLine } from './pasted.js'

/** One redirect by the rules, and one for the path's spelling. */
const MAX_REDIRECTS = 2

/** The adapters' options, checked and ready to judge targets that no server has received. */
export class Settings extends Judge {
  readonly basePath: string
  readonly reportsOnly: boolean
  /** `undefined` if the options have no `guardedPaths`, not even an empty list. */
  readonly guarded: readonly Prefix[] | undefined
  /** How many times over a path is decoded to find its readings. */
  readonly depth: number
  readonly options: Options

  /** Throws for options that an adapter would refuse. */
  constructor(options: object) {
    super(options)
    const { guarded, depth, basePath, mode } = this.config
    this.options = options
    this.guarded = this.options.guardedPaths && guarded
    this.depth = depth
    this.basePath = basePath
    this.reportsOnly = mode === 'report'
  }

  /** These settings once `mode` is `enforce`, with more overrides and entries after their own. */
  enforced(overrides: readonly Override[] = [], entries: readonly string[] = []): Settings {
    return new Settings({
      ...this.options,
      mode: 'enforce',
      overrides: [...(this.options.overrides ?? []), ...overrides],
      allowEncodedSlashes: [...(this.options.allowEncodedSlashes ?? []), ...entries],
    })
  }

  /** These settings, enforced, under the one preset that redirects a sloppy path. */
  canonical(): Settings {
    return new Settings({ ...this.options, mode: 'enforce', preset: 'canonical' })
  }

  /** The target that the app gets from a client that follows the guard's redirects, if it gets one. */
  arrivalOf(request: RequestLine, first: Judgement = this.judge(request)): string | undefined {
    let { verdict } = first
    for (let left = MAX_REDIRECTS; left > 0 && verdict.action === 'redirect'; left--)
      verdict = this.judge({ method: request.method, target: verdict.target }).verdict
    return verdict.action === 'allow' || verdict.action === 'rewrite' ? verdict.target : undefined
  }

  /** The target as the app gets it: the proxy's log and the address bar have `basePath` before it. */
  withoutBase(target: string): string {
    if (!this.basePath || !target.startsWith(this.basePath)) return target
    const rest = target.slice(this.basePath.length)
    if (rest === '' || rest[0] === '?') return `/${rest}`
    return rest[0] === '/' ? rest : target
  }
}
