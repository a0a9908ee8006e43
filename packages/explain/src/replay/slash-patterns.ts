// Groups the successful requests that have an odd slash by the entry that would take it.
import { decode, splitPath } from '@percentguard/core/internal'
import { looksLikeAnId } from '../exceptions.js'
import { maskedPath } from './example.js'

export interface SlashPattern {
  /** Such as `/packages/:name`. It is an entry of `allowEncodedSlashes`, or `(other)`. */
  readonly pattern: string
  requests: number
  /** How many of them are rejected. The others are redirected. */
  rejected: number
  example: string
}

/** For the requests that no entry takes, such as `//a`, and those that there was no room for. */
export const OTHER = '(other)'

/** A *family* of patterns shares its first segment, its length and its ending. */
const MAX_FAMILIES = 500
/** With more patterns than this, the segments in which they differ are taken for values. */
const MAX_IN_FAMILY = 25
const MAX_CHARACTERS = 200

interface Tally extends SlashPattern {
  /** The rejected requests that nothing else stands in the way of. */
  needOnlyEntry: number
}

interface Family {
  isMerged: boolean
  tallies: Tally[]
}

export class SlashPatterns {
  private readonly families = new Map<string, Family>()

  add(path: string, entry: string | undefined, rejected: boolean, needsOnlyEntry: boolean): void {
    const [pattern, family] = this.placeFor(entry)
    const added = {
      pattern,
      requests: 1,
      rejected: Number(rejected),
      needOnlyEntry: Number(needsOnlyEntry),
      example: maskedPath(path, 0),
    }
    const known = family.tallies.find((one) => family.isMerged || one.pattern === pattern)
    if (known) family.tallies[family.tallies.indexOf(known)] = merge(known, added)
    // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
    else family.tallies.push(structuredClone(added))
    if (family.tallies.length <= MAX_IN_FAMILY) return
    family.tallies = [family.tallies.reduce(merge)]
    family.isMerged = true
  }

  /** The most used comes first. */
  sorted(): Tally[] {
    return [...this.families.values()]
      .flatMap(({ tallies }) => tallies)
      .sort((a, b) => b.requests - a.requests || (a.pattern < b.pattern ? -1 : 1))
  }

  private placeFor(entry: string | undefined): [string, Family] {
    if (entry === undefined || entry.length > MAX_CHARACTERS) return [OTHER, this.family(OTHER)]
    const segments = splitPath(entry).map((one) => (looksLikeAnId(decode(one)) ? ':id' : one))
    const key = `${segments[0]} ${segments.length} ${segments.at(-1)}`
    if (this.families.size >= MAX_FAMILIES && !this.families.has(key))
      return [OTHER, this.family(OTHER)]
    return [`/${segments.join('/')}`, this.family(key)]
  }

  private family(key: string): Family {
    const known = this.families.get(key)
    if (known) return known
    const family = { isMerged: false, tallies: [] }
    this.families.set(structuredClone(key), family)
    return family
  }
}

/** The example that sorts first is kept, so that the order of lines does not matter. */
function merge(known: Tally, added: Tally): Tally {
  return {
    pattern: known.pattern === added.pattern ? known.pattern : shared(known.pattern, added.pattern),
    requests: known.requests + added.requests,
    rejected: known.rejected + added.rejected,
    needOnlyEntry: known.needOnlyEntry + added.needOnlyEntry,
    example: added.example < known.example ? structuredClone(added.example) : known.example,
  }
}

function shared(one: string, other: string): string {
  const others = splitPath(other)
  const segments = splitPath(one).map((segment, at) => (segment === others[at] ? segment : ':name'))
  return `/${segments.join('/')}`
}
