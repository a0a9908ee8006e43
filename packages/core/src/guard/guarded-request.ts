// One guard's record of one request. It shows the request to `decide`, and reports what that found.
// It is kept, so that a form or a redirect can later be judged by the same guards.

import { Trace } from '../checks/trace.js'
import { oddSegmentVerdict } from '../decision/apply-odd-segments.js'
import { decide } from '../decision/decide.js'
import type { Incoming, Placement } from '../decision/incoming.js'
import { canonicalLocationOf } from '../log/advice.js'
import type { Reporter } from '../log/reporter.js'
import { withMount } from '../options/derive.js'
import type { GuardConfig } from '../options/guard-config.js'
import { askingOnce, NO_ROUTES, type Routes } from '../paths/routes.js'
import { Scope } from '../policy/scope.js'
import { PercentGuardError } from '../rules/error.js'
import { decidingOf, type Finding, type Verdict } from '../rules/finding.js'
import type { Adapter, DecoderWatch, RouteWithOverride } from './adapter.js'
import { answerFor } from './answer.js'
import { type Outcome, PASS, type Refusal, redirectTo } from './outcome.js'
import { RequestState } from './request-state.js'
import { setupError } from './setup-error.js'
import type { RequestReport } from './types.js'

/** What a request needs of its guard. */
interface Guard {
  readonly config: GuardConfig
  readonly adapter: Adapter
  readonly reporter: Reporter
  readonly decoders: DecoderWatch | undefined
  configOfRoute(route: RouteWithOverride): GuardConfig
}

// Registered, because one process may load both the ESM and the CommonJS build.
const RECORD = Symbol.for('percentguard.request')

/** The record of the last guard that a request has met, if it has met any. */
export const guardedRequestOf = (raw: object): GuardedRequest | undefined =>
  (raw as { [RECORD]?: GuardedRequest })[RECORD]

export const reportOf = (raw: object): RequestReport | undefined =>
  guardedRequestOf(raw)?.state.report

/** For a `caller` that cannot work without a guard. */
export function requireGuarded(raw: object, caller: string): GuardedRequest {
  const guarded = guardedRequestOf(raw)
  if (guarded) return guarded
  throw setupError(`${caller} needs the guard. Install percentGuard first, at the root.`)
}

export class GuardedRequest implements Incoming {
  /** The record of the guard that the request met before this one. */
  private readonly earlier: GuardedRequest | undefined
  private ownState: RequestState | undefined
  private ownRoutes: Routes | undefined
  trace: Trace | undefined

  constructor(
    readonly guard: Guard,
    readonly request: unknown,
    private readonly response: unknown,
    readonly received: string,
    /** With this guard's repair, once `admit` has made that. */
    public target: string,
    readonly placement: Placement | undefined,
  ) {
    const raw = guard.adapter.rawRequestOf(request)
    this.earlier = guardedRequestOf(raw)
    this.trace = this.earlier?.trace
    this.keepOn(raw)
  }

  // These are read only when `decide` needs them, which for a clean request is hardly ever.
  get method(): string {
    return this.guard.adapter.method(this.request)
  }
  get cookie(): string | undefined {
    return this.guard.adapter.cookie(this.request)
  }
  get isUpgrade(): boolean {
    return this.guard.adapter.isUpgrade(this.request)
  }
  get mayBeDecoded(): boolean {
    return this.guard.adapter.mayBeDecoded?.(this.request) ?? false
  }
  get routes(): Routes {
    this.ownRoutes ??= askingOnce(this.guard.adapter.routes?.(this.request) ?? NO_ROUTES)
    return this.ownRoutes
  }

  /** The guard's options, with the route's own rules if it has any. */
  get config(): GuardConfig {
    const { guard, placement } = this
    const route = guard.adapter.route?.(this.request)
    const config = route ? guard.configOfRoute(route) : guard.config
    return placement?.mountDepth && config.guarded.length > 0
      ? withMount(config, placement.mountDepth)
      : config
  }

  get state(): RequestState {
    if (this.earlier) return this.earlier.state
    this.ownState ??= new RequestState(this.received)
    return this.ownState
  }

  /** The records of all its guards up to this one, in the order in which the request met them. */
  get all(): GuardedRequest[] {
    return [...(this.earlier?.all ?? []), this]
  }

  /** Puts this record on a request object, such as a copy that has a rewritten URL. */
  keepOn(raw: object & { [RECORD]?: GuardedRequest }): void {
    raw[RECORD] = this
  }

  /** Decides the request, and reports what was found. The adapter applies the result. */
  admit(): Outcome {
    const decision = decide(this.config, this)
    for (const verdict of decision.verdicts)
      if (this.isAnsweredOn(verdict, true)) return { refusal: this.rejection(verdict, true) }
    if (decision.action === 'reject')
      return { refusal: this.rejection(decision.verdicts.at(-1) as Verdict) }
    if (decision.action === 'redirect') {
      this.state.approved.push(decision.location)
      return { refusal: redirectTo(decision.location) }
    }
    const { target, takenByRoute } = decision
    if (target === this.target) return takenByRoute ? { takenByRoute } : PASS
    this.target = target
    return { rewrite: decision, takenByRoute }
  }

  /** Runs the rest of the app, under a trace if any guard of the request asks for one. */
  proceed<T>(next: () => T): T {
    const { decoders } = this.guard
    if (decoders) this.trace ??= new Trace(decoders, this, (verdict) => this.record(verdict))
    return this.trace ? this.trace.run(next) : next()
  }

  /**
   * For a file that a static server has found by decoding a value that a route took. It gets no advice,
   * because the entry that would allow it is the one that opens this bypass.
   */
  refuseFile(at: number): Refusal | undefined {
    const scope = new Scope(this.config, this.target)
    return this.enforce(oddSegmentVerdict(scope, this.target, 'file', at))
  }

  /** For a verdict that is reached later than the decision. It gives the refusal that this calls for. */
  enforce(verdict: Verdict): Refusal | undefined {
    if (this.isAnsweredOn(verdict)) return this.rejection(verdict, true)
    return verdict.action === 'reject' ? this.rejection(verdict) : undefined
  }

  /** `answered` says that `onVerdict` has sent a response of its own. */
  private rejection(verdict: Verdict, answered = false): Refusal {
    const { adapter, config } = this.guard
    const finding = decidingOf(verdict) as Finding
    const error = new PercentGuardError(finding, verdict.findings)
    const answer = answerFor(error, {
      accept: adapter.header(this.request, 'accept'),
      part: finding.part,
      basePath: config.basePath,
      correctedPath: () =>
        this.method === 'GET' ? canonicalLocationOf(this.config, this) : undefined,
    })
    return { raise: !answered && !config.respond, answered, answer, error }
  }

  /** Records a verdict, and says whether `onVerdict` has sent a response of its own. */
  private isAnsweredOn(verdict: Verdict, getsAdvice = false): boolean {
    const mark = this.guard.adapter.responseMark?.(this.response)
    this.record(verdict, getsAdvice)
    return this.guard.adapter.responseMark?.(this.response) !== mark
  }

  /** Adds a verdict's findings to the request's report, and tells the app of it. */
  record(verdict: Verdict, getsAdvice = false): void {
    const { state } = this
    const { reporter } = this.guard
    if (state.add(verdict, reporter.onVerdict))
      reporter.notify(verdict, this.request, state.report.received, getsAdvice ? this : undefined)
  }
}
