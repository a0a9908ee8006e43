import type { SourceCode } from 'eslint'
import type { Node } from 'estree'
import {
  entriesOf,
  isIdName,
  literalText,
  methodOf,
  nameOf,
  parentOf,
  withWrappers,
} from '../syntax.js'
import { accessOf, parameterOf } from './access.js'
import { exportNameOf, injectedInto, isNodeHandler, ROUTED_EXPORT } from './handlers.js'
import { usesOf } from './helpers.js'
import { CALL, type Origin, originsOf } from './origins.js'
import { type Field, routeOf, startsWithFixedText } from './routes.js'
import { validationIn } from './schemas.js'

/** The steps from a context to its request. */
const TO_REQUEST = /^(?:event\.)?(?:(?:node\.)?req\.|request\.)?/

/** The ways to read a decoded value of each part. The group, if there is one, is the field's name. */
const READS: readonly (readonly [Field['part'], RegExp])[] = [
  ['params', /^(?:params|param\.\(\))\.([^.]+)(?!.*\(\))/],
  ['params', /^param\.\(\)$/],
  ['query', /^(?:(?:URL\.)?query|searchParams|(?:query|queries)\.\(\))\.([^.]+)(?!.*\(\))/],
  ['query', /^query\.\(\)$/],
  [
    'query',
    /^(?:URL|url|nextUrl)(?:\.clone\.\(\))?\.searchParams\.get(?:All)?\.\(\)(?:\.\[\]|\.(\w+))?$/,
  ],
  ['body', /^(?:body|(?:parseBody|json)\.\(\))\.([^.]+)(?!.*\(\))/],
  ['body', /^formData\.\(\)\.get(?:All)?\.\(\)(?:\.\[\]|\.(\w+))?$/],
]

/** Each way to read a value spells one of these. `@param` is only a comment. */
const WORDS = /(?<!@)\b(?:params?|query|queries|body)\b|\.json\(\)|Param|Query|Body|ormData/

/** A quick test that lets a rule skip a file. */
export const mayReadRequest = (source: SourceCode): boolean => WORDS.test(source.text)

/** The field that a NestJS decorator such as `@Query('q')` has put into a parameter. */
function injectedField(source: SourceCode, origin: Origin): Field | undefined {
  const start = parameterOf(source, origin)
  const injected = start && injectedInto(start.parameter)
  if (!injected || start.path.includes(CALL)) return undefined
  const name = injected.name ?? start.path[0]
  return name === undefined ? undefined : { part: injected.part, name }
}

/** The name in `router.param('slug', callback)`. One wrapper, such as `asyncHandler`, may stand between. */
function paramNameFor(callback: Node, mayBeWrapped = true): string | undefined {
  const argument = withWrappers(callback)
  const call = parentOf(argument)
  if (call?.type !== 'CallExpression' || call.callee === argument) return undefined
  if (methodOf(call) !== 'param') return mayBeWrapped ? paramNameFor(call, false) : undefined
  const [first, second] = call.arguments
  if (!first || second !== argument) return undefined
  const names = [first, ...entriesOf(first)].flatMap((name) => literalText(name) ?? [])
  return names.find((name) => !isIdName(name)) ?? names[0] ?? ''
}

/** The value that `param` gives its callback: `(req, res, next, value)`, or on Koa `(value, ctx, next)`. */
function paramCallbackField(source: SourceCode, origin: Origin): Field | undefined {
  const start = parameterOf(source, origin)
  if (!start || start.path.length > 0) return undefined
  const { handler, parameter } = start
  const [first, second, , fourth] = handler.params
  const isKoa = second && /^_?(?:ctx|context)$/.test(nameOf(second) ?? '')
  if (parameter !== (isKoa ? first : fourth)) return undefined
  const [name] = [handler, ...usesOf(source, handler)].flatMap((use) => paramNameFor(use) ?? [])
  return name === undefined ? undefined : { part: 'params', name }
}

