// The rule that closes the bypass. An odd segment (see plain.ts) is let in only if something *takes*
// it, which means that the app expects a value there. A route's parameter can take it, and so can an
// *entry*, which is one item of the option `allowEncodedSlashes`.
//
// With the route `/packages/:name`, the `a%2Fb` of `/packages/a%2Fb` is taken. Nothing takes the one
// segment of `/admin%2Fs.txt`, so that is refused. The rule does not look for a login on `/admin`,
// because it cannot see a login that is written as code.
import { splitPath } from '../syntax/segments.js'
import { encodedOnce, namesIn, type Oddness, oddnessOf, resolvedPath } from './plain.js'
import type { Prefix } from './prefix.js'
import { isRouteFor, type Match, type Routed, type TakenValue, takenBy, without } from './routes.js'

/** What the user's entries of `allowEncodedSlashes` take of a path. */
interface AllowListed {
  /** How many of the path's first segments an entry takes. */
  readonly allowListedSegments: number
  /** The prefix of that entry. */
  readonly entry: Prefix
}

type OddResult =
  /** `takenByRoute` has the values in the odd segments that only a route has taken. */
  | { readonly refused?: undefined; readonly takenByRoute: readonly TakenValue[] }
  | { readonly refused: Oddness | 'ambiguous'; readonly at: number }

/** Any value. It has only digits so that it matches `:id(\d+)`, and no route has it as fixed text. */
const PLACEHOLDER = '7315902846'

export function judgeOddSegments(path: string, request: Routed, listed: AllowListed): OddResult {
  const { routes, method } = request
  const { allowListedSegments } = listed
  const segments = splitPath(path)
  const odd = oddnessOf(segments)
  const matches = routes.matching(path)
  // No route takes `my%2Dorg`. It would get the value `my-org`, past a check on `/orgs/my-org/`.
  const mayTake = ({ at }: TakenValue) =>
    at >= allowListedSegments && odd[at] !== undefined && odd[at] !== 'needless-escape'
  const takenByRoute = matches
    .filter((match) => isRouteFor(match, method))
    .flatMap((route) => takenBy(route, segments).filter(mayTake))
  const taken = new Set(takenByRoute.map((value) => value.at))
  const at = odd.findIndex((oddness, at) => oddness && at >= allowListedSegments && !taken.has(at))
  if (at >= 0) return { refused: odd[at] as Oddness, at }

  // Every odd segment is taken. But `/packages/private%2Fa` must not skip a login on the route
  // `/packages/private/:name`. So the decoded path may match nothing that the path itself does not.
  let elsewhere: Match[] = []
  for (const decoded of decodedPaths(segments, odd).filter((one) => one !== path)) {
    const newMatches = without(routes.matching(decoded), matches)
    // A catch-all such as `/*` does not count. It has a wildcard, and matches `/~/~/~` just as well.
    const catchAlls = newMatches.some(hasWildcard)
      ? routes.matching(decoded.replace(/[^/]+/g, '~')).filter(hasWildcard)
      : []
    elsewhere.push(...without(newMatches, catchAlls))
  }
  // With the entry `/files/:name`, ignore the route `/files/:user/:name`: any value with a slash would
  // match it. Do not ignore `/files/private/:name`, which only some values match.
  if (elsewhere.length > 0 && allowListedSegments > 0)
    elsewhere = without(elsewhere, routes.matching(withPlaceholders(segments, listed)))
  if (elsewhere.length === 0) return { takenByRoute }
  return { refused: 'ambiguous', at: Math.max(0, odd.findIndex(Boolean)) }
}

const hasWildcard = (match: Match) => match.hasWildcard

/**
 * The path after one decode and after all of them. `/p/a%2F` gives both `/p/a/` and `/p/a`, because
 * `path.resolve` drops a final slash.
 */
function decodedPaths(segments: readonly string[], odd: readonly unknown[]): string[] {
  const isEncodedAgain = segments.some((segment) => segment.includes('%25'))
  const paths = (isEncodedAgain ? [segments, encodedOnce(segments)] : [segments]).map((each) =>
    resolvedPath(namesIn(each.join('/'))),
  )
  const gainedSlash = odd.at(-1) ? paths.filter((path) => /.\/$/.test(path)) : []
  return [...new Set([...paths, ...gainedSlash.map((path) => path.slice(0, -1))])]
}

/**
 * The decoded path, with a placeholder for each name that an entry's value makes. With `X` for the
 * placeholder, `/files/a%2Fb` becomes `/files/X/X`. For the entry `/@:name`, `/@a%2Fb` becomes `/@X/X`.
 */
function withPlaceholders(segments: readonly string[], listed: AllowListed): string {
  const { allowListedSegments, entry } = listed
  const isName = (name: string) => resolvedPath([name]) !== '/'
  // A segment that decoding leaves alone, such as `files`, stays as it was sent. But in `/files//a`, the
  // empty segment goes, and `a` moves into its place. So a segment that has moved gets a placeholder too.
  let hasMoved = false
  const names = encodedOnce(segments).flatMap((segment, at) => {
    if (at >= allowListedSegments) return [segments[at] as string]
    const decoded = namesIn(segment)
    const staysAsSent = !hasMoved && decoded[0] === segments[at]
    hasMoved = resolvedPath(decoded) === '/'
    if (staysAsSent) return decoded
    // The `@` of the entry `/@:name`.
    const fixed = entry[at]?.isBeforeValue ? entry[at].spelling : ''
    return decoded.map((name, nth) =>
      isName(name) ? (nth === 0 ? fixed : '') + PLACEHOLDER : name,
    )
  })
  return resolvedPath(names)
}
