// What Fastify's router tells of a path: the route that has matched, and what `findRoute` finds.
import { METHODS } from 'node:http'
import {
  decode,
  type Match,
  marked,
  mayDifferInCase,
  outlineByValues,
  outlineOf,
  type Params,
  type Pattern,
  patternOf,
  type Routes,
  readMatch,
  sourceOffset,
  splitPath,
  UNREAD,
  upperHex,
  VALUE,
  WILDCARD,
} from '@percentguard/core/internal'
import type { FastifyInstance, FastifyRequest, HTTPMethods } from 'fastify'

/** A name ends only at one of `- . / ?`, or at a regular expression, which never takes a raw slash. */
const PARAMETER = /::|:([^-./(?]+)(?:\((?:\\.|[^()\\]|\([^()]*\))*\))?/g

type RouterOptions = {
  ignoreDuplicateSlashes?: boolean
  caseSensitive?: boolean
  routerOptions?: RouterOptions
}

/** Fastify 5 takes these options in two places. */
function routerOptionsOf({ initialConfig }: FastifyInstance) {
  const outer: RouterOptions = initialConfig
  const all = [outer, outer.routerOptions]
  return {
    mergesSlashes: all.some((one) => one?.ignoreDuplicateSlashes),
    ignoresCase: all.some((one) => one?.caseSensitive === false),
  }
}

/** Gives a function from a request to the routes that the guard may ask about. */
export function routesIn(fastify: FastifyInstance): (request: FastifyRequest) => Routes {
  const { mergesSlashes, ignoresCase } = routerOptionsOf(fastify)
  return (request) => ({
    mergesSlashes,
    mayDifferInCase: (target) =>
      ignoresCase && mayDifferInCase(target, layersOfUrl(request.routeOptions.url), readLayer),
    matching: (path) => matchesOf(request, path),
  })
}

/** For each route, a list of that one route, which is all that the index of fixed text needs. */
const lists = new Map<string | undefined, readonly [{ pattern: Pattern }]>()
const readLayer = (layer: { pattern: Pattern }) => layer

function layersOfUrl(url: string | undefined) {
  const known = lists.get(url)
  if (known) return known
  const declared = url?.replace(PARAMETER, (colon, name) => (name ? `:"${name}"` : colon))
  const list = [{ pattern: patternOf(declared?.replace(/^\*/, '/*')) }] as const
  lists.set(url, list)
  return list
}

/** Only the route that has matched will run, whatever a second lookup finds. */
function matchesOf(request: FastifyRequest, path: string): Match[] {
  const { url, method } = request.routeOptions
  const [{ pattern }] = layersOfUrl(url)
  const constraints = constraintsOf(request)
  const kind = request.method === 'OPTIONS' ? 'route' : 'branch'
  // The routes for GET and HEAD mostly give the same values, which then are lined up only once.
  const byValues = new Map<string, ReturnType<typeof readFound>>()
  const found = METHODS.flatMap((one): Match[] => {
    const route = request.server.findRoute({ method: one as HTTPMethods, url: path, constraints })
    // A match without a parsed query is the router's own refusal, of an overlong parameter.
    if (route?.searchParams === undefined) return []
    const key = JSON.stringify(route.params)
    const read = byValues.get(key) ?? readFound(route.params, path, pattern)
    byValues.set(key, read)
    return [{ ...read, id: `${one} ${read.id}`, kind, handles: (method) => method === one }]
  })
  if (!url) return found
  const read = readMatch(pattern, request.params as Params, path)
  const handles = (one: string) => [method].flat().includes(one)
  return [{ id: url, kind: 'route', handles, ...read }, ...found]
}

export function constraintsOf({ server, headers }: FastifyRequest): Record<string, string> {
  const host = headers.host ?? headers[':authority']
  const version = server.hasConstraintStrategy('version') ? headers['accept-version'] : undefined
  return { host, version } as Record<string, string>
}

/** `findRoute` gives values and no pattern. Its route takes a value only in a preflight. */
function readFound(params: Record<string, string | undefined>, path: string, matched: Pattern) {
  const { '*': rest, ...named } = params
  const end = rest ? sourceOffset(path, decode(path).length - rest.length) : path.length
  const start = outlineByValues(Object.values(named).map(String), path.slice(0, end))
  const asMatched = outlineOf(matched, params, path)
  const isMatched =
    asMatched.length >= path.replace(/\/$/, '').length && !asMatched.includes(UNREAD)
  // The router decodes fixed text, and a hook that tests `request.url` does not. So the same route
  // in another spelling of that text counts as another route.
  const sent = splitPath(upperHex(path.slice(0, end)))
  const text = splitPath(start).map((marks, at) =>
    marks.includes(VALUE) ? marks.replace(/\?+/g, VALUE) : sent[at],
  )
  return {
    id: `${isMatched ? '' : text.join('/')} ${rest === undefined}`,
    outline: start + marked(path.slice(end), WILDCARD),
    hasWildcard: rest !== undefined,
  }
}
