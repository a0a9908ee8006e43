import type { Incoming } from '../decision/incoming.js'
import type { Adapter } from '../guard/adapter.js'
import type { GuardConfig } from '../options/guard-config.js'
import { decidingOf, type Finding, type Verdict } from '../rules/finding.js'
import { printable } from '../text/encode.js'
import { adviceFor, entryAdviceFor } from './advice.js'
import { Log, ONE_IN_TEN_MINUTES } from './log.js'
import { describeVerdict } from './log-line.js'

export type VerdictListener = (verdict: Verdict, request: unknown) => unknown

/** A request with the options that it was decided under. */
type Decided = Incoming & { readonly config: GuardConfig }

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

  /** With the `decided` request, a refusal's line also says how to let that request in. */
  notify(verdict: Verdict, request: unknown, received: string, decided?: Decided): void {
    if (this.onVerdict) this.callListener(this.onVerdict, verdict, request)
    else this.write(verdict, request, received, decided)
  }

  private write(verdict: Verdict, request: unknown, received: string, decided?: Decided): void {
    const { action, wouldBe, code } = verdict
    const { callSite, message, part } = decidingOf(verdict) as Finding
    if (callSite && this.isNew(callSite))
      this.log.warn(request, callSite, () => `double-decoding at ${callSite}. ${message}`)
    const environment = this.adapter.environment()
    const isProduction = environment === 'production'
    // Report mode has no other use than these lines, so it writes them in every environment.
    const isEnforced = action === wouldBe
    if (isEnforced && (action === 'allow' || environment === 'test')) return
    if (action === 'rewrite' && (isProduction || !this.isNew(`${code}`))) return

    const refused = part === 'path' && wouldBe === 'reject' ? decided : undefined
    // Other advice takes longer to find, so it is sought only for a line that is written.
    const withEntry = refused && entryAdviceFor(refused.config, refused)
    const line = () => {
      const advice = withEntry ?? (refused ? adviceFor(refused.config, refused) : {})
      return describeVerdict(verdict, this.adapter.method(request), received, advice, isProduction)
    }
    // A request that an entry would let in may be honest, so scanners must not use up its lines.
    if (withEntry) this.log.warn(request, 'entry', line, withEntry.entry)
    else if (isProduction && isEnforced)
      this.log.warn(request, `${action} ${code}`, line, undefined, ONE_IN_TEN_MINUTES)
    else this.log.warn(request, `${action} ${code}`, line)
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
