// Express routes `/ADMIN/users/` to `/admin/users`, and a check that is written as code does not.
// These compare a path with the declared text of what it matches, and give the path as declared.
import { isRoute, isRouteFor, type Match, VALUE, WILDCARD } from './routes.js'

/**
 * Makes each capital from `from` on small, if some fixed text has the small letter there. It never
 * adds a capital: with a route `/Admin`, that would take every visitor past a check on `/admin`.
 */
export const inDeclaredCase = (path: string, matches: readonly Match[], from: number): string =>
  path.replace(/[A-Z]/g, (capital, at: number) => {
    const small = capital.toLowerCase()
    return at >= from && matches.some(({ outline }) => outline[at] === small) ? small : capital
  })

/** Drops the final slash if a route is declared without it, and none for this method with it. */
export function withoutUndeclaredSlash(
  path: string,
  matches: readonly Match[],
  method: string,
): string {
  const isWithout = ({ outline }: Match) =>
    outline.length === path.length - 1 && !outline.includes(WILDCARD)
  const isWith = (match: Match) =>
    isRouteFor(match, method) && match.outline[path.length - 1] === '/'
  return matches.filter(isRoute).some(isWithout) && !matches.some(isWith) ? path.slice(0, -1) : path
}

/** Whether a named parameter of this route or mount has another value in the `respelled` path. */
export const changesValueOf = ({ outline }: Match, path: string, respelled: string): boolean =>
  outline.split('').some((mark, at) => mark === VALUE && path[at] !== respelled[at])
