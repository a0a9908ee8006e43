import { type Match, matchPattern } from '@percentguard/core/internal'

/**
 * One of the app's routes. Hono's `app.routes` is a list of these.
 * @example const route: Route = { method: 'GET', path: '/packages/:name' }
 */
export interface Route {
  /** Or `ALL`. */
  readonly method: string
  readonly path: string
}

export function matchesOf(routes: readonly Route[], path: string): Match[] {
  return routes.flatMap((route) => {
    const match = matchPattern(route.path, path)
    return match ? [{ ...match, id: route, methods: [route.method.toUpperCase()] }] : []
  })
}
