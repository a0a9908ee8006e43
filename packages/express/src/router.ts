// What a path matches in an Express app.
import {
  type Match,
  marked,
  mayDifferInCase,
  NO_ROUTES,
  type Outlined,
  outlineByValues,
  patternOf,
  type Routes,
  readMatch,
  UNREAD,
} from '@percentguard/core/internal'
import { read } from '@percentguard/node/internal'
import type { Request, RequestHandler } from 'express'
import type { Layer, LayerMatch } from './layers.js'
import { indexOfGuard, isStack, matchOf, patternOfLayer, routerOf } from './layers.js'

const NO_TEXT_OF_MOUNTS =
  "this version of Express's router keeps no text of a mount, so /ADMIN can skip a check that compares the path with /admin. Run `npm update router` for 2.3 or later, or list such checks in guardedPaths."

/** The routes of the app that has the guard, as they stand now. */
export function routesOf(
  req: Request,
  guard: RequestHandler,
  warn: (problem: string) => void,
): Routes {
  const app = read(req, 'app')
  const baseUrl = read(req, 'baseUrl')
  const router = routerOf(app)
  if (!router) return NO_ROUTES
  // At the root of a sub-app, the router reads what follows that app's mount. Deeper in a sub-app,
  // there is no telling where that mount ends.
  const base = baseUrl && indexOfGuard(router, guard) >= 0 ? baseUrl : ''
  if (baseUrl && !base && app.path() !== '') return NO_ROUTES
  const outline = base && base !== app.path() ? marked(base, UNREAD) : base
  const readLayer = (layer: Layer) => {
    const pattern = patternOfLayer(layer)
    if (!pattern && !layer.slash) warn(NO_TEXT_OF_MOUNTS)
    const inner = isStack(layer.handle.stack) ? (layer.handle as { stack: Layer[] }) : undefined
    return { pattern, inner }
  }
  return {
    mayDifferInCase: (target) => mayDifferInCase(target, router.stack, readLayer),
    matching: (path) =>
      path.startsWith(`${base}/`)
        ? matchesIn(router.stack, path.slice(base.length), { outline })
        : [],
  }
}

/** What the mounts above a router have matched. */
type Above = Omit<Outlined, 'hasWildcard'>

/** All of them, and not only the first: a handler may call `next`. */
function matchesIn(stack: Layer[], path: string, above: Above, matches: Match[] = []): Match[] {
  for (const layer of stack) {
    const { route, handle } = layer
    // Every path enters a function on `/`. One with four parameters handles errors only.
    if (!route && ((layer.slash && !handle.stack && !above.outline) || handle.length > 3)) continue
    const match = matchOf(layer, path)
    if (!match) continue
    if (route) {
      const { methods } = route
      const handles = (method: string) => Boolean(methods._all || methods[method.toLowerCase()])
      matches.push({ id: layer, kind: 'route', handles, ...below(above, layer, match, path) })
      continue
    }
    const matched = match.path ?? ''
    // A regular expression may match where Express takes no mount. Express 4 also ends one at a dot.
    if (!path.startsWith(matched) || !/^[/.]?$/.test(path.charAt(matched.length))) continue
    const prefix = matched.replace(/\/$/, '')
    const mount = prefix ? below(above, layer, match, prefix) : above
    const kind = isStack(handle.stack) ? 'branch' : 'mount'
    matches.push({ ...mount, id: layer, kind, hasWildcard: false, handles: () => true })
    if (isStack(handle.stack))
      matchesIn(handle.stack, path.slice(prefix.length) || '/', mount, matches)
  }
  return matches
}

/** Adds what a layer has matched of the `path` to what the mounts above it have matched. */
function below(above: Above, layer: Layer, match: LayerMatch, path: string): Outlined {
  const { pattern, params = {} } = match
  // Before router 2.3, a match does not say which of several paths it is for.
  const declared = pattern === undefined ? patternOfLayer(layer) : patternOf(pattern)
  const own: Outlined = declared
    ? readMatch(declared, params, path)
    : { outline: outlineOfUnknownMount(params, path), hasWildcard: false }
  return {
    // The route `/` of a mounted router is declared with no slash after its prefix.
    outline: above.outline && own.outline === '/' ? above.outline : above.outline + own.outline,
    hasWildcard: own.hasWildcard,
    unreadWords: [above.unreadWords ?? [], own.unreadWords ?? []].flat(),
  }
}

/** Router 2.0 to 2.2 give `params` no prototype for a declared text, and one for a regular expression. */
function outlineOfUnknownMount(params: object, path: string): string {
  const values: unknown[] = Object.values(params)
  const isText =
    Object.getPrototypeOf(params) === null && values.every((one) => typeof one === 'string')
  return isText ? outlineByValues(values, path) : marked(path, UNREAD)
}
