// Express routes `/ADMIN/users/` to `/admin/users`, and a check that is written as code does not.
// These compare a path with the declared text of what it matches, and give the path as declared.
import { isInOtherCapitals } from './pattern.js'
import type { Match, Routed, Routes } from './routes.js'
import { isRoute, isRouteFor, UNREAD, WILDCARD, without } from './routes.js'

const NO_EXTENSION_OR_ESCAPE = String.raw`(?<![^/]\.|%.?)(?!(?<!/)\.)`

/**
 * Makes each capital from `from` on small, if some fixed text has the small letter there. It never
 * adds a capital: with a route `/Admin`, that would take every visitor past a check on `/admin`.
 */
export function inDeclaredCase(path: string, matches: readonly Match[], from: number): string {
  const letters = path.split('')
  for (const outline of new Set(matches.map((match) => match.outline)))
    for (const { 0: small, index } of outline.matchAll(/[a-z]/g))
      if (index >= from && path[index] === small.toUpperCase()) letters[index] = small
  return letters.join('')
}

/**
 * For a route whose text the guard cannot line up with the path, such as `/(en|de)/admin/:name`.
 * It looks for a declared word in other capitals, from `from` on:
 * - In `/en/ADMIN/pat`, a whole segment is such a word. That counts.
 * - In `/en/admin/Dennis`, `De` is only a part of one. That counts if it is fixed text. Here it is
 *   not, because the route matches `/en/admin/qqnnis` too.
 * - In `/IMG.JPG`, the word is a file's extension. That does not count.
 *
 * Gives the index of the first such word, or -1.
 */
export function indexOfUnreadCapitals(
  path: string,
  matches: readonly Match[],
  routes: Routes,
  from: number,
): number {
  const words = [...new Set(matches.flatMap(({ unreadWords = [] }) => unreadWords))]
  if (words.length === 0) return -1
  const longestFirst = words.toSorted((a, b) => b.length - a.length).join('|')
  const anyWord = new RegExp(
    `${NO_EXTENSION_OR_ESCAPE}(?:${longestFirst.replaceAll('.', '\\.')})`,
    'gi',
  )
  let first = -1
  let isWholeSegment = false
  const withOtherLetters = path.replace(anyWord, (sent, at: number) => {
    if (at < from || !isInOtherCapitals(sent, words)) return sent
    if (first < 0) first = at
    isWholeSegment ||=
      path[at - 1] === '/' &&
      /^[/;]?$/.test(path.charAt(at + sent.length)) &&
      matches.some(({ outline, unreadWords }) => unreadWords?.length && outline[at] === UNREAD)
    return (/^q/i.test(sent) ? 'j' : 'q').repeat(sent.length)
  })
  if (first < 0 || isWholeSegment) return first
  return without(routes.matching(path), routes.matching(withOtherLetters)).length > 0 ? first : -1
}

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

/** Whether a named parameter of this route or mount has another value in the `changed` path. */
export const changesValueOf = ({ outline }: Match, path: string, changed: string): boolean =>
  [...outline.matchAll(/\?+/g)].some(
    ({ 0: marks, index }) => !changed.startsWith(path.slice(index, index + marks.length), index),
  )

/**
 * Whether the same route answers, with the same values, if the app is shown the `declared` path.
 * `matches` are those that may run for `path`. `asDeclaredBy` gives the path as one of them has it.
 */
export function keepsTheAnswer(
  { path, declared }: { readonly path: string; readonly declared: string },
  matches: readonly Match[],
  { routes, method }: Routed,
  asDeclaredBy: (route: Match) => string,
): boolean {
  const firstRouteOf = (all: readonly Match[]) => all.find((match) => isRouteFor(match, method))
  const first = firstRouteOf(matches)
  // With `/:slug` before `/admin`, the capitals of `/ADMIN` are a value of the first route.
  if (!first || asDeclaredBy(first) !== declared) return false
  // With the mount `/users/:id` before the route `/users/me`, the mount would get `me` for `ME`.
  const mounts = matches.slice(0, matches.indexOf(first)).filter((match) => !isRoute(match))
  if (mounts.some((mount) => changesValueOf(mount, path, declared))) return false
  // An earlier router that minds case may match `/admin`, although it did not match `/ADMIN`.
  return firstRouteOf(routes.matching(declared))?.id === first.id
}
