// What an adapter tells of its app's routes, and which values of a path those routes take.
import { splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'

// An *outline* is a path as one route reads it, character for character. Fixed text stands as it was
// declared, and all else is marked. For the route `/files/:name`, `/FILES/a%2Fb` has the outline
// `/files/?????`. For the route `/files/*rest`, `/files/a/b` has the outline `/files/#/#`.

/** The value of a named parameter. */
export const VALUE = '?'
export const WILDCARD = '#'
/** Matched by something that the guard cannot read, such as a regular expression. */
export const UNREAD = ' '

/** How a route or a mount reads a path. */
export interface Outlined {
  /** It covers as much of the path as has matched, from the first slash on. */
  readonly outline: string
  /** Whether it is declared with a wildcard or a regular expression. */
  readonly hasWildcard: boolean
  /** If some of the outline is `UNREAD`, the declared words that may stand there. */
  readonly unreadWords?: readonly string[] | undefined
}

/** A route or a mount that a path matches. */
export interface Match extends Outlined {
  /** The same for this route or mount, whatever the path. */
  readonly id: unknown
  /**
   * A `mount` is middleware or a sub-app under a prefix. A `branch`, such as a mounted router, runs
   * nothing by itself. It takes no value, but a decoded path must not lead into it.
   */
  readonly kind: 'route' | 'mount' | 'branch'
  handles(method: string): boolean
}

/** The routes of an app, as they stand for one request. */
export interface Routes {
  /** All that a path matches, for any method, in the app's order. It runs none of it. */
  matching(path: string): readonly Match[]
  /** True for `/ADMIN` if some route has the text `/admin`. Absent if the router minds case. */
  mayDifferInCase?(target: string): boolean
  /** Whether the router has been told to read `/a//b` as `/a/b`. */
  readonly mergesSlashes?: boolean
}

/** A request, as far as routing goes. */
export type Routed = { readonly routes: Routes; readonly method: string }

export const NO_ROUTES: Routes = { matching: () => [] }

/** For one request, whose steps often ask about the same path. */
export function askingOnce({ matching, mayDifferInCase, mergesSlashes }: Routes): Routes {
  let answers: Map<string, readonly Match[]> | undefined
  function matchingOnce(path: string) {
    answers ??= new Map()
    return answers.get(path) ?? (answers.set(path, matching(path)).get(path) as Match[])
  }
  return { matching: matchingOnce, mayDifferInCase, mergesSlashes }
}

/** Those of the `matches` that are not among the `others`. */
export function without(matches: readonly Match[], others: readonly Match[]): Match[] {
  const ids = new Set(others.map(({ id }) => id))
  return matches.filter(({ id }) => !ids.has(id))
}

/** Puts the mark in the place of each character. A slash stays, unless it ends the text. */
export const marked = (text: string, mark: string): string =>
  text.includes('/')
    ? text.replace(/[^/]+|\/$/g, (run) => mark.repeat(run.length))
    : mark.repeat(text.length)

/** `app.all('/admin/*', login)` is no route here: it is middleware. Some routers list its methods one by one. */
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
  /** The `id` of the route that takes it. */
  readonly route: unknown
}

/**
 * The values that a route takes: those of its named parameters after some fixed text, and before any
 * wildcard. `/packages/:name` takes one. `/:slug` takes none, because it also matches `/admin%2Fs.txt`.
 */
export function takenBy({ id, outline }: Match, segments: readonly string[]): TakenValue[] {
  const taken: TakenValue[] = []
  let isAfterFixedText = false
  for (const [at, marks] of splitPath(outline).entries()) {
    if (marks.includes(WILDCARD)) break
    isAfterFixedText ||= marks !== '' && marks[0] !== VALUE && marks[0] !== UNREAD
    if (!isAfterFixedText || marks.includes(UNREAD)) continue
    for (const { 0: run, index } of marks.matchAll(/\?+/g)) {
      const value = decode((segments[at] as string).slice(index, index + run.length))
      taken.push({ at, value, route: id })
    }
  }
  return taken
}