function rawField(source: SourceCode, origin: Origin): Field | undefined {
  const access = accessOf(source, origin)
  if (!access) return injectedField(source, origin) ?? paramCallbackField(source, origin)
  const path = access.path.replace(TO_REQUEST, '')
  for (const [part, pattern] of READS) {
    const match = pattern.exec(path)
    if (!match) continue
    const keys = origin.calls.at(-1)?.arguments ?? []
    // With no argument, Hono's `c.req.query()` gives all the fields.
    if (!match[1] && keys.length === 0) return undefined
    const name = match[1] ?? keys.map(literalText).find(Boolean) ?? ''
    return { part, name, route: access.handler && routeOf(access.handler) }
  }
  return undefined
}

/** The field that a schema gives back, as in `schema.parse(req.query).a` and Hono's `c.req.valid('query').a`. */
function validatedField(source: SourceCode, { path, calls }: Origin): Field | undefined {
  const call = calls.at(-1)
  const [first, second] = path.slice(path.lastIndexOf(CALL) + 1)
  const name = second && /^(?:data|value|output)$/.test(first ?? '') ? second : first
  if (name && call && nameOf(call.callee) === 'getValidatedQuery')
    return { part: 'query', name, schema: call.arguments[1] }
  const { schema, input } = (call && validationIn(call)) ?? {}
  if (!call || !schema || !input) return undefined
  if (name && nameOf(call.callee) === 'valid' && nameOf(schema) === 'req') {
    const [part] = READS.find(([, read]) => read.test(`${literalText(input)}.().a`)) ?? []
    const handler = source.getScope(call).variableScope.block
    return part && { part, name, route: routeOf(handler), schema: call.callee }
  }
  const [field] = originsOf(source, input)
    // What a parser finds inside one field may still be encoded.
    .filter((whole) => !name || !rawField(source, whole)?.name)
    .flatMap((whole) => [
      name ? { ...whole, path: [...whole.path, name] } : whole,
      ...entriesOf(whole.root, name).flatMap((entry) => originsOf(source, entry)),
    ])
    .flatMap((from) => rawField(source, from) ?? [])
  return field && { ...field, name: name ?? field.name, schema }
}

/** The field of the request, if the origin is text that the client sent and the framework has decoded. */
export function fieldOf(source: SourceCode, origin: Origin): Field | undefined {
  if (origin.path.at(-1) === 'length') return undefined
  return rawField(source, origin) ?? validatedField(source, origin)
}

const PATH = /^(?:originalUrl|(?:req\.|request\.)?path|(?:event\.)?(?:URL|url)\.pathname)$/

/** Whether the code shows that the handler gets every path: in `app.use(handler)`, or under `/*`. */
function servesEveryPath(source: SourceCode, handler: Node): boolean {
  const call = parentOf(handler)
  const isUsed = call?.type === 'CallExpression' && source.getText(call.callee) === 'app.use'
  return (
    (isUsed && call.arguments[0] === handler) || /^\/?\{?\*/.test(routeOf(handler)?.pattern ?? '')
  )
}

/** Whether the origin is the request's own path, in a handler that a path such as `//a` may reach. */
export function isOpenPath(source: SourceCode, origin: Origin, addsSlash: boolean): boolean {
  const { path = '', handler } = accessOf(source, origin) ?? {}
  if (!handler || startsWithFixedText(routeOf(handler))) return false
  // A browser turns `/\` into `//` before it sends a path, so here a test for `//` is enough.
  if (/['"]\/\/['"]/.test(source.getText(handler))) return false
  // A redirect to the same URL, or below it, mostly follows a form, whose route has a fixed start.
  const isWhole =
    /url$/i.test(path) && origin.aliases.every(({ type }) => type !== 'CallExpression')
  if (isWhole && !addsSlash && !servesEveryPath(source, handler)) return false
  // The `url` of a Fetch request is absolute, so it cannot begin with `//`.
  if (isNodeHandler(handler)) return path === 'url' || PATH.test(path)
  return PATH.test(path) && !ROUTED_EXPORT.test(exportNameOf(handler))
}
