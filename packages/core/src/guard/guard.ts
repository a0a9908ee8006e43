import { invalid } from '../options/shape.js'
import type { TargetVerdict } from '../rules/finding.js'
import { compileGuardOptions, type GuardConfig } from './options.js'
import type { Outcome } from './outcome.js'
import type { DecoderWatch, IncomingRequest, Platform, RouteWithOverride } from './platform.js'
import { Policies } from './policies.js'
import { Reporter, type VerdictListener } from './reporter.js'
import { RequestState } from './request-state.js'
import type { Screening } from './screening.js'
import { setupError } from './setup-error.js'
import type { GuardOptions } from './types.js'
import { warningsOf } from './warnings.js'

/** The outcome for a request's target and cookies, and the state to ask about what comes later. */
export interface Screened extends Outcome {
  readonly state: RequestState
}

/** Compiled options, and all that an adapter does with a request short of translating. */
export class Guard {
  /** Whether the adapter is to show each response to `RequestState.checkResponse`. */
  readonly checksResponses: boolean
  private readonly config: GuardConfig
  private readonly policies: Policies
  private readonly reporter: Reporter
  private readonly decoders: DecoderWatch | undefined

  /** @throws {TypeError} for a wrong option. */
  constructor(options: GuardOptions<never> | undefined, platform: Platform) {
    // A framework hands a request to a `percentGuard` that was installed without being called.
    if ('headers' in Object(options))
      throw setupError(
        'it was given a request in place of options. Call it first, as in app.use(percentGuard()).',
      )
    const config = compileGuardOptions(options)
    if (config.traceDoubleDecoding && !platform.watchDecoders)
      invalid('traceDoubleDecoding', 'works only in the adapters for Node. Leave it out here.')
    this.config = config
    this.checksResponses = config.redirects.check !== 'off'
    this.policies = new Policies(config.policy)
    this.reporter = new Reporter(options?.onVerdict as VerdictListener | undefined, platform)
    this.decoders = config.traceDoubleDecoding ? platform.watchDecoders?.() : undefined
    for (const warning of warningsOf(options?.guardedPaths ?? [], config.basePath))
      this.warnOnce(warning)
  }

  /**
   * Judges a target, and tells no one. It is for an adapter that must know the result before it has
   * a whole request. That adapter hands the result back to `screen`, so the work is done once.
   */
  preview(target: string, method: string | undefined, received = target): TargetVerdict {
    const { policy } = this.policies
    const verdict = policy.inspect(target, { method })
    if (verdict.action !== 'redirect' || received === target) return verdict
    // If the app's own change to the URL made the fault, the client would come back with it for ever.
    const clientCanMend = policy.inspect(received, { method }).wouldBe === 'redirect'
    return clientCanMend ? verdict : replaceRedirect(verdict, 'rewrite', verdict.target)
  }

  /** Whether a disguise that was found in this target would end the request. */
  stopsDisguisesIn(target: string): boolean {
    const { action, mode } = this.policies.disguiseRule(target)
    return this.config.findDisguises && action === 'reject' && mode === 'enforce'
  }

  /** Tells the developer of a problem in the set-up, but not again for each request. */
  warnOnce(problem: string): void {
    this.reporter.warnOnce(problem)
  }

  /** @throws {TypeError} if a route's own rules are wrong. */
  checkRoute(route: RouteWithOverride): void {
    this.policies.forRoute(route)
  }

  /** Judges a request's target and cookies. */
  screen(incoming: IncomingRequest): Screened {
    const { route } = incoming
    const known = RequestState.of(incoming.raw)
    const policies = route ? this.policies.forRoute(route) : this.policies
    const verdict = this.inspect(incoming, known, policies)
    const { config, reporter, decoders } = this
    const screening: Screening = { config, reporter, policies, incoming, target: verdict.target }
    const state = RequestState.enter(known, screening)

    let { refusal, rewrite } = state.applyVerdict(screening, verdict)
    const cookie = incoming.header('cookie')
    if (cookie && !refusal)
      refusal = state.applyVerdict(
        screening,
        policies.policy.inspectCookies(cookie, verdict),
      ).refusal
    if (refusal) return { state, refusal, rewrite: undefined }
    if (config.findDisguises) state.startSearch(screening)
    if (decoders) state.startTrace(screening, decoders)
    return { state, refusal, rewrite }
  }

  /** The state of a request, with this guard's options in force. It judges nothing. */
  stateOf(incoming: IncomingRequest): RequestState {
    const { config, reporter, policies } = this
    const screening = { config, reporter, policies, incoming, target: incoming.target }
    return RequestState.enter(RequestState.of(incoming.raw), screening)
  }

  private inspect(
    incoming: IncomingRequest,
    known: RequestState | undefined,
    policies: Policies,
  ): TargetVerdict {
    const { method, route, isRouted } = incoming
    const received = known?.report.received ?? incoming.received
    // Inside a mount, the request holds only the rest of its path.
    const target = isRouted ? (known?.target ?? received) : incoming.target
    let verdict = isRouted
      ? this.policies.inspectRouted(target, target, method)
      : (incoming.preview ?? this.preview(target, method, incoming.received))
    if (route) verdict = policies.inspectForRoute(target, method, verdict, route.override)
    if (isRouted && incoming.target !== target)
      verdict = policies.inspectInMount(target, incoming.target, verdict)
    if (verdict.wouldBe !== 'redirect') return verdict
    // As in `preview`, but it is too late to rewrite.
    if (verdict.target === received && target !== received)
      return replaceRedirect(verdict, 'report', target)
    return incoming.isUpgrade ? replaceRedirect(verdict, 'reject', target) : verdict
  }
}

/** The same verdict with another action, for a request that a redirect would not help. */
function replaceRedirect(
  verdict: TargetVerdict,
  action: 'report' | 'rewrite' | 'reject',
  target: string,
): TargetVerdict {
  const wouldBe = action === 'report' ? 'allow' : action
  return {
    action: verdict.action === 'allow' ? 'allow' : wouldBe,
    wouldBe,
    code: verdict.code,
    target,
    findings: verdict.findings.map((finding) =>
      finding.action === 'redirect' ? { ...finding, action } : finding,
    ),
  }
}
