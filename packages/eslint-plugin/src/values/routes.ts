import type { SourceCode } from 'eslint'
import type { Node, ObjectExpression } from 'estree'
import { endOf, entriesOf, literalText, methodOf, nameOf, parentOf, startOf } from '../syntax.js'
import { limits } from './schemas.js'

/** What the code says about a route at the place where its handler is written. */
export interface Route {
  pattern: string
  /** Fastify's `schema` option. */
  schema?: Node
  /** What runs before the handler: earlier arguments, and Fastify's hooks. */
  middleware: Node[]
}

const ROUTE_METHODS = /^(?:get|post|put|patch|delete|del|head|options|all|use)$/
const HOOKS = ['onRequest', 'preValidation', 'preHandler']
/** How many calls may stand round a handler: the route's, and wrappers such as `asyncHandler`. */
const MAX_CALLS = 3

const optionOf = (options: Node | undefined, name: string): Node | undefined =>
  options?.type === 'ObjectExpression'
    ? entriesOf(options, name).find(({ type }) => type !== 'SpreadElement')
    : undefined

/** A route's path as a text. `/^\/files\/(\d+)/` gives `/files/(\d+)`. */
function patternOf(path: Node): string {
  const regex = 'regex' in path ? path.regex?.pattern : undefined
  return regex?.startsWith('^') ? regex.slice(1).replaceAll('\\/', '/') : (literalText(path) ?? '')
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
    const pattern = path ? patternOf(path) : ''
    if (!/^[/*]/.test(pattern)) return undefined
    const middleware = [
      ...up.arguments
        .slice(1)
        .filter((item) => item !== options || item.type !== 'ObjectExpression')
        .filter((item) => endOf(item) <= startOf(handler)),
      ...HOOKS.flatMap((hook) => optionOf(options, hook) ?? []),
    ].flatMap((item) => (item.type === 'ArrayExpression' ? entriesOf(item) : item))
    return { pattern, schema: optionOf(options, 'schema'), middleware }
  }
  return undefined
}

/** Whether the route's pattern keeps out a path that begins with `//`. A wildcard lets it in. */
export const startsWithFixedText = (route: Route | undefined): boolean =>
  route !== undefined && /^\/(?:[\w@~-]|\.\w|:\w+(?:\/|$))/.test(route.pattern)

/** A value's place in the request. */
export interface Field {
  part: 'params' | 'query' | 'body'
  name: string
  route?: Route
  /** The schema that gave the value back, or the call that stands for one. */
  schema?: Node
}

/** `(\d+)` in Express and Fastify, `{[0-9]+}` in Hono. */
const DIGITS = /^[({]\^?(?:\\d|\[0-9\])(?:\+|\{[\d,]+\})?\$?[)}]/

/** A pattern whose only parameters are groups that list their characters, as in `/([a-z]+)/(\d+)`. */
const ONLY_CLASSES = /^(?!.*(?:\.[*+]|\[\^|\\S|\/[:*])).*\((?:\[|\\[dw])/

/** What follows `:name` in the route's pattern. */
function afterParameter({ part, name, route }: Field): string {
  const pieces = part === 'params' && route ? route.pattern.split(/:(\w+)/) : []
  const at = pieces.indexOf(name)
  return at < 0 ? '' : (pieces[at + 1] ?? '')
}

const describes = (schema: ObjectExpression, part: string): boolean =>
  schema.properties.some((field) => field.type !== 'Property' || nameOf(field)?.startsWith(part))

const VALIDATES = /valid|schema|celebrate|saniti[sz]e/i
/** `validateToken` checks who is asking, and not what they ask for. */
const AUTHENTICATES = /^[^(]*(?:auth|token|session|csrf|jwt|key)/i
const PART_WORDS = { params: /param/i, query: /query/i, body: /body|json|\bform\b/i }

/**
 * Whether a middleware names the field, as `param('id').isUUID()` does, or is a validator.
 * A validator that names only other parts, such as `validateBody`, does not count.
 */
function validates(text: string, { part, name }: Field): boolean {
  const parts = Object.values(PART_WORDS).filter((word) => word.test(text))
  if (parts.length > 0 && !parts.includes(PART_WORDS[part])) return false
  if (text.includes(`'${name}'`) || text.includes(`"${name}"`)) return true
  return text.includes(`${part}.${name}`) || (VALIDATES.test(text) && !AUTHENTICATES.test(text))
}

/**
 * Whether the route lets only listed characters into the field, or a schema or a validator limits it.
 * Options that are kept in a variable, and middleware that is added elsewhere, are not seen.
 */
export function isCheckedByRoute(source: SourceCode, field: Field): boolean {
  const { middleware = [], schema, pattern = '' } = field.route ?? {}
  const schemas = middleware.filter((item) => validates(source.getText(item), field))
  if (schema && (schema.type !== 'ObjectExpression' || describes(schema, field.part)))
    schemas.push(schema)
  // Hono's `valid()` stands for the route's validator.
  const isStandIn = field.schema && schemas.length > 0 && nameOf(field.schema) === 'valid'
  if (field.schema && !isStandIn) schemas.push(field.schema)
  if (schemas.some((item) => limits(source, item, field.name))) return true
  return (
    (field.part === 'params' && ONLY_CLASSES.test(pattern)) || DIGITS.test(afterParameter(field))
  )
}

/** Whether the field is a wildcard with a name, such as `*rest`. Express 5 gives it as an array. */
export const isNamedWildcard = ({ part, name, route }: Field): boolean =>
  part === 'params' && route !== undefined && route.pattern.split(/(\*\w+)/).includes(`*${name}`)

/** Whether the field holds several segments: `params[0]`, `*rest`, `:path{.+}`, `:path*`. */
export const isWildcard = (field: Field): boolean =>
  field.part === 'params' &&
  (/^[^a-z_]/i.test(field.name) ||
    /^(?:[*+]|[({]\.?[*+])/.test(afterParameter(field)) ||
    isNamedWildcard(field))
