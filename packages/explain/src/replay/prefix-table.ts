/** How many segments a prefix may have. */
export const MAX_SEGMENTS = 6
/** For prefixes of each length, so that many records deep in a site cannot crowd out its folders. */
const MAX_PREFIXES = 10_000
const MAX_CHARACTERS = 200

/** A value for each of a bounded number of prefixes, such as `/api/internal`. */
export class PrefixTable<Value> {
  /** Whether a prefix was left out for lack of room. */
  overflowed = false
  readonly entries = new Map<string, Value>()
  private readonly sizes: number[] = []

  /** Adds a prefix that is not there yet, and says whether there was room. `make` is called only then. */
  add(prefix: string, segments: number, make: () => Value): boolean {
    if (prefix.length > MAX_CHARACTERS) return false
    const size = this.sizes[segments] ?? 0
    if (size === MAX_PREFIXES) {
      this.overflowed = true
      return false
    }
    this.sizes[segments] = size + 1
    // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
    this.entries.set(structuredClone(prefix), make())
    return true
  }
}
