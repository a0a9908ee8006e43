import { decidingOf, type Finding, type Verdict } from '../rules/finding.js'
import { printable } from '../text/encode.js'
import type { Adapter } from './adapter.js'
import type { Advice } from './advice.js'
import { describeVerdict, Log } from './log.js'

export type VerdictListener = (verdict: Verdict, request: unknown) => unknown

/** Hands verdicts to `onVerdict`, or else logs the ones that would otherwise leave no trace. */
export class Reporter {
  private readonly log: Log
  private readonly said = new Set<string>()

  constructor(
    readonly onVerdict: VerdictListener | undefined,
    private readonly adapter: Adapter,
  ) {
    this.log = new Log(adapter)
  }

  /** `advise` finds how to let the request in. That takes time, so it is asked only for the log. */
  notify(verdict: Verdict, request: unknown, received: string, advise: () => Advice): void {
    const { action, wouldBe, code } = verdict
    const { callSite, message, part } = decidingOf(verdict) as Finding
    if (this.onVerdict) {
      this.callListener(this.onVerdict, verdict, request)
      return
    }
    if (callSite && this.isNew(callSite))
      this.log.warn(request, callSite, () => `double-decoding at ${callSite}. ${message}`)
    const environment = this.adapter.environment()
    const isWithheld = action !== wouldBe
    const isRefusal = action === 'reject' || action === 'redirect'
    if (!isWithheld && (!isRefusal || environment === 'test')) return
    const advice = part === 'path' && wouldBe === 'reject' ? advise() : {}
    // In production, scanners would fill the log. A request that an entry would let in may be honest.
    const isProduction = environment === 'production'
    if (isProduction && !isWithheld && !advice.entry) return
    const line = () =>
      describeVerdict(verdict, this.adapter.method(request), received, advice, isProduction)
    this.log.warn(request, advice.entry ? 'entry' : `${code}`, line, advice.entry)
  }

  /** Logs the likely cause of a refusal, once, in development. */
  hint(request: unknown, line: string): void {
    const isWanted =
      !this.onVerdict && !/^(?:production|test)$/.test(`${this.adapter.environment()}`)
    if (isWanted && this.isNew(line)) this.log.warn(request, line, () => line)
  }

  /** Tells the developer of a problem in the set-up, but not again for each request. */
  warnOnce(problem: string): void {
    if (this.isNew(problem)) this.adapter.warn(`percentguard: ${problem}`)
  }

  private isNew(text: string): boolean {
    return !this.said.has(text) && Boolean(this.said.add(text))
  }

  private callListener(listener: VerdictListener, verdict: Verdict, request: unknown): void {
    const failed = (error: unknown) => {
      const message = error instanceof Error ? error.message : error
      const reason = typeof message === 'string' ? printable(message, 200) : typeof message
      this.log.warn(request, 'onVerdict', () => `onVerdict failed: ${reason}`)
    }
    try {
      // A copy, so that nothing the listener does to it can change the outcome.
      const findings = verdict.findings.map((finding) => ({ ...finding }))
      const result = listener({ ...verdict, findings }, request)
      if (result) Promise.resolve(result).catch(failed)
    } catch (error) {
      failed(error)
    }
  }
}
