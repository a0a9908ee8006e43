import { locate } from '../detect/locate.js'
import type { Offence } from '../detect/value.js'
import { atLeast, type Masks, rankOf } from '../options/masks.js'
import type { Mode } from '../options/types.js'
import { codeOf } from '../rules/bits.js'
import { ACTIONS, REPORT } from '../rules/catalogue.js'
import { ALLOWED, createFinding, type Finding, type Verdict, verdictOf } from '../rules/finding.js'

const MAX_FINDINGS = 32
/** Repeats of one finding never fill the list, so the faulty values are counted too. */
const MAX_VALUES = 128

/** Collects findings in the order of the text: one for each code, part and name, 32 at most. */
export class Findings {
  readonly list: Finding[] = []
  /** The first finding with the strongest action. It gives the verdict its code. */
  deciding: Finding | undefined = undefined
  rank = 0
  private values = 0

  /** Whether a finding of this rank could still change the result. */
  wants(rank: number): boolean {
    return rank > this.rank || (rank > 0 && this.hasRoom())
  }

  /** The rules whose findings could still change the result. */
  wantedOf(masks: Masks): number {
    return atLeast(this.hasRoom() ? REPORT : this.rank + 1, masks)
  }

  /** Records the rules that a value breaks. */
  addValue(offence: Offence, masks: Masks, name?: string): void {
    const { part } = offence.alphabet
    const found: Finding[] = []
    for (let rest = offence.bits; rest; rest &= rest - 1) {
      const bit = rest & -rest
      const rank = rankOf(bit, masks)
      const code = codeOf(bit)
      if (!this.wants(rank) || (rank <= this.rank && this.indexOf(code, part, name) >= 0)) continue
      const { index, excerpt } = locate(bit, offence)
      // Kept in order by insertion, because a call of `sort` costs as much as the rest of a refusal.
      let at = found.length
      for (; at > 0 && (found[at - 1] as Finding).index > index; at--)
        found[at] = found[at - 1] as Finding
      const action = ACTIONS[rank] as Finding['action']
      found[at] = createFinding(code, part, action, index, excerpt, name)
    }
    for (const finding of found) this.add(finding)
    this.values++
  }

  /**
   * The deciding finding is always kept. It replaces a weaker one with the same code, part and name,
   * or the last one if the list is full.
   */
  add(finding: Finding): void {
    const rank = ACTIONS.indexOf(finding.action)
    const duplicate = this.indexOf(finding.code, finding.part, finding.name)
    const full = this.list.length === MAX_FINDINGS
    if (rank > this.rank) {
      if (duplicate >= 0 || full) this.list.splice(duplicate >= 0 ? duplicate : -1, 1)
      this.rank = rank
      this.deciding = finding
    } else if (duplicate >= 0 || full) return
    this.list.push(finding)
  }

  verdict(mode: Mode): Verdict {
    return this.deciding ? verdictOf(this.deciding, mode, this.list) : ALLOWED
  }

  private hasRoom(): boolean {
    return this.list.length < MAX_FINDINGS && this.values < MAX_VALUES
  }

  private indexOf(code: string, part: string, name: string | undefined): number {
    return this.list.findIndex(
      (other) => other.code === code && other.part === part && other.name === name,
    )
  }
}
