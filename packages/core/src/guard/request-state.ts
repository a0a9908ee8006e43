import { isPlain } from '../paths/plain.js'
import type { Verdict } from '../rules/finding.js'
import { pathOf } from '../syntax/target.js'
import { DisguiseSearch } from './disguise-search.js'
import { checkLocation, chooseLocation, type SafeLocation, statusFor } from './locations.js'
import { type Answer, type Outcome, PASS, redirectTo, rejectFor } from './outcome.js'
import type { DecoderWatch } from './platform.js'
import type { Screening } from './screening.js'
import { setupError } from './setup-error.js'
import { Trace } from './trace.js'
import type { RequestReport, SafeRedirectOptions } from './types.js'
import { VerdictRecord } from './verdict-record.js'

// Registered, because one process may load both the ESM and the CommonJS build.
const STATE = Symbol.for('percentguard.state')

type Holder = { [STATE]?: RequestState }

/** Anywhere in the media type, because Fastify 4 picks its parser that loosely. */
const FORM_TYPE = /^[^;]*application\/x-www-form-urlencoded/i

/**
 * All that is known of one request. Whatever an adapter learns after the target, such as a form or
 * a redirect, is a question to this state, which asks each guard that the request has met.
 */
export class RequestState {
  /** Absent for a plain path, which is nearly every request, and where no guard searches. */
  search: DisguiseSearch | undefined = undefined
  /** The guards that the request has met, in that order. */
  private readonly screenings: Screening[]
  private readonly record: VerdictRecord
  /** The `Location`s that a guard made, which no check needs to see again. */
  private approved: Set<unknown> | undefined = undefined
  private trace: Trace | undefined = undefined

  private constructor(first: Screening) {
    this.screenings = [first]
    this.record = new VerdictRecord(first.incoming.received)
  }

  /** The state of a request, if any guard has seen it. */
  static of(raw: object): RequestState | undefined {
    return (raw as Holder)[STATE]
  }

  /** The same, for a `caller` that cannot work without a guard. */
  static require(raw: object, caller: string): RequestState {
    const state = RequestState.of(raw)
    if (state) return state
    throw setupError(`${caller} needs the guard. Install percentGuard first, at the root.`)
  }

  /** Adds a guard to the `known` state of a request, or starts its state. */
  static enter(known: RequestState | undefined, screening: Screening): RequestState {
    known?.screenings.push(screening)
    return known ?? new RequestState(screening).keepOn(screening.incoming.raw)
  }

  /** Makes this the state of a request object, such as a copy that has a rewritten URL. */
  keepOn(raw: object): this {
    ;(raw as Holder)[STATE] = this
    return this
  }

  get report(): RequestReport {
    return this.record.report
  }

  /** The target that the app is to see. */
  get target(): string {
    return this.latest.target
  }

  /** The target that the client sent, with the first guard's rewrite if it made one. */
  get sentTarget(): string {
    const { incoming, target } = this.screenings[0] as Screening
    return incoming.target === incoming.received ? target : incoming.received
  }

  get hasForm(): boolean {
    return FORM_TYPE.test(this.latest.incoming.header('content-type') ?? '')
  }

  private get latest(): Screening {
    return this.screenings[this.screenings.length - 1] as Screening
  }

  /**
   * Records a verdict, and gives the outcome that it calls for. A redirect leads to the repair of
   * the target, unless a `destination` is given.
   */
  applyVerdict(screening: Screening, verdict: Verdict, destination?: string): Outcome {
    if (verdict.code === undefined) return PASS
    const { config, incoming, target } = screening
    const mark = incoming.responseMark?.()
    this.record.add(screening, verdict)
    if (incoming.responseMark?.() !== mark) return rejectFor(verdict, true, true)
    switch (verdict.action) {
      case 'allow':
        return PASS
      case 'rewrite':
        return {
          rewrite: { target, received: repairAsSent(screening, incoming.received, 'rewrite') },
        }
      case 'redirect': {
        const repaired = () =>
          config.basePath ? target : repairAsSent(screening, this.report.received, 'redirect')
        return redirectTo(this.approve(config.basePath + (destination ?? repaired())))
      }
      case 'reject':
        return rejectFor(verdict, config.respond)
    }
  }

