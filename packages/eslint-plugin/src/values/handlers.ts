import type { CallExpression, Function as FunctionNode, Node } from 'estree'
import { literalText, methodOf, nameOf, parentOf } from '../syntax.js'

/** What typescript-eslint adds to a parameter. */
interface TypedParameter {
  decorators?: { expression: Node }[]
  typeAnnotation?: { typeAnnotation: { type: string; typeName?: Node & { right?: Node } } }
}

const ROUTE_METHODS = /^(?:get|post|put|patch|delete|del|head|options|all|use)$/
const REQUEST_NAMES = /^_?(?:req|ctx)$/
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

/** Whether the function is written in a call such as `app.get('/path', …)`. */
function isRouteHandler(handler: FunctionNode): boolean {
  const call = parentOf(handler)
  if (call?.type !== 'CallExpression' || !ROUTE_METHODS.test(methodOf(call) ?? '')) return false
  const [path] = call.arguments
  return path !== undefined && /^[/*]/.test(literalText(path) ?? '')
}

/**
 * Whether a parameter is a request, or the context of Koa or Hono. The name `request` is not
 * enough, since HTTP clients and RPC servers use it too.
 */
export function isRequestParameter(handler: FunctionNode, parameter: Node): boolean {
  const name = nameOf(parameter) ?? ''
  if (REQUEST_NAMES.test(name) || decoratorOf(parameter, /^(?:Req|Request)$/)) return true
  const type = annotationOf(parameter)?.typeName
  if (type && REQUEST_TYPES.test(nameOf(type.right ?? type) ?? '')) return true
  const [first, second] = handler.params
  if (first !== parameter || /^err/.test(name)) return false
  if (isRouteHandler(handler)) return true
  const mayBeRequest = name === 'request' || parameter.type === 'ObjectPattern'
  return mayBeRequest && second !== undefined && RESPONSE_NAMES.test(nameOf(second) ?? '')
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
