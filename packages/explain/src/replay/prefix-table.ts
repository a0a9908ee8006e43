/** How many segments a prefix may have. */
export const MAX_SEGMENTS = 6
export const MAX_CHARACTERS = 200

/** A value for each of a bounded number of prefixes, such as `/api/internal`. */
export class PrefixTable<Value> {
  readonly entries = new Map<string, Value>()
  private readonly sizes: number[] = []

  constructor(private readonly roomSize: number) {}

  /** The value of a prefix. A new one gets `first`, unless its `room` is full. */
  at(prefix: string, room: number, first: Value): Value | undefined {
    const known = this.entries.get(prefix)
    if (known || prefix.length > MAX_CHARACTERS) return known
    const size = this.sizes[room] ?? 0
    if (size === this.roomSize) return undefined
    this.sizes[room] = size + 1
    // Copied, because a slice of a line keeps the whole chunk that it was read in alive.
    const value = structuredClone(first)
    this.entries.set(structuredClone(prefix), value)
    return value
  }
}
