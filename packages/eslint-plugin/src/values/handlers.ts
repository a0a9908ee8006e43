import type { CallExpression, Function as FunctionNode, Node } from 'estree'
import { literalText, nameOf } from '../syntax.js'
import { routeOf } from './routes.js'

/** What typescript-eslint adds to a parameter. */
interface TypedParameter {
  decorators?: { expression: Node }[]
  typeAnnotation?: { typeAnnotation: { type: string; typeName?: Node & { right?: Node } } }
}

const RESPONSE_NAMES = /^_?(?:res|resp|response|reply)$/
const REQUEST_TYPES = /^(?:Request|NextRequest|FastifyRequest|ParameterizedContext|RouterContext)$/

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
 * Whether a parameter is a request, or the context of Koa or Hono. The name `request` is not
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
  const mayBeRequest = name === 'request' || parameter.type === 'ObjectPattern'
  return mayBeRequest && second !== undefined && RESPONSE_NAMES.test(nameOf(second) ?? '')
}

/** Whether a parameter answers a request: a response, or the context of Koa or Hono. */
export function isResponseParameter(handler: FunctionNode, parameter: Node): boolean {
  if (decoratorOf(parameter, /^(?:Res|Response)$/)) return true
  if (/(?:Response|Reply|Context)$/.test(typeNameOf(parameter))) return true
  const [first, second] = handler.params
  if (!first || (parameter !== first && parameter !== second)) return false
  return isRequestParameter(handler, first)
}

/**
 * What NestJS gives a parameter: one `value` for `@Param('id')`, all the `fields` for `@Query()`.
 * A pipe, or a type such as `number`, may change the value, so it then counts as neither.
 */
export function injectedInto(parameter: Node): 'value' | 'fields' | undefined {
  const decorator = decoratorOf(parameter, /^(?:Param|Query|Body)$/)
  if (!decorator) return undefined
  const [field, pipe] = decorator.arguments
  if (!field) return 'fields'
  if (pipe || literalText(field) === undefined) return undefined
  const isScalar = /^TS(?:Number|Boolean|BigInt)Keyword$/.test(annotationOf(parameter)?.type ?? '')
  return isScalar ? undefined : 'value'
}
