// What follows from a verdict: it is recorded, the app is told, and the request may end.
import type { Finding, Verdict } from '../rules/finding.js'
import { type Outcome, PASS, redirectTo, rejectFor } from './outcome.js'
import { type Screening, stateOf } from './screening.js'

export interface Details {
  /** Where a redirect leads, without `basePath`. */
  readonly location?: string
  /** For the log: how to let the request in, if it is honest. */
  readonly advice?: string | undefined
}

/** Records a verdict, and gives the refusal that it calls for, if any. */
export function applyVerdict(
  screening: Screening,
  verdict: Verdict,
  { location = '', advice }: Details = {},
): Outcome {
  if (verdict.code === undefined) return PASS
  const { guard, response } = screening
  const mark = guard.adapter.responseMark?.(response)
  recordVerdict(screening, verdict, advice)
  if (guard.adapter.responseMark?.(response) !== mark) return rejectFor(verdict, 'answered')
  if (verdict.action === 'reject')
    return rejectFor(verdict, guard.config.respond ? 'respond' : 'raise')
  if (verdict.action !== 'redirect') return PASS
  const approved = guard.config.basePath + location
  stateOf(screening).approved.push(approved)
  return redirectTo(approved)
}

/** Adds a verdict's findings to the request's report, and tells the app of it. */
export function recordVerdict(screening: Screening, verdict: Verdict, advice?: string): void {
  const { report, told } = stateOf(screening)
  const { guard, request, received } = screening
  const added = verdict.findings.filter((finding) => !isAmong(report.findings, finding))
  report.findings = [...report.findings, ...added]
  const listener = guard.reporter.onVerdict
  if (told.some((one) => one.listener === listener && covers(one.verdict, verdict))) return
  told.push({ listener, verdict })
  guard.reporter.notify(verdict, request, received, advice)
}

const isWithheld = ({ action, wouldBe }: Verdict) => action !== wouldBe

const covers = (told: Verdict, verdict: Verdict) =>
  isWithheld(told) === isWithheld(verdict) &&
  verdict.findings.every((finding) => isAmong(told.findings, finding))

const isAmong = (findings: readonly Finding[], { code, part, name, action, callSite }: Finding) =>
  findings.some(
    (other) =>
      other.code === code &&
      other.part === part &&
      other.name === name &&
      other.action === action &&
      other.callSite === callSite,
  )
