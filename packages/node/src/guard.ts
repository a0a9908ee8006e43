import type { Policy, TargetVerdict } from '@percentguard/core'
import { compileGuardOptions } from '@percentguard/core/internal'
import type { GuardOptions, RawRequest, RawResponse } from './options.js'
import { Reporter } from './report/reporter.js'
import { Policies } from './request/policies.js'
import { type Setup, Visit, visitOf } from './request/visit.js'
import { checkLocation } from './response/redirects.js'
import { mountedError } from './setup-error.js'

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

  /** @throws {TypeError} for a wrong option. */
  constructor(options: GuardOptions<Request> | undefined) {
    const config = compileGuardOptions(options)
    this.policies = new Policies(config.policy)
    this.setup = { config, reporter: new Reporter(options?.onVerdict) }
  }

  /** Judges a request before routing. The adapter then applies the visit's `refusal` or `target`. */
  screen(arrival: Arrival<Request>): Visit<Request> {
    const { req } = arrival
    const { policy } = this.policies
    return this.admit(arrival, policy.inspect(req.url as string, req), policy)
  }

  /**
   * Judges a request inside a mount, which is sound only behind a guard at the root.
   * @throws a setup error that ends with `fix`, if there is none.
   */
  screenMounted(arrival: Arrival<Request>, fix: string): Visit<Request> {
    const target = visitOf(arrival.req)?.target
    if (target === undefined) throw mountedError(fix)
    const { policies } = this
    return this.admit(
      arrival,
      policies.inspectLate(target, target, arrival.req.method),
      policies.policy,
    )
  }

  /** Acts on a verdict that `policy` has given for the request's target. */
  admit(
    { req, res, request, received }: Arrival<Request>,
    verdict: TargetVerdict,
    policy: Policy,
  ): Visit<Request> {
    const visit = new Visit(this.setup, policy, req, request, received)
    if (res && this.setup.config.redirects.check !== 'off')
      checkLocation(visit as Visit<unknown>, res)
    visit.settleTarget(verdict)
    return visit
  }
}
