import { compileGuardOptions, decide, routesOfList } from '@percentguard/core/internal'

/** `request` and each of `routes` are lines such as `GET /packages/:name`. A mount is `ALL /admin/*`. */
export function incoming(request, routes = [], more = {}) {
  const [method, target] = request.split(' ')
  const listed = routes.map((route) => ({ method: route.split(' ')[0], path: route.split(' ')[1] }))
  return {
    method,
    received: target,
    target,
    routes: routesOfList(listed),
    ...more,
  }
}

export const decisionFor = (request, { routes = [], ...options } = {}, more = {}) =>
  decide(compileGuardOptions(options), incoming(request, routes, more))

export const PASSES = 'passes'

/** `passes`, 400, or where a redirect leads. */
export function outcome(...args) {
  const { action, location } = decisionFor(...args)
  return { pass: PASSES, reject: 400, redirect: location }[action]
}
