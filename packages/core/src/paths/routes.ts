// What an adapter tells of its app's routes, and which values of a path those routes take.
import { splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'

// An *outline* is a path as one route reads it, character for character. Fixed text stands as it was
// declared, and all else is marked. For the route `/files/:name`, `/FILES/a%2Fb` has the outline
// `/files/?????`. A slash stays, unless it ends the path and is not fixed text.

/** The value of a named parameter. */
export const VALUE = '?'
export const WILDCARD = '#'
/** Matched by something that the guard cannot read, such as a regular expression. */
export const UNREAD = ' '

/** A route or a mount that a path matches. */
export interface Match {
  /** The same for this route or mount, whatever the path. */
  readonly id: unknown
  /**
   * A `mount` is middleware or a sub-app under a prefix. A `branch`, such as a mounted router, runs
   * nothing by itself. It counts only in order to refuse an ambiguous path.
   */
  readonly kind: 'route' | 'mount' | 'branch'
  /** Of as much of the path as it has matched, with the prefixes of its routers. */
  readonly outline: string
  /** Whether it is declared with a wildcard or a regular expression. */
  readonly hasWildcard: boolean
  handles(method: string): boolean
}

/** The routes of an app, as they stand for one request. */
export interface Routes {
  /** All that a path matches, for any method, in the app's order. It runs none of it. */
  matching(path: string): readonly Match[]
  /** False if no capital of a target's path can stand in fixed text. Absent where the router minds case. */
  mayMiscase?(target: string): boolean
  /** Whether the router has been told to read `/a//b` as `/a/b`. */
  readonly mergesSlashes?: boolean
}

export const NO_ROUTES: Routes = { matching: () => [] }

export const mountOf = (id: unknown, kind: Match['kind'], outline: string): Match => ({
  id,
  kind,
  outline,
  hasWildcard: false,
  handles: () => true,
})

/** Marks some characters of a path. */
export const marked = (text: string, mark: string): string =>
  text.includes('/')
    ? text.replace(/[^/]+|\/$/g, (run) => mark.repeat(run.length))
    : mark.repeat(text.length)

/** A wildcard route for all methods is middleware by another name. Some routers list each method. */
export const isRoute = (match: Match): boolean =>
  match.kind === 'route' &&
  !(match.hasWildcard && ['GET', 'POST', 'PUT', 'DELETE'].every((one) => match.handles(one)))

/** An OPTIONS request is a preflight, which asks about a request with any method. */
export const isRouteFor = (match: Match, method: string): boolean =>
  isRoute(match) &&
  (method === 'OPTIONS' || match.handles(method) || (method === 'HEAD' && match.handles('GET')))

export interface TakenValue {
  /** The index of its segment. */
  readonly at: number
  /** Decoded, as the route gets it. */
  readonly value: string
}

/**
 * The values of a route's named parameters that have fixed text before them, and no wildcard.
 * `/:slug` takes none, because it also matches `/admin%2Fs.txt`.
 */
export function takenBy({ outline }: Match, segments: readonly string[]): TakenValue[] {
  const taken: TakenValue[] = []
  let hasText = false
  for (const [at, marks] of splitPath(outline).entries()) {
    if (marks.includes(WILDCARD)) break
    hasText ||= marks !== '' && marks[0] !== VALUE && marks[0] !== UNREAD
    if (!hasText || marks.includes(UNREAD)) continue
    for (let start = marks.indexOf(VALUE), end = 0; start >= 0; start = marks.indexOf(VALUE, end)) {
      for (end = start; marks[end] === VALUE; ) end++
      taken.push({ at, value: decode((segments[at] as string).slice(start, end)) })
    }
  }
  return taken
}
