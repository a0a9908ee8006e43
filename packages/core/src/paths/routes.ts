// What an adapter tells of its app's routes, and which segments those routes take as values.
import { splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'

/** What a route makes of one segment. In `/@:user`, the parameter has fixed text before it. */
export type Role = 'text' | 'parameter' | 'text and parameter' | 'other'

/** A route or a mount that a path matches. */
export interface Match {
  /** The same for this route or mount, whatever the path. */
  readonly id: unknown
  /** In upper case. A mount has `ALL`. */
  readonly methods: readonly string[]
  /** A mount, a wildcard or a regular expression. It covers many paths, so it may be a check. */
  readonly coversPrefix: boolean
  /** For the first segments of the path, those of the route's mounts included. */
  readonly roles: readonly Role[]
}

/** Gives all that a path matches in the app, without running any of it. */
export type Router = (path: string) => readonly Match[]

/** Some routers list each method where the app asked for all. */
const isForAll = (methods: readonly string[]) =>
  methods.includes('ALL') || ['GET', 'POST', 'PUT', 'DELETE'].every((one) => methods.includes(one))

/** An OPTIONS request is a preflight, which asks about a request with any method. */
export const isFor = ({ methods }: Match, method: string): boolean =>
  method === 'OPTIONS' ||
  methods.includes('ALL') ||
  methods.includes(method) ||
  (method === 'HEAD' && methods.includes('GET'))

/**
 * The indexes of the segments that a route takes: those of its named parameters that have fixed
 * text before them. `/:slug` takes none, because it also matches `/admin%2Fs.txt`.
 */
export function takenBy({ roles, coversPrefix, methods }: Match): number[] {
  // That is middleware by another name.
  if (coversPrefix && isForAll(methods)) return []
  const firstText = roles.findIndex((role) => role.startsWith('text'))
  if (firstText < 0) return []
  return roles.flatMap((role, at) => (at >= firstText && role.endsWith('parameter') ? [at] : []))
}

/**
 * For a router that compares its fixed text with the path as it was sent: the roles in the `matched`
 * text, known from the decoded `values` of its named parameters, in their order. A plain value may be
 * found too early, in fixed text. Its own segment then counts as text, so an odd one loses nothing.
 */
export function rolesByValues(matched: string, values: readonly string[]): Role[] {
  const left = values.filter((value) => value !== '')
  return splitPath(matched).map((segment) => {
    const text = decode(segment)
    const find = (from: number) => (left.length > 0 ? text.indexOf(left[0] as string, from) : -1)
    const start = find(0)
    if (start < 0) return segment === '' ? 'other' : 'text'
    // A segment may hold several, as in `/:name.:format`.
    for (let at = start; at >= 0; ) at = find(at + (left.shift() as string).length)
    return start > 0 ? 'text and parameter' : 'parameter'
  })
}

/** `*`, a parameter such as `:rest(.+)` or `:rest+`, or a group without a name. */
const WILDCARD = /(?::\w+(?:\([^)]*?)?)?(?:\*|\.\+)|:\w+\+|(?<!:\w+|\\)\(/

/** A route of Express or @koa/router, by its declared paths and the `params` that it gave. */
export function readRoute(
  declared: unknown,
  matched: string,
  params: object,
): Pick<Match, 'coversPrefix' | 'roles'> {
  const paths = [declared].flat(9).map((path) => (typeof path === 'string' ? path : '*'))
  const names = paths.flatMap((path) => path.split(WILDCARD, 1)[0]?.match(/(?<=:)\w+/g) ?? [])
  const values = Object.entries(params).flatMap(([name, value]) =>
    names.includes(name) && typeof value === 'string' ? [value] : [],
  )
  return {
    coversPrefix: paths.some((path) => WILDCARD.test(path)),
    roles: rolesByValues(matched, values),
  }
}
