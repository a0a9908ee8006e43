import type { Finding, Verdict } from '../rules/finding.js'
import { printable } from '../text/encode.js'
import type { Adapter } from './adapter.js'
import { describeVerdict, Log } from './log.js'

export type VerdictListener = (verdict: Verdict, request: unknown) => unknown

/** Hands verdicts to `onVerdict`, or else logs the ones that would otherwise leave no trace. */
export class Reporter {
  readonly onVerdict: VerdictListener | undefined
  private readonly adapter: Adapter
  private readonly log: Log
  private readonly said = new Set<string>()

  constructor(onVerdict: VerdictListener | undefined, adapter: Adapter) {
    this.onVerdict = onVerdict
    this.adapter = adapter
    this.log = new Log(adapter)
  }

  /** `advice` says how to let the request in. A request that has some may well be honest. */
  notify(verdict: Verdict, request: unknown, received: string, advice: string | undefined): void {
    const { action, wouldBe, code } = verdict
    const [{ callSite, message }] = verdict.findings as [Finding]
    const endsRequest = action === 'reject' || action === 'redirect'
    if (this.onVerdict) {
      this.callListener(this.onVerdict, verdict, request)
    } else if (callSite) {
      if (this.isNew(callSite))
        this.log.warn(request, callSite, `double-decoding at ${callSite}. ${message}`)
    } else if (action !== wouldBe || (endsRequest && this.explainsRefusals(advice))) {
      const line = describeVerdict(verdict, this.adapter.method(request), received, advice)
      this.log.warn(request, `${code}`, line, advice)
    }
  }

  /** Logs the likely cause of a refusal, once, wherever refusals are logged. */
  hint(request: unknown, line: string): void {
    if (this.explainsRefusals() && this.isNew(line)) this.log.warn(request, line, line)
  }

  /** Tells the developer of a problem in the set-up, but not again for each request. */
  warnOnce(problem: string): void {
    if (this.isNew(problem)) this.adapter.warn(`percentguard: ${problem}`)
  }

  /** In production, scanners would fill the log, so there it is only for a refusal with advice. */
  private explainsRefusals(advice?: string): boolean {
    const environment = this.adapter.environment()
    const isWanted = environment !== 'production' || advice !== undefined
    return !this.onVerdict && environment !== 'test' && isWanted
  }

  private isNew(text: string): boolean {
    return !this.said.has(text) && Boolean(this.said.add(text))
  }

  private callListener(listener: VerdictListener, verdict: Verdict, request: unknown): void {
    const failed = (error: unknown) => {
      const message = error instanceof Error ? error.message : error
      const reason = typeof message === 'string' ? printable(message, 200) : typeof message
      this.log.warn(request, 'onVerdict', `onVerdict failed: ${reason}`)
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
