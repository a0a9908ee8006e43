/** Where a value of a `uri` template stands. `pairs` is the start of a query parameter. */
export type Position =
  'base' | 'userinfo' | 'host' | 'port' | 'path' | 'pairs' | 'query' | 'fragment'

/** Stands for each value in the text before a position. */
const HOLE = '\0'

// Browsers find the host of these schemes after any number of slashes.
const IN_HOST = /^(?:(?:https?|wss?|ftp):[/\\]*|(?:[a-z][a-z\d+.-]*:)?[/\\]{2})[^/\\]*$/i

function positionAfter(before: string, after: string): Position {
  if (before.includes('#')) return 'fragment'
  if (before.includes('?')) return /[?&]$/.test(before) ? 'pairs' : 'query'
  if (before === '') return 'base'
  // A user or password. The literal `@` after it fixes where the host begins.
  if (IN_HOST.test(before) && /^[^/\\?#]*@/.test(after)) return 'userinfo'
  if (IN_HOST.test(before)) return /[/\\][^/\\]+:$/.test(before) ? 'port' : 'host'
  const inScheme = /^[a-z][a-z\d+.\0-]*$/i.test(before) && /^[a-z\d+.\0-]*:/i.test(after)
  return inScheme ? 'host' : 'path'
}

// A template's strings are one object for each place in the source, so this is worked out once.
const known = new WeakMap<readonly string[], Position[]>()

export function positionsOf(strings: readonly string[]): Position[] {
  let positions = known.get(strings)
  if (!positions) {
    positions = strings
      .slice(1)
      .map((_, at) =>
        positionAfter(strings.slice(0, at + 1).join(HOLE), strings.slice(at + 1).join(HOLE)),
      )
    known.set(strings, positions)
  }
  return positions
}
