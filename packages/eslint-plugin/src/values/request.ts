import type { SourceCode } from 'eslint'
import type { Function as FunctionNode, Node } from 'estree'
import { literalText, nameOf } from '../syntax.js'
import { partsOf } from '../text/parts.js'
import { injectedInto, isRequestParameter } from './handlers.js'
import { isSearchParam } from './library.js'
import { CALL, type Origin, originsOf } from './origins.js'
import { type Field, routeOf } from './routes.js'
import { isUnchanged, placeInPattern } from './variables.js'

/** The paths from a request or context to an object whose fields are decoded. */
const FIELDS =
  /^(?:(?:request\.)?(?:params|query|body)|req\.(?:param|query|queries|parseBody|json)\.\(\))\.(?!.*\(\))/
/** Hono's `c.req.param('id')`, and `req.param('id')` in Express 4. */
const GETTER = /^(?:req\.(?:param|query)|param)\.\(\)$/
const OWN_URL = /^(?:(?:req|request)\.)?(?:url|originalUrl|URL|nextUrl|href|querystring)\b/

/** Each way to read a value spells one of these. `@param` is only a comment. */
const WORDS = /(?<!@)\b(?:params?|query|queries|body)\b|\.json\(\)|Param|Query|Body/

/** A quick test that lets a rule skip a file. */
export const mayReadRequest = (source: SourceCode): boolean => WORDS.test(source.text)

/** The parameter that an origin starts at, and the whole path from that parameter. */
function parameterOf(source: SourceCode, { root, variable, path }: Origin) {
  const definition = variable?.defs[0]
  if (!variable || definition?.type !== 'Parameter') return undefined
  if (!isUnchanged(source, variable, root)) return undefined
  const place = placeInPattern(definition.name)
  const handler: FunctionNode = definition.node
  return { handler, parameter: place.pattern, path: [...place.path, ...path] }
}

/** The path from the request to the value, such as `query.next`, or '' if it starts elsewhere. */
function pathFromRequest(source: SourceCode, origin: Origin): string {
  const start = parameterOf(source, origin)
  if (!start) return ''
  const path = start.path.join('.')
  // Koa's `ctx.body` is the response.
  if (start.path[0] === 'body' && /^(?:ctx|context)$/.test(nameOf(start.parameter) ?? '')) return ''
  // Only Hono spells a request this way, so the parameter may have any name.
  const isHono = start.path[0] === 'req' && start.path[2] === CALL
  return isHono || isRequestParameter(start.handler, start.parameter) ? path : ''
}

/** Whether a `searchParams` is that of the request: `ctx.URL.searchParams`, `new URL(req.url)…`. */
function isOwnQuery(source: SourceCode, origin: Origin): boolean {
  const isOwnUrl = (url: Origin) => OWN_URL.test(pathFromRequest(source, url))
  if (isOwnUrl(origin)) return true
  const parsed = origin.calls.at(-2)?.arguments[0]
  if (!parsed) return false
  return partsOf(source, parsed).some(
    (part) => typeof part !== 'string' && originsOf(source, part).some(isOwnUrl),
  )
}

/** Whether the origin is text that the client sent, and that the framework has decoded. */
export function isRequestValue(source: SourceCode, origin: Origin): boolean {
  if (origin.path.at(-1) === 'length') return false
  if (isSearchParam(origin)) return isOwnQuery(source, origin)
  const start = parameterOf(source, origin)
  if (!start) return false
  const injected = injectedInto(start.parameter)
  if (injected) return !start.path.includes(CALL) && (injected === 'value' || start.path.length > 0)
  const path = pathFromRequest(source, origin)
  return FIELDS.test(path) || (GETTER.test(path) && Boolean(origin.calls[0]?.arguments.length))
}

const PARTS = new Map([
  ['params', 'params'],
  ['param', 'params'],
  ['query', 'query'],
  ['queries', 'query'],
  ['body', 'body'],
  ['parseBody', 'body'],
  ['json', 'body'],
])

/** The field of the request that a value is read from. */
export function fieldOf(source: SourceCode, origin: Origin): Field | undefined {
  const start = parameterOf(source, origin)
  const at = start?.path.findIndex((step) => PARTS.has(step)) ?? -1
  const part = PARTS.get(start?.path[at] ?? '')
  if (!start || !part) return undefined
  const key = origin.calls[0]?.arguments[0]
  const name = start.path.slice(at + 1).find((step) => step !== CALL) ?? (key && literalText(key))
  return { part, name: name ?? '', route: routeOf(start.handler) }
}

/** Whether the value is read from JSON, which no framework percent-decodes. A form is mostly flat. */
export const isJsonValue = (source: SourceCode, origin: Origin): boolean =>
  /^(?:(?:request\.)?body\.[^.]+\.|req\.json\.)/.test(pathFromRequest(source, origin))

/** The origins of `value` that are decoded values of the request. */
export const requestOriginsOf = (source: SourceCode, value: Node): Origin[] =>
  originsOf(source, value).filter((origin) => isRequestValue(source, origin))
