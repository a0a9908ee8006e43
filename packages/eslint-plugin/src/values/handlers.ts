import type { CallExpression, Function as FunctionNode, Node } from 'estree'
import { literalText, nameOf, parentOf, withWrappers } from '../syntax.js'
import { type Field, routeOf } from './routes.js'

/** What typescript-eslint adds to a parameter. */
interface TypedParameter {
  decorators?: { expression: Node }[]
  typeAnnotation?: { typeAnnotation: { type: string; typeName?: Node & { right?: Node } } }
}

const RESPONSE_NAMES = /^_?(?:res|resp|response|reply)$/
const REQUEST_TYPES =
  /^(?:Request|NextRequest|FastifyRequest|ParameterizedContext|RouterContext|RequestEvent|(?:Loader|Action)(?:Function)?Args)$/

/** A route handler of Next.js, SvelteKit or Astro is exported under the name of its method. */
export const METHOD_EXPORT = /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|ALL)$/
/**
 * The exports that a router of files calls. A path that begins with `//` does not reach them: it fits
 * no file's name, and Next.js merges slashes before it calls `proxy` or `middleware`.
 */
export const ROUTED_EXPORT = new RegExp(
  `${METHOD_EXPORT.source}|^(?:load|loader|actions?|getServerSideProps|proxy|middleware)$`,
)

/** The name under which a function is exported, perhaps inside a wrapper or SvelteKit's `actions`. */
export function exportNameOf(handler: FunctionNode): string {
  let node: Node = withWrappers(handler)
  let up = parentOf(node)
  if (up?.type === 'Property') node = withWrappers(parentOf(up) ?? up)
  else if (up?.type === 'CallExpression') node = withWrappers(up)
  up = parentOf(node)
  if (up?.type === 'ExportDefaultDeclaration') return 'default'
  const isVariable = up?.type === 'VariableDeclarator'
  const declaration = isVariable && up ? parentOf(up) : node
  if (!declaration || parentOf(declaration)?.type !== 'ExportNamedDeclaration') return ''
  const { id } = (isVariable ? up : node) as { id?: Node | null }
  return (id && nameOf(id)) ?? ''
}

const withoutDefault = (parameter: Node): Node =>
  parameter.type === 'AssignmentPattern' ? parameter.left : parameter

const annotationOf = (parameter: Node) =>
  (withoutDefault(parameter) as TypedParameter).typeAnnotation?.typeAnnotation

/** The call of a NestJS decorator on the parameter, such as `@Param('id')`. */
function decoratorOf(parameter: Node, names: RegExp): CallExpression | undefined {
  for (const { expression } of (parameter as TypedParameter).decorators ?? [])
    if (expression.type === 'CallExpression' && names.test(nameOf(expression.callee) ?? ''))
      return expression
  return undefined
}

function typeNameOf(parameter: Node): string {
  const type = annotationOf(parameter)?.typeName
  return (type && nameOf(type.right ?? type)) ?? ''
}

/**
 * Whether a parameter is a request, or a context that holds one. The name `request` is not
 * enough, since HTTP clients and RPC servers use it too.
 */
export function isRequestParameter(handler: FunctionNode, parameter: Node): boolean {
  const name = nameOf(parameter) ?? ''
  if (/^_?req$/.test(name) || decoratorOf(parameter, /^(?:Req|Request)$/)) return true
  if (REQUEST_TYPES.test(typeNameOf(parameter))) return true
  const [first, second] = handler.params
  if (first !== parameter || /^err/.test(name)) return false
  // Koa's `ctx` comes first. In `GET(req, ctx)` of Next.js, it is something else.
  if (/^_?ctx$/.test(name) || routeOf(handler)) return true
  const exported = exportNameOf(handler)
  // SvelteKit's `handle` gets `{ event }`.
  if (ROUTED_EXPORT.test(exported) || (exported === 'handle' && !name)) return true
  const mayBeRequest = name === 'request' || parameter.type === 'ObjectPattern'
  return mayBeRequest && second !== undefined && RESPONSE_NAMES.test(nameOf(second) ?? '')
}

/** Whether the handler has the shape of Express, Fastify or Koa, where `url` is a path. */
export function isNodeHandler({ params: [first, second] }: FunctionNode): boolean {
  if (first && /^_?ctx$/.test(nameOf(first) ?? '')) return true
  return second !== undefined && RESPONSE_NAMES.test(nameOf(second) ?? '')
}

/** Whether a parameter answers a request: a response, or the context of Koa or Hono. */
export function isResponseParameter(handler: FunctionNode, parameter: Node): boolean {
  if (decoratorOf(parameter, /^(?:Res|Response)$/)) return true
  if (/(?:Response|Reply|Context)$/.test(typeNameOf(parameter))) return true
  const [first, second] = handler.params
  if (!first || (parameter !== first && parameter !== second)) return false
  return isRequestParameter(handler, first)
}

const DECORATED_PARTS = new Map<string | undefined, Field['part']>([
  ['Param', 'params'],
  ['Query', 'query'],
  ['Body', 'body'],
])

/**
 * What NestJS gives a parameter: the field with one `name` for `@Param('id')`, or the whole part for
 * `@Query()`. A pipe, or a type such as `number`, may change the value, so it then counts as neither.
 * `@UsePipes` and the types of fields are not seen.
 */
export function injectedInto(parameter: Node): { part: Field['part']; name?: string } | undefined {
  const decorator = decoratorOf(parameter, /^(?:Param|Query|Body)$/)
  const part = decorator && DECORATED_PARTS.get(nameOf(decorator.callee))
  if (!part) return undefined
  const [field, pipe] = decorator.arguments
  if (!field) return { part }
  const name = literalText(field)
  const isScalar = /^TS(?:Number|Boolean|BigInt)Keyword$/.test(annotationOf(parameter)?.type ?? '')
  return pipe || name === undefined || isScalar ? undefined : { part, name }
}
