import { type Finding, PercentGuardError, type Policy, type Verdict } from '@percentguard/core'
import { decidingOf, type GuardConfig, NO_FINDINGS } from '@percentguard/core/internal'
import type { RawRequest } from '../options.js'
import type { Reporter } from '../report/reporter.js'
import { type Answer, problemAnswer, repairAnswer } from '../response/answer.js'
import { setupError } from '../setup-error.js'
import type { Trace } from '../trace/trace.js'

// Registered, because one process may load both the ESM and the CommonJS build.
const VISIT = Symbol.for('percentguard.visit')

const NO_VERDICTS: readonly Verdict[] = []

type Visited = RawRequest & { [VISIT]?: Visit<unknown> }

/** What ends a request: the `answer` if there is one, and else the `error`, for the framework. */
export type Refusal =
  | { readonly answer: Answer; readonly error?: PercentGuardError }
  | { readonly answer?: undefined; readonly error: PercentGuardError }

/** The latest guard's visit of a request, if any guard has seen it. */
export const visitOf = (req: RawRequest): Visit<unknown> | undefined => (req as Visited)[VISIT]

/** The visit of the guard that `caller` depends on. */
export function requireVisit(req: RawRequest, caller: string): Visit<unknown> {
  const visit = visitOf(req)
  if (!visit)
    throw setupError(`${caller} needs the guard. Install percentGuard first, at the root.`)
  return visit
}

const isSame = (a: Finding, b: Finding) =>
  a.code === b.code &&
  a.part === b.part &&
  a.name === b.name &&
  a.action === b.action &&
  a.callSite === b.callSite

/** What stays the same for all requests to one guard. */
export interface Setup<Request> {
  readonly config: GuardConfig
  readonly reporter: Reporter<Request>
}

/** One guard's dealings with one request. */
export class Visit<Request> {
  /** The public part, shared by all guards that see the request. */
  readonly report: { readonly received: string; findings: readonly Finding[] }
  /** The visit of a guard that was installed before this one. */
  readonly earlier: Visit<unknown> | undefined
  readonly setup: Setup<Request>
  readonly policy: Policy
  readonly req: RawRequest
  readonly request: Request
  /** The target that the app is to see. */
  target = ''
  refusal: Refusal | undefined = undefined
  trace: Trace | undefined = undefined
  /** A `Location` that this guard made, which no check needs to see again. */
  private approved: string | undefined = undefined
  private told: readonly Verdict[] = NO_VERDICTS

  constructor(
    setup: Setup<Request>,
    policy: Policy,
    req: RawRequest,
    request: Request,
    received: string,
  ) {
    this.earlier = visitOf(req)
    this.report = this.earlier?.report ?? { received, findings: NO_FINDINGS }
    this.setup = setup
    this.policy = policy
    this.req = req
    this.request = request
    ;(req as Visited)[VISIT] = this as Visit<unknown>
  }

  /** Records a verdict, and gives the refusal that it calls for, if any. */
  settle(verdict: Verdict): Refusal | undefined {
    if (verdict.code === undefined) return undefined
    this.record(verdict)
    const { basePath, respond } = this.setup.config
    if (verdict.action === 'redirect') {
      const location = basePath
        ? basePath + this.target
        : this.repaired(this.report.received, 'redirect')
      return { answer: repairAnswer(this.approve(location)) }
    }
    if (verdict.action !== 'reject') return undefined
    const error = new PercentGuardError(decidingOf(verdict) as Finding, verdict.findings)
    return respond ? { answer: problemAnswer(error), error } : { error }
  }

  /** The repair of the URL as the client sent it, which the app may have changed before the guard. */
  repaired(original: string, action: 'rewrite' | 'redirect'): string {
    if (original === this.req.url) return this.target
    const verdict = this.policy.inspect(original, this.req)
    return verdict.action === action ? verdict.target : this.target
  }

  /** Runs the rest of the request, under the trace if any guard has one. */
  follow<T>(next: () => T): T {
    if (this.trace) return this.trace.follow(next)
    return this.earlier ? this.earlier.follow(next) : next()
  }

  /** Adds a verdict's findings to the report, and tells the app. */
  record(verdict: Verdict): void {
    const known = this.report.findings
    const added = verdict.findings.filter(
      (finding) => !known.some((other) => isSame(finding, other)),
    )
    this.report.findings = [...known, ...added]
    const { reporter } = this.setup
    if (added.length === 0 && this.earlier?.hasTold(verdict, reporter.onVerdict)) return
    this.told = [...this.told, verdict]
    reporter.tell(verdict, this.request, this.req.method, this.report.received)
  }

  /** Records a verdict that belongs to no one guard with all of them. */
  recordAll(verdict: Verdict): void {
    this.earlier?.recordAll(verdict)
    this.record(verdict)
  }

  approve(location: string): string {
    this.approved = location
    return location
  }

  hasApproved(location: unknown): boolean {
    return location === this.approved || (this.earlier?.hasApproved(location) ?? false)
  }

  /** With a guard installed twice, one listener still hears of each thing once. */
  hasTold(verdict: Verdict, listener: unknown): boolean {
    const withheld = ({ action, wouldBe }: Verdict) => action !== wouldBe
    const covers = (told: Verdict) =>
      withheld(told) === withheld(verdict) &&
      verdict.findings.every((finding) => told.findings.some((other) => isSame(finding, other)))
    if (listener === this.setup.reporter.onVerdict && this.told.some(covers)) return true
    return this.earlier?.hasTold(verdict, listener) ?? false
  }
}
