import { invalid } from '../options/shape.js'
import { isClean } from '../policy/inspect-target.js'
import type { Adapter, DecoderWatch, RouteWithOverride } from './adapter.js'
import { judgeSpelling } from './judge-spelling.js'
import { judgeTarget, type Placement } from './judge-target.js'
import { compileGuardOptions, type GuardConfig } from './options.js'
import { type Outcome, PASS } from './outcome.js'
import { Policies } from './policies.js'
import { Reporter, type VerdictListener } from './reporter.js'
import { policiesOf, type Screening, startScreening } from './screening.js'
import { setupError } from './setup-error.js'
import { runTraced, startTrace } from './trace.js'
import type { GuardOptions } from './types.js'
import { applyVerdict } from './verdicts.js'
import { warningsOf } from './warnings.js'

/** Compiled options, and the order in which a request is judged. */
export class Guard<Request = unknown, Response = unknown> {
  readonly config: GuardConfig
  readonly adapter: Adapter<Request, Response>
  readonly policies: Policies
  readonly reporter: Reporter
  /** Whether the adapter is to show each response to `checkResponse`. */
  readonly checksResponses: boolean
  private readonly decoders: DecoderWatch | undefined
  private readonly guardedPaths: readonly string[] | undefined

  /** @throws {TypeError} for a wrong option. */
  constructor(options: GuardOptions<never> | undefined, adapter: Adapter<Request, Response>) {
    // A framework hands a request to a `percentGuard` that was installed without being called.
    if ('headers' in Object(options))
      throw setupError(
        'it was given a request in place of options. Call it first, as in app.use(percentGuard()).',
      )
    const config = compileGuardOptions(options)
    if (config.traceDoubleDecoding && !adapter.watchDecoders)
      invalid('traceDoubleDecoding', 'works only in the adapters for Node. Leave it out here.')
    this.config = config
    this.adapter = adapter
    this.policies = new Policies(config.policy, config.allowances)
    this.reporter = new Reporter(options?.onVerdict as VerdictListener | undefined, adapter)
    this.checksResponses = config.redirects.check !== 'off'
    this.decoders = config.traceDoubleDecoding ? adapter.watchDecoders?.() : undefined
    this.guardedPaths = options?.guardedPaths
    this.warnAbout(this.policies)
  }

  /** @throws {TypeError} if a route's own rules are wrong. */
  checkRoute(route: RouteWithOverride): void {
    this.warnAbout(this.policies.forRoute(route))
  }

  private warnAbout(policies: Policies): void {
    for (const warning of warningsOf(this.guardedPaths, this.config.basePath, policies))
      this.reporter.warnOnce(warning)
  }

  /**
   * Judges a request's target and cookies. `received` is the target as the client sent it, and
   * `target` is the same after any change by middleware before the guard.
   */
  screen(
    request: Request,
    response: Response,
    received: string,
    target: string,
    placement?: Placement,
  ): Outcome {
    const screening = startScreening(this, request, response, received, target)
    const cookie = this.adapter.header(request, 'cookie')
    const hasCleanTarget =
      placement?.isClean || (!placement?.isRouted && isClean(policiesOf(screening).config, target))
    const isQuiet = hasCleanTarget && !cookie?.includes('%')
    const outcome = isQuiet ? PASS : judge(screening, received, cookie, placement)
    if (this.decoders && !outcome.refusal) startTrace(screening, this.decoders)
    return outcome
  }

  /** Runs the rest of a request that this guard has let in. */
  proceed<T>(holder: object, next: () => T): T {
    return this.decoders ? runTraced(holder, next) : next()
  }
}

/** The rules come first, for the target and then for the cookies. The path's spelling comes last. */
function judge(
  screening: Screening,
  received: string,
  cookie: string | undefined,
  placement: Placement | undefined,
): Outcome {
  const ruled = judgeTarget(screening, received, placement)
  if (ruled.refusal) return ruled
  const cookies = policiesOf(screening).policy.inspectCookies(cookie, screening)
  const { refusal } = applyVerdict(screening, cookies)
  if (refusal) return { refusal }
  // In report mode, a request that the rules would have ended is not reported a second time.
  if (ruled.wouldEnd || placement?.leavesSpelling) return ruled
  const spelled = judgeSpelling(screening, ruled.rewrite?.received ?? received)
  return { ...ruled, ...spelled }
}
