import type { Override } from '../../options/types.js'
import type { TargetVerdict } from '../../rules/finding.js'
import type { ValueSpan } from '../../syntax/values.js'
import { looksLikeAnAttack } from '../attack.js'
import { canBeOverridden, type Exception, exceptionFor, overridesFor } from '../exceptions.js'

/** More than anyone would paste. */
const MAX_EXCEPTIONS = 100
const MAX_NAME_LENGTH = 256

/** Gathers the narrowest overrides that let rejected, successful requests pass. */
export class Suggestions {
  /** How many of those requests get none. */
  uncovered = 0
  private readonly exceptions = new Map<string, Exception>()

  add(target: string, values: readonly ValueSpan[], verdict: TargetVerdict): void {
    if (looksLikeAnAttack(verdict, target) || !verdict.findings.every(canBeOverridden)) {
      this.uncovered++
      return
    }
    const rejecting = verdict.findings.filter(({ action }) => action === 'reject')
    const needed = rejecting.map((finding) => exceptionFor(values, finding))
    const added = needed.filter((exception) => !this.exceptions.has(keyOf(exception)))
    if (
      this.exceptions.size + added.length > MAX_EXCEPTIONS ||
      added.some(({ name = '' }) => name.length > MAX_NAME_LENGTH)
    ) {
      this.uncovered++
      return
    }
    for (const exception of needed) this.widen(exception)
  }

  overrides(): Override[] {
    return overridesFor(this.exceptions.values())
  }

  /** Keeps, for each rule, name and first segment, the longest prefix that all its requests share. */
  private widen(exception: Exception): void {
    const key = keyOf(exception)
    const known = this.exceptions.get(key)
    const differsAt = known?.prefix.findIndex((segment, at) => segment !== exception.prefix[at])
    if (differsAt === -1) return
    // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
    this.exceptions.set(
      key,
      structuredClone({ ...exception, prefix: exception.prefix.slice(0, differsAt) }),
    )
  }
}

const keyOf = ({ finding, prefix, name }: Exception) =>
  JSON.stringify([finding.code, finding.part, prefix[0], name])
