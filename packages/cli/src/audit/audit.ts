import type { Override } from '@percentguard/core'
import { valuesOf } from '../advice/exceptions.js'
import { type Entry, succeeded } from '../logs/entry.js'
import { readLogs, type Unreadable } from '../logs/read-logs.js'
import type { Settings } from '../settings.js'
import { type Group, Groups } from './groups.js'
import { Suggestions } from './suggestions.js'

export interface Audit {
  readonly requests: number
  readonly unreadable: number
  readonly rejected: number
  readonly rejectedThatSucceeded: number
  readonly redirected: number
  readonly rewritten: number
  readonly succeeded: number
  readonly withoutStatus: number
  readonly unreadableLines: Unreadable['lines']
  readonly groups: readonly Group[]
  readonly overrides: readonly Override[]
  /** How many of `rejectedThatSucceeded` the overrides leave rejected. */
  readonly uncovered: number
}

const TOTAL_OF = { reject: 'rejected', redirect: 'redirected', rewrite: 'rewritten' } as const

/** Replays logs against the policy as it would be enforced. Its memory does not grow with them. */
export async function audit(files: readonly string[], settings: Settings): Promise<Audit> {
  const { policy } = settings.enforced()
  const totals = {
    requests: 0,
    rejected: 0,
    rejectedThatSucceeded: 0,
    redirected: 0,
    rewritten: 0,
    succeeded: 0,
    withoutStatus: 0,
  }
  const groups = new Groups()
  const suggestions = new Suggestions()

  function replay(entry: Entry): void {
    const worked = succeeded(entry)
    totals.requests++
    if (worked) totals.succeeded++
    if (entry.status === undefined) totals.withoutStatus++
    // No guard sees a CONNECT.
    if (entry.method === 'CONNECT') return
    const target = settings.withoutBase(entry.target)
    const verdict = policy.inspect(target, entry)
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
        groups.add(
          target,
          values,
          action === 'allow' ? { ...finding, action: 'report' } : finding,
          worked,
        )
    }
    if (action !== 'reject' || !worked) return
    totals.rejectedThatSucceeded++
    suggestions.add(target, values, verdict)
  }

  const unreadable = await readLogs(files, replay)
  return {
    ...totals,
    unreadable: unreadable.count,
    unreadableLines: unreadable.lines,
    groups: groups.sorted(),
    overrides: suggestions.overrides(),
    uncovered: suggestions.uncovered,
  }
}
