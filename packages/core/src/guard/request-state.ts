// What all guards of one request share.
import { type Finding, NO_FINDINGS, type Verdict } from '../rules/finding.js'

export class RequestState {
  /** The public part: `req.percentGuard`. */
  readonly report: { readonly received: string; findings: readonly Finding[] }
  /** The `Location`s that a guard made, which no check needs to see again. */
  readonly approved: unknown[] = []
  private readonly heard: { readonly listener: unknown; readonly verdict: Verdict }[] = []

  constructor(received: string) {
    this.report = { received, findings: NO_FINDINGS }
  }

  /** Adds a verdict's findings to the report. False if another guard has told this listener of them. */
  add(verdict: Verdict, listener: unknown): boolean {
    const { report, heard } = this
    const added = verdict.findings.filter((finding) => !isAmong(report.findings, finding))
    report.findings = [...report.findings, ...added]
    if (heard.some((one) => one.listener === listener && covers(one.verdict, verdict))) return false
    heard.push({ listener, verdict })
    return true
  }
}

const isWithheld = ({ action, wouldBe }: Verdict) => action !== wouldBe

const covers = (heard: Verdict, verdict: Verdict) =>
  isWithheld(heard) === isWithheld(verdict) &&
  verdict.findings.every((finding) => isAmong(heard.findings, finding))

const KEYS = ['code', 'part', 'name', 'action', 'callSite'] as const

const isAmong = (findings: readonly Finding[], finding: Finding) =>
  findings.some((other) => KEYS.every((key) => other[key] === finding[key]))
