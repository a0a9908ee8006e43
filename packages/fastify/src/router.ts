// What Fastify's router tells of a path: the route that has matched, and what `findRoute` finds.
import {
  decode,
  type Match,
  matchPattern,
  rolesByValues,
  splitPath,
} from '@percentguard/core/internal'
import type { FastifyRequest, HTTPMethods } from 'fastify'

/** The regular expression of a parameter, as in `/:id(^\d+$)`. It may hold `/`, `:` and `*`. */
const CONSTRAINT = /(?<=:\w+)\(.*?\)+/g
const ASKED_BY_PREFLIGHTS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const

export function matchesOf(request: FastifyRequest, path: string): Match[] {
  const methods = request.method === 'OPTIONS' ? ASKED_BY_PREFLIGHTS : [request.method]
  return [
    ...matchedRoute(request, path),
    ...methods.flatMap((method) => foundRoute(request, method, path)),
  ]
}

function matchedRoute(request: FastifyRequest, path: string): Match[] {
  const { url, method } = request.routeOptions
  const match = url && matchPattern(url.replace(CONSTRAINT, ''), path)
  if (!match) return []
  const route = { ...match, id: 'route', methods: [method].flat() }
  // The router decodes fixed text, and a hook that tests `request.url` does not. So a path that does
  // not have this text as it is written skips a check, just as one that skips a mount does.
  return [route, { ...route, id: 'its fixed text', coversPrefix: true, roles: [] }]
}

/**
 * `findRoute` gives no pattern, only parameters. It is asked with each ASCII escape encoded again, so
 * that it compares fixed text with the path as it was sent.
 */
function foundRoute(request: FastifyRequest, method: string, path: string): Match[] {
  const url = path.replace(/%(?![89a-f][\da-f])/gi, '%25')
  const found = request.server.findRoute({ method: method as HTTPMethods, url, constraints: {} })
  if (!found) return []
  const { '*': rest, ...named } = found.params
  if (rest === undefined) {
    const values = Object.values(named).map((value) => decode(value ?? ''))
    return [
      { id: method, methods: [method], coversPrefix: false, roles: rolesByValues(path, values) },
    ]
  }
  // Of the wildcard routes on one path, each begins at another depth.
  const depth = splitPath(path).length - rest.split('/').length
  return [{ id: `* after ${depth}`, methods: [method], coversPrefix: true, roles: [] }]
}
