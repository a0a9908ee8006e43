// Finds what in an app's set-up the guard cannot see, or Express ignores. It runs at the first request.
import { isDeepStrictEqual } from 'node:util'
import type { Request, RequestHandler, Response } from 'express'
import { type ExpressRouter, indexOfGuard, routerOf } from './layers.js'

const CURE = 'List the prefix of each check in guardedPaths.'
/** Different parsers, and different options of qs, read this differently. */
const QUERY = 'a[b]=1&c.d=2,3&e[5000]=4&f[g][h][i][j][k][l]=5'

export function problemsOfSetUp(req: Request, res: Response, guard: RequestHandler): string[] {
  const { app } = req
  // Connect and its kin have no routes to see.
  if (typeof app?.enabled !== 'function') return []
  if ('parent' in app) return [`the guard is in a sub-app, and sees only its routes. ${CURE}`]
  const router = routerOf(app)
  if (!router) return [`the guard cannot read this app's router, so it sees no routes. ${CURE}`]
  const ignored = [
    app.enabled('case sensitive routing') !== !!router.caseSensitive && 'case sensitive routing',
    app.enabled('strict routing') !== !!router.strict && 'strict routing',
    ignoresQueryParser(router, req, res) && 'query parser',
  ]
  const problems = ignored
    .filter(Boolean)
    .map(
      (name) =>
        `Express ignores "${name}", which was set after the first app.use or route. Call app.set first.`,
    )
  if (indexOfGuard(router, guard) >= 0) return problems
  return [
    ...problems,
    `the guard cannot find its own layer in the app's router. If a library wraps each middleware, as Sentry 7 does, it cannot see the routes of a mounted router either, and /api/ADMIN can skip a check on /api/admin. ${CURE}`,
  ]
}

/** Express 4 keeps its parser inside its first layer, so the only way to know it is to try it. */
function ignoresQueryParser({ stack: [first] }: ExpressRouter, req: Request, res: Response) {
  if (first?.name !== 'query' || !('lazyrouter' in req.app)) return false
  try {
    const trial = Object.create(req, { query: { value: undefined, writable: true } })
    Object.assign(trial, { url: `/?${QUERY}` })
    Reflect.apply(first.handle as RequestHandler, first, [trial, res, () => {}])
    return !isDeepStrictEqual(trial.query, req.app.get('query parser fn')(QUERY))
  } catch {
    // The app's own parser may refuse that query.
    return false
  }
}
