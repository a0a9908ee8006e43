import type { Override } from '@percentguard/core'
import { ANY_ID, admitsSpellings, type Exception, isSafe, overridesFor } from '../exceptions.js'
import { MAX_IN_FAMILY } from './slash-patterns.js'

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
  add(asSent: readonly Needed[]): boolean {
    const { exceptions } = this
    const needed = asSent.map((exception) => this.forAllTenants(exception))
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

  /** After many like `/acme/search`, one for `/:id/search` takes their place. */
  private forAllTenants(exception: Needed): Needed {
    const { exceptions } = this
    const { finding, prefix, name, entry } = exception
    const staysNarrow = name === undefined ? (prefix[1] ?? ANY_ID) !== ANY_ID : prefix.length > 0
    if (!staysNarrow || entry || admitsSpellings(exception) || exceptions.has(keyOf(exception)))
      return exception
    const general = forAnyFirst(exception)
    if (exceptions.has(keyOf(general))) return general
    const tenants = [...exceptions.values()]
      .filter((one) => one.name === name && one.finding.code === finding.code)
      .filter((one) => (name === undefined ? one.prefix[1] === prefix[1] : one.prefix.length > 0))
      .filter((one) => keyOf(forAnyFirst(one)) === keyOf(general))
    if (tenants.length < MAX_IN_FAMILY) return exception
    for (const tenant of tenants) exceptions.delete(keyOf(tenant))
    for (const tenant of tenants) this.add([forAnyFirst(tenant)])
    return general
  }

  /** For each rule, name and first segment: the longest prefix that all its requests share. */
  private widened(exception: Needed): Counted {
    const known = this.exceptions.get(keyOf(exception))
    if (!known) return { ...exception, requests: 0 }
    const differsAt = known.prefix.findIndex((segment, at) => segment !== exception.prefix[at])
    return differsAt < 0 ? known : { ...known, prefix: known.prefix.slice(0, differsAt) }
  }
}

const forAnyFirst = (one: Needed): Needed => ({ ...one, prefix: one.prefix.with(0, ANY_ID) })

/** With no name, the segment after `:id` counts, or `/:id/a` and `/:id/b` would widen to the whole site. */
const keyOf = ({ finding, action, prefix, name, entry }: Needed) =>
  JSON.stringify([
    finding.code,
    finding.part,
    action,
    prefix.slice(0, prefix[0] === ANY_ID && name === undefined ? 2 : 1),
    name,
    Boolean(entry),
  ])
