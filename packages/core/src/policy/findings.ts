import type { Alphabet } from '../detect/alphabets.js'
import { locate } from '../detect/locate.js'
import { type Masks, rankOf } from '../options/masks.js'
import type { Mode } from '../options/types.js'
import { codeOf } from '../rules/bits.js'
import { ACTIONS, REPORT } from '../rules/catalogue.js'
import { createFinding, type Finding, NO_FINDINGS, type Verdict } from '../rules/finding.js'

const MAX_FINDINGS = 32

/** Collects findings in the order of the text: one for each code, part and name, 32 at most. */
export class Findings {
  readonly list: Finding[] = []
  /** The first of the strongest. */
  deciding: Finding | undefined = undefined
  rank = 0
  private readonly depth: number

  constructor(depth: number) {
    this.depth = depth
  }

  /** Whether a finding of this rank could still change the result. */
  wants(rank: number): boolean {
    return rank > this.rank || (rank > 0 && this.list.length < MAX_FINDINGS)
  }

  /** Records the rules that the raw value at `index` breaks. */
  addValue(
    bits: number,
    masks: Masks,
    alphabet: Alphabet,
    value: string,
    index: number,
    name?: string,
  ) {
    const { part } = alphabet
    const found: Finding[] = []
    for (let rest = bits; rest; rest &= rest - 1) {
      const bit = rest & -rest
      const rank = rankOf(bit, masks)
      const code = codeOf(bit)
      if (!this.wants(rank) || (rank <= this.rank && this.indexOf(code, part, name) >= 0)) continue
      const { offset, excerpt } = locate(bit, value, alphabet, this.depth)
      const action = ACTIONS[rank] as Finding['action']
      found.push(createFinding(code, part, action, index + offset, excerpt, name))
    }
    if (found.length > 1) found.sort((a, b) => a.index - b.index)
    for (const finding of found) this.add(finding)
  }

  /** A finding that decides takes the place of its weaker twin, or of the last in a full list. */
  add(finding: Finding): void {
    const rank = ACTIONS.indexOf(finding.action)
    const twin = this.indexOf(finding.code, finding.part, finding.name)
    const full = this.list.length === MAX_FINDINGS
    if (rank > this.rank) {
      if (twin >= 0 || full) this.list.splice(twin >= 0 ? twin : -1, 1)
      this.rank = rank
      this.deciding = finding
    } else if (twin >= 0 || full) return
    this.list.push(finding)
  }

  verdict(mode: Mode): Verdict {
    const wouldBe = (this.rank > REPORT ? ACTIONS[this.rank] : 'allow') as Verdict['wouldBe']
    const findings = this.deciding ? this.list : NO_FINDINGS
    return {
      action: mode === 'report' ? 'allow' : wouldBe,
      wouldBe,
      code: this.deciding?.code,
      findings,
    }
  }

  private indexOf(code: string, part: string, name: string | undefined): number {
    return this.list.findIndex(
      (other) => other.code === code && other.part === part && other.name === name,
    )
  }
}
