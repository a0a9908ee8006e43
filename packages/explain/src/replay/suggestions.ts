import type { Override } from '@percentguard/core'
import { type Exception, isSafe, overridesFor } from '../exceptions.js'

/** More than anyone would paste. */
const MAX_EXCEPTIONS = 100
const MAX_NAME_LENGTH = 256

/** With the entry of `allowEncodedSlashes` that the request needs too, if there is one. */
export type Needed = Exception & { readonly entry?: string }
/** With the number of requests that need it. */
type Counted = Needed & { requests: number }

/** Gathers the narrowest overrides that let rejected, successful requests pass. */
export class Suggestions {
  private readonly exceptions = new Map<string, Counted>()

  /** Takes all that one request needs, and says whether there was room. */
  add(needed: readonly Needed[]): boolean {
    const { exceptions } = this
    const added = needed.filter((exception) => !exceptions.has(keyOf(exception)))
    if (exceptions.size + added.length > MAX_EXCEPTIONS) return false
    if (added.some(({ name = '' }) => name.length > MAX_NAME_LENGTH)) return false
    if (!needed.every((exception) => isSafe(this.widened(exception)))) return false
    for (const exception of needed) {
      const wider = this.widened(exception)
      // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
      if (wider !== exceptions.get(keyOf(wider)))
        exceptions.set(keyOf(wider), structuredClone(wider))
    }
    for (const key of new Set(needed.map(keyOf))) (exceptions.get(key) as Counted).requests++
    return true
  }

  /** Leaves out the unsafe ones. A request that needed two of them is `withheld` twice. */
  advice(
    isUnsafe: (one: Exception) => boolean,
    isWithheld: (entry: string) => boolean,
  ): { overrides: Override[]; withheld: number } {
    const all = [...this.exceptions.values()].filter(({ entry }) => !entry || !isWithheld(entry))
    const unsafe = all.filter(isUnsafe)
    const withheld = unsafe.reduce((sum, { requests }) => sum + requests, 0)
    return { overrides: overridesFor(all.filter((one) => !unsafe.includes(one))), withheld }
  }

  /** For each rule, name and first segment: the longest prefix that all its requests share. */
  private widened(exception: Needed): Counted {
    const known = this.exceptions.get(keyOf(exception))
    if (!known) return { ...exception, requests: 0 }
    const differsAt = known.prefix.findIndex((segment, at) => segment !== exception.prefix[at])
    return differsAt < 0 ? known : { ...known, prefix: known.prefix.slice(0, differsAt) }
  }
}

const keyOf = ({ finding, action, prefix, name, entry }: Needed) =>
  JSON.stringify([finding.code, finding.part, action, prefix[0], name, Boolean(entry)])
