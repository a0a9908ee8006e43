import type { Override, TargetVerdict } from '@percentguard/core'
import type { ValueSpan } from '@percentguard/core/internal'
import { looksLikeAnAttack } from '../attack.js'
import {
  canBeOverridden,
  type Exception,
  exceptionFor,
  overridesFor,
  reopensBypass,
} from '../exceptions.js'

/** More than anyone would paste. */
const MAX_EXCEPTIONS = 100
const MAX_NAME_LENGTH = 256
const MAX_NEEDS = 1000

/** The exceptions for spellings that some requests need, before any widening. */
interface Need {
  readonly exceptions: readonly Exception[]
  requests: number
}

/** Gathers the narrowest overrides that let rejected, successful requests pass. */
export class Suggestions {
  /** How many of those requests get none. */
  private uncovered = 0
  private readonly exceptions = new Map<string, Exception>()
  private readonly needs = new Map<string, Need>()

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
      needed.some(reopensBypass) ||
      added.some(({ name = '' }) => name.length > MAX_NAME_LENGTH)
    ) {
      this.uncovered++
      return
    }
    for (const exception of needed) this.widen(exception)
    this.remember(needed.filter(({ admitsSpellings }) => admitsSpellings))
  }

  /**
   * `exposes` says whether other spellings under a prefix could skip a check. An exception that was
   * widened to such a prefix gives way to the narrower ones that are safe.
   */
  advice(exposes: (prefix: readonly string[]) => boolean): {
    overrides: Override[]
    uncovered: number
  } {
    const isSafe = (exception: Exception) =>
      !exception.admitsSpellings || !(reopensBypass(exception) || exposes(exception.prefix))
    const kept = [...this.exceptions.values()].filter(isSafe)
    const keptKeys = new Set(kept.map(keyOf))
    let { uncovered } = this
    for (const { exceptions, requests } of this.needs.values()) {
      const lacking = exceptions.filter((exception) => !keptKeys.has(keyOf(exception)))
      if (kept.length + lacking.length <= MAX_EXCEPTIONS && lacking.every(isSafe))
        kept.push(...lacking)
      else uncovered += requests
    }
    return { overrides: overridesFor(kept), uncovered }
  }

  /** Once there are too many, only the first segment of a new prefix is remembered. */
  private remember(needed: readonly Exception[]): void {
    if (needed.length === 0) return
    const isFull = this.needs.size >= MAX_NEEDS && !this.needs.has(keyOfNeed(needed))
    const exceptions = isFull
      ? needed.map((each) => ({ ...each, prefix: each.prefix.slice(0, 1) }))
      : needed
    const key = keyOfNeed(exceptions)
    const need = this.needs.get(key)
    if (need) need.requests++
    else this.needs.set(structuredClone(key), structuredClone({ exceptions, requests: 1 }))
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

const keyOf = ({ finding, prefix, name, admitsSpellings }: Exception) =>
  JSON.stringify([finding.code, finding.part, prefix[0], name, admitsSpellings])

const keyOfNeed = (exceptions: readonly Exception[]) =>
  [...new Set(exceptions.map(({ finding, prefix }) => `${finding.code}/${prefix.join('/')}`))].join(
    ' ',
  )
