import type { Override } from '@percentguard/core'
import { admitsSpellings, type Exception, isSafe, overridesFor } from '../exceptions.js'

/** More than anyone would paste. */
const MAX_EXCEPTIONS = 100
const MAX_NAME_LENGTH = 256

/** Gathers the narrowest overrides that let rejected, successful requests pass. */
export class Suggestions {
  private readonly exceptions = new Map<string, Exception>()

  /** How many requests need each exception. */
  private readonly requests = new Map<string, number>()

  /** Takes all that one request needs, and says whether there was room. */
  add(needed: readonly Exception[]): boolean {
    const added = needed.filter((exception) => !this.exceptions.has(keyOf(exception)))
    if (
      this.exceptions.size + added.length > MAX_EXCEPTIONS ||
      added.some(({ name = '' }) => name.length > MAX_NAME_LENGTH)
    )
      return false
    const widened = needed.map((exception) => this.widened(exception))
    if (!widened.every(isSafe)) return false
    for (const exception of needed) {
      const wider = this.widened(exception)
      // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
      if (wider !== this.exceptions.get(keyOf(exception)))
        this.exceptions.set(keyOf(exception), structuredClone(wider))
    }
    for (const key of new Set(needed.map(keyOf)))
      this.requests.set(key, (this.requests.get(key) ?? 0) + 1)
    return true
  }

  /**
   * Leaves out those that admit other spellings above a check, such as the `;x` in `/api/;x/admin`.
   * A request that needed two of them is `withheld` twice.
   */
  advice(coversCheck: (pattern: string) => boolean): { overrides: Override[]; withheld: number } {
    const kept: Exception[] = []
    let withheld = 0
    for (const [key, exception] of this.exceptions) {
      if (admitsSpellings(exception) && coversCheck(`/${exception.prefix.join('/')}/*`))
        withheld += this.requests.get(key) ?? 0
      else kept.push(exception)
    }
    return { overrides: overridesFor(kept), withheld }
  }

  /** For each rule, name and first segment: the longest prefix that all its requests share. */
  private widened(exception: Exception): Exception {
    const known = this.exceptions.get(keyOf(exception))
    if (!known) return exception
    const differsAt = known.prefix.findIndex((segment, at) => segment !== exception.prefix[at])
    return differsAt < 0 ? known : { ...known, prefix: known.prefix.slice(0, differsAt) }
  }
}

const keyOf = ({ finding, prefix, name }: Exception) =>
  JSON.stringify([finding.code, finding.part, prefix[0], name])
