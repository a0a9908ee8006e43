import type { Override } from '../../options/types.js'
import { cautionsFor } from '../exceptions.js'
import type { RequestLine } from '../pasted.js'
import type { Settings } from '../settings.js'
import { valuesOf } from '../values.js'
import { type Group, Groups } from './groups.js'
import { Suggestions } from './suggestions.js'

interface LoggedRequest extends RequestLine {
  readonly status: number | undefined
}

interface Totals {
  requests: number
  rejected: number
  rejectedThatSucceeded: number
  redirected: number
  rewritten: number
  succeeded: number
  withoutStatus: number
}

export interface ReplaySummary {
  readonly totals: Readonly<Totals>
  readonly groups: readonly Group[]
  readonly overrides: readonly Override[]
  /** What to know before using `overrides`. */
  readonly cautions: readonly string[]
  /** How many of `rejectedThatSucceeded` the overrides leave rejected. */
  readonly uncovered: number
}

const TOTAL_OF = { reject: 'rejected', redirect: 'redirected', rewrite: 'rewritten' } as const

const succeeded = ({ status = 0 }: LoggedRequest): boolean => status >= 200 && status < 400

/** Judges past requests by the policy as it would be enforced. Its memory does not grow with them. */
export class Replay {
  private readonly settings: Settings
  private readonly groups = new Groups()
  private readonly suggestions = new Suggestions()
  private readonly totals: Totals = {
    requests: 0,
    rejected: 0,
    rejectedThatSucceeded: 0,
    redirected: 0,
    rewritten: 0,
    succeeded: 0,
    withoutStatus: 0,
  }

  constructor(settings: Settings) {
    this.settings = settings.enforced()
  }

  add(request: LoggedRequest): void {
    const { totals } = this
    const worked = succeeded(request)
    totals.requests++
    if (worked) totals.succeeded++
    if (request.status === undefined) totals.withoutStatus++
    // No guard sees a CONNECT.
    if (request.method === 'CONNECT') return
    const target = this.settings.withoutBase(request.target)
    const verdict = this.settings.policy.inspect(target, request)
    const { action, findings, code } = verdict
    if (code === undefined) return

    if (action !== 'allow') totals[TOTAL_OF[action]]++
    const values = code === 'too-long' ? [] : valuesOf(target)
    for (const finding of findings) {
      const isFirstOfItsRule =
        finding ===
        findings.find(
          ({ code, part, action }) =>
            code === finding.code && part === finding.part && action === finding.action,
        )
      // An override's report mode lets the request through, whatever the rule asks for.
      if (isFirstOfItsRule)
        this.groups.add(
          target,
          values,
          action === 'allow' ? { ...finding, action: 'report' } : finding,
          worked,
        )
    }
    if (action !== 'reject' || !worked) return
    totals.rejectedThatSucceeded++
    this.suggestions.add(target, values, verdict)
  }

  summary(): ReplaySummary {
    const overrides = this.suggestions.overrides()
    return {
      totals: { ...this.totals },
      groups: this.groups.sorted(),
      overrides,
      cautions: cautionsFor(overrides),
      uncovered: this.suggestions.uncovered,
    }
  }
}
