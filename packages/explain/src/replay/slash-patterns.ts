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
export const MAX_IN_FAMILY = 25
/** How many families may differ only in their first segment, so that tenants leave room for others. */
const MAX_TENANTS = 100
/** In the place of a first segment that is a tenant's name. */
const TENANT = ':name'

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
  /** For what follows a first segment, the number of families that began with it. */
  private readonly rests = new PrefixTable<{ families: number }>(MAX_FAMILIES)
  private readonly others = structuredClone(NEW_FAMILY)

  add(entry: string | undefined, counts: Omit<Tally, 'pattern'>): void {
    const segments = splitPath(entry ?? '').map((one) => (looksLikeAnId(decode(one)) ? ':id' : one))
    const own = entry && entry.length <= MAX_CHARACTERS && this.familyOf(segments)
    const family = own ? own.family : this.others
    const pattern = own ? `/${segments.with(0, own.first).join('/')}` : OTHER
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
    const patterns = tallies.filter(({ pattern }) => pattern !== OTHER)
    return sumUpTenants(sumUpTenants(patterns, restOf), shapeOf)
      .concat(others.length > 0 ? others.reduce(merge) : [])
      .sort((a, b) => b.requests - a.requests || (a.pattern < b.pattern ? -1 : 1))
  }

  /** The family of its own first segment if there is room, and otherwise that of all tenants. */
  private familyOf(segments: readonly string[]) {
    const [first = ''] = segments
    const key = `${first} ${shapeOf(segments)}`
    const known = this.families.entries.get(key)
    if (known) return { first, family: known }
    const rest = this.rests.at(restOf(segments), 0, { families: 0 })
    const own = rest && rest.families++ < MAX_TENANTS && this.families.at(key, 0, NEW_FAMILY)
    if (own) return { first, family: own }
    const family = this.families.at(`${TENANT} ${shapeOf(segments)}`, 1, NEW_FAMILY)
    return family && { first: TENANT, family }
  }
}

const restOf = (segments: readonly string[]) => segments.slice(1).join('/')
const shapeOf = (segments: readonly string[]) => `${segments.length} ${segments.at(-1)}`

/**
 * Makes `/:name/files/:name` of `/acme/files/:name` and many like it. A pattern with over a tenth of
 * their requests stays, because it is more likely a part of the site.
 */
function sumUpTenants(tallies: readonly Tally[], keyOf: typeof restOf): Tally[] {
  const groups = new Map<string, Tally[]>()
  for (const tally of tallies) {
    const key = keyOf(splitPath(tally.pattern))
    const group = groups.get(key) ?? []
    group.push(tally)
    groups.set(key, group)
  }
  const firstOf = ({ pattern }: Tally) => splitPath(pattern)[0]
  return [...groups.values()].flatMap((group) => {
    if (new Set(group.map(firstOf)).size <= MAX_IN_FAMILY) return group
    const all = group.reduce((sum, { requests }) => sum + requests, 0)
    const stays = (one: Tally) => firstOf(one) !== TENANT && one.requests > all / 10
    return [...group.filter(stays), group.filter((one) => !stays(one)).reduce(merge)]
  })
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
