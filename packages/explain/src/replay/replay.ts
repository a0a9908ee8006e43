import type { Override } from '@percentguard/core'
import { isPlain, pathOf } from '@percentguard/core/internal'
import { cautionsFor } from '../exceptions.js'
import type { RequestLine } from '../pasted.js'
import type { Settings } from '../settings.js'
import { valuesOf } from '../values.js'
import { type Bypass, Bypasses } from './bypasses.js'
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
  /** Not rejected by the rules, but the guard may still find a disguise in the running app. */
  notPlain: number
}

export interface ReplaySummary {
  readonly totals: Readonly<Totals>
  readonly bypasses: readonly Bypass[]
  /** Whether the search ran out of room, so that `bypasses` may lack some. */
  readonly bypassesIncomplete: boolean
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
  private readonly bypasses: Bypasses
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
    notPlain: 0,
  }

  constructor(settings: Settings) {
    this.settings = settings.enforced()
    this.bypasses = new Bypasses(settings)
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
    const path = code === 'too-long' ? undefined : pathOf(target)
    if (path !== undefined) {
      const plain = isPlain(path)
      if (!plain && action !== 'reject') totals.notPlain++
      this.bypasses.add(path, plain, request)
    }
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
    const bypasses = this.bypasses.found()
    const { overrides, uncovered } = this.suggestions.advice(this.bypasses.exposure(bypasses))
    return {
      totals: { ...this.totals },
      bypasses,
      bypassesIncomplete: this.bypasses.incomplete,
      groups: this.groups.sorted(),
      overrides,
      cautions: cautionsFor(overrides),
      uncovered,
    }
  }
}
