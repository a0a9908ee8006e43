import { type Finding, NO_FINDINGS, type Verdict } from '../rules/finding.js'
import type { Screening } from './screening.js'

const NOTHING_TOLD: readonly Told[] = []

interface Told {
  readonly listener: unknown
  readonly verdict: Verdict
}

const isSame = (a: Finding, b: Finding) =>
  a.code === b.code &&
  a.part === b.part &&
  a.name === b.name &&
  a.action === b.action &&
  a.callSite === b.callSite

const isAmong = (findings: readonly Finding[], finding: Finding) =>
  findings.some((other) => isSame(finding, other))

const isWithheld = ({ action, wouldBe }: Verdict) => action !== wouldBe

/** What all guards have found in one request, and who has been told of it. */
export class VerdictRecord {
  /** The public part: `req.percentGuard`. */
  readonly report: { readonly received: string; findings: readonly Finding[] }
  private told = NOTHING_TOLD

  constructor(received: string) {
    this.report = { received, findings: NO_FINDINGS }
  }

  /** Adds a verdict's findings to the report, and tells the app of it. */
  add({ reporter, incoming }: Screening, verdict: Verdict): void {
    const { report } = this
    const added = verdict.findings.filter((finding) => !isAmong(report.findings, finding))
    report.findings = [...report.findings, ...added]
    if (this.hasTold(reporter.onVerdict, verdict)) return
    this.told = [...this.told, { listener: reporter.onVerdict, verdict }]
    reporter.notify(verdict, incoming.request, incoming.method, report.received)
  }

  /** With a guard installed twice, one listener still hears of each thing once. */
  private hasTold(listener: unknown, verdict: Verdict): boolean {
    return this.told.some(
      (told) =>
        told.listener === listener &&
        isWithheld(told.verdict) === isWithheld(verdict) &&
        verdict.findings.every((finding) => isAmong(told.verdict.findings, finding)),
    )
  }
}