  /**
   * Judges an urlencoded body. `charset` is the one in which the parser will read it. What the client
   * declares does not count: most parsers ignore it, and it would let the client choose its rules.
   */
  screenForm(body: string | Uint8Array, charset?: string): Outcome {
    const text = typeof body === 'string' ? body : new TextDecoder().decode(body)
    this.trace?.add(text, 'form')
    for (const screening of this.screenings) {
      const { policies, target } = screening
      const verdict = policies.policy.inspectForm(text, { target, charset })
      const outcome = this.applyVerdict(screening, verdict)
      if (outcome.refusal) return outcome
    }
    return PASS
  }

  /**
   * For a mistake in the set-up that keeps part of this request from being judged. In report mode no
   * request may fail, so that only warns.
   * @throws a setup error otherwise, so that nothing gets by unseen.
   */
  failSetup(problem: string): void {
    if (this.screenings.some(({ policies, target }) => policies.modeOf(target) === 'enforce'))
      throw setupError(problem)
    this.latest.reporter.warnOnce(problem)
  }

  /** What `safeRedirect` is to send, as it is. `statusSoFar` stays if it is a redirect's. */
  safeRedirect(target: unknown, options: SafeRedirectOptions | undefined, statusSoFar = 0): Answer {
    const { screenings } = this
    // With several guards, the last one that has settings for redirects decides.
    const { config } = screenings.findLast(({ config }) => config.redirects.given) ?? this.latest
    const chosen = chooseLocation(config.redirects, target, options)
    for (const screening of screenings) this.recordLocation(screening, chosen)
    const headers = { Location: this.approve(chosen.location) }
    return { status: statusFor(options, statusSoFar), headers, body: '' }
  }

  /**
   * For `redirects.check`: the `Location` that a response must have, if that is not the one it has.
   * With an `answer`, the redirect was refused, and its body, which names the target, must go too.
   */
  checkResponse(
    status: number,
    locations: readonly string[],
  ): { readonly location: string; readonly answer?: Answer } | undefined {
    const sent = locations.length === 1 ? locations[0] : locations
    const isRedirect = status >= 300 && status < 400 && locations.length > 0
    if (!isRedirect || this.approved?.has(sent)) return undefined
    let encoded: string | undefined
    for (const screening of this.screenings.toReversed()) {
      const { redirects } = screening.config
      if (redirects.check === 'off') continue
      const checked = checkLocation(redirects, sent)
      const { location } = checked
      this.recordLocation(screening, checked)
      if (redirects.check === 'report') continue
      if (checked.verdict)
        return {
          location,
          answer: { status, headers: { Location: this.approve(location) }, body: '' },
        }
      // What was judged is the encoded target, so that is what goes out.
      if (location !== sent) encoded = location
    }
    return encoded === undefined ? undefined : { location: encoded }
  }

  private recordLocation(screening: Screening, { verdict, hint }: SafeLocation): void {
    if (verdict) this.record.add(screening, verdict)
    if (hint) screening.reporter.hint(screening.incoming.request, hint)
  }

  private approve(location: string): string {
    this.approved ??= new Set()
    this.approved.add(location)
    return location
  }

  /** Lets a guard look for evidence that the spelling of the path matters, if it is not plain. */
  startSearch(screening: Screening): void {
    const isOdd = (target: string) => !isPlain(pathOf(target) ?? '/')
    // The client can mend only what it has sent, and not what the app has made of that.
    if (!isOdd(screening.target) || !isOdd(this.sentTarget)) return
    this.search ??= new DisguiseSearch(this)
    this.search.add(screening)
  }

  /** From now on, a second decode of one of the request's values is a finding. */
  startTrace(screening: Screening, decoders: DecoderWatch): void {
    this.trace = new Trace(decoders, (verdict) => this.record.add(screening, verdict))
    this.trace.add(screening.target, 'target')
    this.trace.add(screening.incoming.header('cookie') ?? '', 'cookie')
  }

  /** Runs the rest of the request, under the trace if any guard has started one. */
  runTraced<T>(next: () => T): T {
    return this.trace ? this.trace.run(next) : next()
  }
}

/**
 * The repair of a target as the client sent it. That is not the target which the guard judged if,
 * for example, earlier middleware took `/en` off it.
 */
function repairAsSent(
  { policies, incoming, target }: Screening,
  sent: string,
  action: 'rewrite' | 'redirect',
): string {
  if (sent === incoming.target) return target
  const verdict = policies.policy.inspect(sent, incoming)
  return verdict.action === action ? verdict.target : target
}
