/**
 * What parts the keys of a name for qs, which skips any text after a `]`. The second is for its
 * option `allowDots`, which Koa's body parsers turn on.
 */
const GAPS = [/\[|\][^[]*/, /[[.]|\][^[.]*/]
const INDEX = /^\d+$/

/** `a[0][b]` has the keys `a` and `b`. An index says nothing, because qs closes the gaps in a list. */
function keysOf(name: string, gap: RegExp): string[] {
  return name
    .split(gap)
    .filter(Boolean)
    .filter((key, at) => at === 0 || !INDEX.test(key))
}

/** The `names` of an override. */
export class Names {
  private readonly exact: ReadonlySet<string>
  private readonly nested: readonly { readonly gap: RegExp; readonly keys: string[] }[]

  constructor(names: readonly string[]) {
    this.exact = new Set(names)
    this.nested = GAPS.flatMap((gap) =>
      names.map((name) => ({ gap, keys: keysOf(name, gap) })),
    ).filter(({ keys }) => keys.length > 0)
  }

  has(name: string): boolean {
    return this.exact.has(name)
  }

  /** Whether a parser may put a parameter in or under one of the names: `[file]` and `file[0]` in `file`. */
  mayHold(name: string): boolean {
    return this.nested.some(({ gap, keys }) => {
      if (!keys.every((key) => name.includes(key))) return false
      const sent = keysOf(name, gap)
      return keys.every((key, at) => key === sent[at])
    })
  }
}
