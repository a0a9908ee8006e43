import type { Policy, TargetVerdict } from '@percentguard/core'
import { compileGuardOptions } from '@percentguard/core/internal'
import type { GuardOptions, RawRequest, RawResponse } from './options.js'
import { Reporter } from './report/reporter.js'
import { Policies } from './request/policies.js'
import { forUpgrades } from './request/upgrade.js'
import { type Setup, Visit, visitOf } from './request/visit.js'
import { checkLocation } from './response/redirects.js'
import { mountedError, setupError, warnOfBasePath } from './setup-error.js'
import { type Listeners, watchDecoders } from './trace/decoders.js'
import { Trace } from './trace/trace.js'

/** A request as an adapter hands it over. */
export interface Arrival<Request> {
  readonly req: RawRequest
  readonly res: RawResponse | undefined
  /** The framework's own object, for `onVerdict`. */
  readonly request: Request
  /** The target before any middleware changed it. */
  readonly received: string
}

/** Compiled options, and all that an adapter does with a request short of translating. */
export class Guard<Request> {
  readonly policies: Policies
  private readonly setup: Setup<Request>
  private readonly listeners: Listeners | undefined

  /** @throws {TypeError} for a wrong option. */
  constructor(options: GuardOptions<Request> | undefined) {
    // Express and Koa hand a request to a `percentGuard` that was installed without being called.
    if ('headers' in Object(options))
      throw setupError('call it to get the middleware: app.use(percentGuard()).')
    const config = compileGuardOptions(options)
    warnOfBasePath(options?.guardedPaths ?? [], config.basePath)
    this.policies = new Policies(config.policy)
    this.setup = { config, reporter: new Reporter(options?.onVerdict) }
    this.listeners = config.traceDoubleDecoding ? watchDecoders() : undefined
  }

  /** Judges a request before routing. The adapter then applies the visit's `refusal` or `target`. */
  screen(arrival: Arrival<Request>): Visit<Request> {
    const { req } = arrival
    const { policy } = this.policies
    return this.admit(arrival, policy.inspect(req.url as string, req), policy)
  }

  /**
   * Judges a request inside a mount, which is sound only behind a guard at the root.
   * @throws a setup error if there is none.
   */
  screenMounted(arrival: Arrival<Request>): Visit<Request> {
    const target = visitOf(arrival.req)?.target
    if (target === undefined) throw mountedError('app.use(percentGuard())')
    const { policies } = this
    return this.admit(
      arrival,
      policies.inspectLate(target, target, arrival.req.method),
      policies.policy,
    )
  }

  /** Acts on a verdict that `policy` has given for the target, and judges the cookies. */
  admit(
    { req, res, request, received }: Arrival<Request>,
    verdict: TargetVerdict,
    policy: Policy,
  ): Visit<Request> {
    const visit = new Visit(this.setup, policy, req, request, received)
    if (res && this.setup.config.redirects.check !== 'off')
      checkLocation(visit as Visit<unknown>, res)
    const { target } = verdict
    const { cookie } = req.headers
    visit.target = target
    visit.refusal = visit.settle(forUpgrades(verdict, req))
    if (cookie) visit.refusal ??= visit.settle(policy.inspectCookies(cookie, { target }))
    if (this.listeners && !visit.refusal) {
      visit.trace = new Trace(this.listeners, (found) => visit.record(found))
      visit.trace.add(target, 'target')
      visit.trace.add(cookie ?? '', 'cookie')
    }
    return visit
  }
}
