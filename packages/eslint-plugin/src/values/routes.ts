import type { Node, ObjectExpression } from 'estree'
import { literalText, methodOf, nameOf, parentOf, unwrap } from '../syntax.js'

/** What the code says about a route at the place where its handler is written. */
export interface Route {
  pattern: string
  /** Fastify's `schema` option. */
  schema?: Node
}

const ROUTE_METHODS = /^(?:get|post|put|patch|delete|del|head|options|all|use)$/
/** How many calls may stand round a handler: the route's, and wrappers such as `asyncHandler`. */
const MAX_CALLS = 3

/** The value of a property, if the node is an object that is written out. */
function optionOf(options: Node | undefined, name: string): Node | undefined {
  if (options?.type !== 'ObjectExpression') return undefined
  const found = options.properties.find((field) => nameOf(field) === name)
  return found?.type === 'Property' ? unwrap(found.value) : undefined
}

/** The route of a function in `app.get('/path', …)` or `app.route({ url, handler })`. */
export function routeOf(handler: Node): Route | undefined {
  let up = parentOf(handler)
  for (let calls = 0; calls < MAX_CALLS; calls++, up = up && parentOf(up)) {
    if (up?.type === 'Property' && nameOf(up) === 'handler') up = parentOf(parentOf(up) ?? up)
    if (up?.type !== 'CallExpression') return undefined
    const method = methodOf(up) ?? ''
    if (method !== 'route' && !ROUTE_METHODS.test(method)) continue
    const [first, second] = up.arguments
    const [path, options] = method === 'route' ? [optionOf(first, 'url'), first] : [first, second]
    const pattern = (path && literalText(path)) ?? ''
    return /^[/*]/.test(pattern) ? { pattern, schema: optionOf(options, 'schema') } : undefined
  }
  return undefined
}

/** A value's place in the request: the `part` is `params`, `query` or `body`. */
export interface Field {
  part: string
  name: string
  route?: Route
}

/** `(\d+)` in Express and Fastify, `{[0-9]+}` in Hono. */
const DIGITS = /^[({]\^?(?:\\d|\[0-9\])(?:\+|\{[\d,]+\})?\$?[)}]/

/** What follows `:name` in the route's pattern. */
function afterParameter({ part, name, route }: Field): string {
  const pieces = part === 'params' && route ? route.pattern.split(/:(\w+)/) : []
  const at = pieces.indexOf(name)
  return at < 0 ? '' : (pieces[at + 1] ?? '')
}

const describes = (schema: ObjectExpression, part: string): boolean =>
  schema.properties.some((field) => field.type !== 'Property' || nameOf(field)?.startsWith(part))

/** Whether the route lets only digits into the field, or has a schema for its part. */
export function isCheckedByRoute(field: Field): boolean {
  const schema = field.route?.schema
  if (schema && (schema.type !== 'ObjectExpression' || describes(schema, field.part))) return true
  return DIGITS.test(afterParameter(field))
}

/** Whether the field may hold several segments: `params[0]`, `*rest`, `:path{.+}`, `:path*`. */
export function isWildcard(field: Field): boolean {
  if (field.part !== 'params') return false
  if (!/^[a-z_]/i.test(field.name) || /^(?:[*+]|[({]\.?[*+])/.test(afterParameter(field)))
    return true
  return field.route?.pattern.split(/(\*\w+)/).includes(`*${field.name}`) ?? false
}
