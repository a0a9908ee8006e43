import type { Finding } from '@percentguard/core'
import type { ValueSpan } from '@percentguard/core/internal'
import { prefixOf } from '../exceptions.js'
import { maskedExample } from './example.js'

/** For successful and for other traffic each, so that a scanner's paths cannot crowd out real ones. */
const MAX_PREFIXES = 1000
const OTHER = '(other)'
const SEVERITY = ['reject', 'redirect', 'rewrite', 'report']

/** The requests that break one rule under one first segment. */
export interface Group extends Pick<Finding, 'code' | 'part' | 'action'> {
  readonly prefix: string
  requests: number
  succeeded: number
  example: string
}

export class Groups {
  private readonly groups = new Map<string, Group>()
  private readonly room = { succeeded: MAX_PREFIXES, other: MAX_PREFIXES }

  add(target: string, values: readonly ValueSpan[], finding: Finding, succeeded: boolean): void {
    const { code, part, action } = finding
    const rule = `${code} ${part} ${action} `
    let prefix = `/${prefixOf(values, finding)[0] ?? ''}`
    if (!this.groups.has(rule + prefix) && this.room[succeeded ? 'succeeded' : 'other']-- <= 0)
      prefix = OTHER
    let group = this.groups.get(rule + prefix)
    if (!group) {
      // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
      group = structuredClone({
        code,
        part,
        action,
        prefix,
        requests: 0,
        succeeded: 0,
        example: '',
      })
      this.groups.set(rule + group.prefix, group)
    }
    if (group.requests === 0 || (succeeded && group.succeeded === 0)) {
      group.example = structuredClone(maskedExample(target, values, finding))
    }
    group.requests++
    if (succeeded) group.succeeded++
  }

  /** What would hurt most comes first. */
  sorted(): Group[] {
    return [...this.groups.values()].sort(
      (a, b) =>
        SEVERITY.indexOf(a.action) - SEVERITY.indexOf(b.action) ||
        b.succeeded - a.succeeded ||
        b.requests - a.requests,
    )
  }
}
