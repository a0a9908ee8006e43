import type { Finding } from '@percentguard/core'
import type { ValueSpan } from '@percentguard/core/internal'
import { prefixOf } from '../exceptions.js'
import { maskedExample } from './example.js'
import { PrefixTable } from './prefix-table.js'

/** For successful and for other traffic each, so that a scanner's paths cannot crowd out real ones. */
const MAX_PREFIXES = 1000
const SEVERITY = ['reject', 'redirect', 'rewrite', 'report']

/** The requests that break one rule under one first segment. */
export interface Group extends Pick<Finding, 'code' | 'part' | 'action'> {
  readonly prefix: string
  requests: number
  succeeded: number
  example: string
}

export class Groups {
  private readonly groups = new PrefixTable<Group>(MAX_PREFIXES)

  add(target: string, values: readonly ValueSpan[], finding: Finding, succeeded: boolean): void {
    const { code, part, action } = finding
    const groupAt = (prefix: string, room: number) => {
      const first = { code, part, action, prefix, requests: 0, succeeded: 0, example: '' }
      return this.groups.at(`${code} ${part} ${action} ${prefix}`, room, first)
    }
    const prefix = `/${prefixOf(values, finding)[0] ?? ''}`
    const group = groupAt(prefix, Number(succeeded)) ?? (groupAt('(other)', 2) as Group)
    if (group.requests === 0 || (succeeded && group.succeeded === 0))
      group.example = structuredClone(maskedExample(target, values, finding))
    group.requests++
    if (succeeded) group.succeeded++
  }

  /** What would hurt most comes first. */
  sorted(): Group[] {
    return [...this.groups.entries.values()].sort(
      (a, b) =>
        SEVERITY.indexOf(a.action) - SEVERITY.indexOf(b.action) ||
        b.succeeded - a.succeeded ||
        b.requests - a.requests,
    )
  }
}
