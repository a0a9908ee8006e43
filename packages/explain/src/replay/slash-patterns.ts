// Groups the successful requests that have an odd slash by the entry that would take it.
import { decode, splitPath } from '@percentguard/core/internal'
import { looksLikeAnId } from '../exceptions.js'

export interface SlashPattern {
  /** Such as `/packages/:name`. It is an entry of `allowEncodedSlashes`, or `(other)`. */
  readonly pattern: string
  readonly requests: number
  /** How many of them are rejected. The others are redirected. */
  readonly rejected: number
  readonly example: string
}

/** For the requests that no entry takes, such as `//a`, and those that there was no room for. */
const OTHER = '(other)'

/** A *family* of patterns shares its first segment, its length and its ending. */
const MAX_FAMILIES = 500
/** With more patterns than this, the segments in which they differ are taken for values. */
const MAX_IN_FAMILY = 25
const MAX_CHARACTERS = 200

export interface Tally extends SlashPattern {
  /** How many of those that are surely rejected pass with the entry. */
  readonly needOnlyEntry: number
  /** How many are rejected, and would be redirected by `canonical`. */
  readonly sloppy: number
  /** Whether it is for a doubled slash that, as far as the log shows, may as well be merged. */
  readonly mayMerge: boolean
}

export class SlashPatterns {
  private readonly families = new Map<string, { isMerged: boolean; tallies: Tally[] }>()

  add(entry: string | undefined, counts: Omit<Tally, 'pattern'>): void {
    const [pattern, key] = this.placeFor(entry)
    const family = this.families.get(key) ?? { isMerged: false, tallies: [] }
    // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
    if (family.tallies.length === 0) this.families.set(structuredClone(key), family)
    const added = { pattern, ...counts }
    const known = family.tallies.find((one) => family.isMerged || one.pattern === pattern)
    if (known) family.tallies[family.tallies.indexOf(known)] = merge(known, added)
    else family.tallies.push(structuredClone(added))
    if (family.tallies.length <= MAX_IN_FAMILY) return
    family.tallies = [family.tallies.reduce(merge)]
    family.isMerged = true
  }

  /** The most used comes first. `isUnmergeable` says where the log shows that `//` must stay. */
  sorted(isUnmergeable: (pattern: string) => boolean): Tally[] {
    const tallies = [...this.families.values()]
      .flatMap(({ tallies }) => tallies)
      .map((one) =>
        one.mayMerge && !isUnmergeable(one.pattern) ? { ...one, pattern: OTHER } : one,
      )
    const others = tallies.filter(({ pattern, rejected }) => pattern === OTHER && rejected > 0)
    return tallies
      .filter(({ pattern }) => pattern !== OTHER)
      .concat(others.length > 0 ? others.reduce(merge) : [])
      .sort((a, b) => b.requests - a.requests || (a.pattern < b.pattern ? -1 : 1))
  }

  private placeFor(entry: string | undefined): [pattern: string, family: string] {
    if (entry === undefined || entry.length > MAX_CHARACTERS) return [OTHER, OTHER]
    const segments = splitPath(entry).map((one) => (looksLikeAnId(decode(one)) ? ':id' : one))
    const key = `${segments[0]} ${segments.length} ${segments.at(-1)}`
    const hasRoom = this.families.size < MAX_FAMILIES || this.families.has(key)
    return hasRoom ? [`/${segments.join('/')}`, key] : [OTHER, OTHER]
  }
}

/** The example that sorts first is kept, so that the order of lines does not matter. */
function merge(known: Tally, added: Tally): Tally {
  const theirs = added.pattern.split('/')
  const shared = known.pattern.split('/').map((one, at) => (one === theirs[at] ? one : ':name'))
  return {
    pattern: shared.join('/'),
    requests: known.requests + added.requests,
    rejected: known.rejected + added.rejected,
    example: added.example < known.example ? structuredClone(added.example) : known.example,
    needOnlyEntry: known.needOnlyEntry + added.needOnlyEntry,
    sloppy: known.sloppy + added.sloppy,
    mayMerge: known.mayMerge && added.mayMerge,
  }
}
