import { firstSegments } from '@percentguard/core/internal'
import { ANY_ID, looksLikeAnId } from '../exceptions.js'
import { MAX_CHARACTERS, MAX_SEGMENTS } from './prefix-table.js'

const MAX_IN_ROOM = 10_000
const MAX_BELOW_FIRST_SEGMENT = 5000
const MAX_IN_FOLDER = 2000
/** Past this many gaps, a new one is for its first segment. Past twice as many, for the whole site. */
const MAX_GAPS = 1000

/** Ends a gap that is for any segment, and not only for ids. */
const ANY_NAME = ':name'
const WHOLE_SITE = `/${ANY_NAME}`

/**
 * A value for each of a bounded number of prefixes, such as `/api/internal`. No folder can fill it,
 * and prefixes that hold an id take no room from the others.
 */
export class FolderTable<Value> {
  readonly entries = new Map<string, Value>()
  /** Where prefixes were left out. `/orders/:id` stands for `/orders/4711`, and all below that. */
  readonly gaps = new Set<string>()
  private readonly sizes = new Map<string, number>()

  /** The value of a prefix. A new one gets `first`, unless its folder or its `room` is full. */
  at(prefix: string, room: number, first: Value): Value | undefined {
    const known = this.entries.get(prefix)
    if (known) return known
    // A gap for the whole site holds every other, so nothing more need be noted.
    if (this.gaps.has(WHOLE_SITE) && this.sizes.get(`${room}`) === MAX_IN_ROOM) return undefined
    const segments = firstSegments(prefix, MAX_SEGMENTS)
    const idAt = segments.findIndex(looksLikeAnId)
    if (prefix.length > MAX_CHARACTERS || !this.takeRoom(idAt < 0 ? `${room}` : 'id', segments)) {
      this.addGap(idAt < 0 ? segments.with(-1, ANY_NAME) : [...segments.slice(0, idAt), ANY_ID])
      return undefined
    }
    // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
    const [key, value] = structuredClone([prefix, first] as const)
    this.entries.set(key, value)
    return value
  }

  mayHaveLeftOut(prefix: string): boolean {
    if (this.gaps.size === 0 || this.entries.has(prefix)) return false
    let folder = ''
    for (const segment of firstSegments(prefix, MAX_SEGMENTS)) {
      if (this.gaps.has(`${folder}/${ANY_NAME}`)) return true
      if (this.gaps.has(`${folder}/${ANY_ID}`) && looksLikeAnId(segment)) return true
      folder += `/${segment}`
    }
    return false
  }

  /** Whether a prefix could be in both tables, had they had more room. */
  mayShareMoreWith(other: FolderTable<unknown>): boolean {
    const misses = (one: FolderTable<unknown>, { entries, gaps }: FolderTable<unknown>) =>
      [...entries.keys()].some((prefix) => one.mayHaveLeftOut(prefix)) ||
      [...gaps].some((gap) => one.gaps.has(gap) || one.mayHaveLeftOut(gap))
    return misses(this, other) || misses(other, this)
  }

  private takeRoom(room: string, segments: readonly string[]): boolean {
    const limits: [string, number][] = [[room, MAX_IN_ROOM]]
    if (segments.length > 1)
      limits.push(
        [[room, segments[0]].join(' '), MAX_BELOW_FIRST_SEGMENT],
        [[room, ...segments.slice(0, -1)].join('/'), MAX_IN_FOLDER],
      )
    if (limits.some(([key, most]) => this.sizes.get(key) === most)) return false
    for (const [key] of limits) this.sizes.set(key, (this.sizes.get(key) ?? 0) + 1)
    return true
  }

  private addGap(segments: readonly string[]): void {
    const { gaps } = this
    const exact = `/${segments.join('/')}`
    const wider = gaps.size < 2 * MAX_GAPS ? `/${segments[0]}/${ANY_NAME}` : WHOLE_SITE
    const isExact = gaps.size < MAX_GAPS || segments.length === 1 || gaps.has(exact)
    const gap = isExact ? exact : wider
    if (!gaps.has(gap)) gaps.add(structuredClone(gap))
  }
}
