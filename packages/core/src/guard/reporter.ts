import type { Finding, Verdict } from '../rules/finding.js'
import { printable } from '../text/encode.js'
import { describeWithheld, Log } from './log.js'
import type { Platform } from './platform.js'

export type VerdictListener = (verdict: Verdict, request: unknown) => unknown

/** Hands verdicts to `onVerdict`, or else logs the ones that would otherwise leave no trace. */
export class Reporter {
  readonly onVerdict: VerdictListener | undefined
  private readonly log: Log
  private readonly loggedCallSites = new Set<string>()

  constructor(onVerdict: VerdictListener | undefined, platform: Platform) {
    this.onVerdict = onVerdict
    this.log = new Log(platform)
  }

  notify(verdict: Verdict, request: unknown, method: string | undefined, target: string): void {
    const { onVerdict, log } = this
    if (!onVerdict) {
      const [{ callSite, message }] = verdict.findings as [Finding]
      if (callSite && !this.loggedCallSites.has(callSite)) {
        this.loggedCallSites.add(callSite)
        log.warn(request, callSite, `double-decoding at ${callSite}. ${message}`)
      } else if (verdict.action !== verdict.wouldBe) {
        log.warn(request, `${verdict.code}`, describeWithheld(verdict, method, target))
      }
      return
    }
    const failed = (error: unknown) => {
      const message = error instanceof Error ? error.message : error
      const reason = typeof message === 'string' ? printable(message, 200) : typeof message
      log.warn(request, 'onVerdict', `onVerdict failed: ${reason}`)
    }
    try {
      const result = onVerdict(verdict, request)
      if (result) Promise.resolve(result).catch(failed)
    } catch (error) {
      failed(error)
    }
  }
}
