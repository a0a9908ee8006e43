// Groups the successful requests that have an odd slash or a needless escape by the entry that would take it.
import { decode, splitPath } from '@percentguard/core/internal'
import { looksLikeAnId } from '../exceptions.js'
import { MAX_CHARACTERS, PrefixTable } from './prefix-table.js'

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

export interface Tally extends SlashPattern {
  /** How many of those that are surely rejected pass with the entry. */
  readonly needOnlyEntry: number
  /** How many are rejected, and would be redirected by `canonical`. */
  readonly sloppy: number
  /** Whether it is for a doubled slash that, as far as the log shows, may as well be merged. */
  readonly mayMerge: boolean
}

const NEW_FAMILY = { isMerged: false, tallies: [] as Tally[] }

export class SlashPatterns {
  private readonly families = new PrefixTable<typeof NEW_FAMILY>(MAX_FAMILIES)
  private readonly others = structuredClone(NEW_FAMILY)

  add(entry: string | undefined, counts: Omit<Tally, 'pattern'>): void {
    const segments = splitPath(entry ?? '').map((one) => (looksLikeAnId(decode(one)) ? ':id' : one))
    const key = `${segments[0]} ${segments.length} ${segments.at(-1)}`
    const own = entry && entry.length <= MAX_CHARACTERS && this.families.at(key, 0, NEW_FAMILY)
    const family = own || this.others
    const pattern = own ? `/${segments.join('/')}` : OTHER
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
    const tallies = [...this.families.entries.values(), this.others]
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
