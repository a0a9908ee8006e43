import type { SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { isIdName, matchesOnlyEnd, methodOf, nameOf, receiverOf } from '../syntax.js'
import { isCheckedBefore } from './checks.js'
import { argumentsOf, MAX_HOPS, resultsOf } from './helpers.js'
import { DECODERS, libraryFunctionOf } from './library.js'
import { convertedBy, type Origin, originsOf } from './origins.js'
import { fieldOf } from './request.js'
import type { Field } from './routes.js'

const RESHAPES = /^(?:slice|substring|substr|split|join|to(?:Lower|Upper)Case|trim(?:Start|End))$/

/** Whether a function such as `(item) => item.trim()` gives back the text that it is given. */
function keepsItem(source: SourceCode, callback: Node | undefined): boolean {
  if (callback?.type !== 'ArrowFunctionExpression')
    return callback !== undefined && /^(?:String|decodeURIComponent)$/.test(nameOf(callback) ?? '')
  const { body, params } = callback
  const input = body.type === 'CallExpression' ? convertedBy(source, body) : undefined
  return input?.type === 'Identifier' && params[0] !== undefined && input.name === nameOf(params[0])
}

/** The text that a call cuts, joins, decodes or gives a query. The client still chooses what comes out. */
function reshapedBy(source: SourceCode, call: CallExpression): Node | undefined {
  if (call.type === 'NewExpression') return undefined
  const method = methodOf(call) ?? ''
  const [first] = call.arguments
  const name = libraryFunctionOf(source, call.callee)
  if (DECODERS.has(name) || name === 'percentguard.withQuery') return first
  const keepsText =
    RESHAPES.test(method) ||
    (method === 'replace' && matchesOnlyEnd(first)) ||
    (method === 'filter' && first !== undefined && nameOf(first) === 'Boolean') ||
    (method === 'map' && keepsItem(source, first))
  return keepsText ? receiverOf(call) : convertedBy(source, call)
}

/**
 * The origins of `value` that are `wanted`, and that nothing has checked before `use`. The search goes
 * through the file's own helpers, and a check on either side of the call counts.
 */
function uncheckedOriginsOf(
  source: SourceCode,
  wanted: (origin: Origin) => unknown,
  [value, use]: readonly [Node, Node],
  hops = 0,
  entered?: CallExpression,
): Origin[] {
  return originsOf(source, value, reshapedBy).flatMap((origin) => {
    const follow = (nodes: Node[], call?: CallExpression) =>
      nodes.flatMap((node) => uncheckedOriginsOf(source, wanted, [node, node], hops + 1, call))
    const found = wanted(origin) ? [origin] : []
    if (found.length === 0 && hops < MAX_HOPS)
      found.push(
        ...follow(resultsOf(origin), origin.calls[0]),
        ...follow(argumentsOf(source, origin, entered)),
      )
    return found.filter((start) => {
      const field = fieldOf(source, start)
      // A route parameter or an id names a record. Other fields also go to `await` just to be stored.
      const trustsLookup = field?.part === 'params' || isIdName(field?.name)
      return !isCheckedBefore(source, origin, use, { trustsLookup })
    })
  })
}

/** The fields of the request that `value` may hold, and that nothing has checked before `use`. */
export const uncheckedFieldsOf = (source: SourceCode, value: Node, use: Node): Field[] =>
  uncheckedOriginsOf(source, (origin) => fieldOf(source, origin), [value, use]).flatMap(
    (origin) => fieldOf(source, origin) ?? [],
  )

/** Whether `value` may be an origin of the `wanted` kind that nothing has checked before `use`. */
export const isUnchecked = (
  source: SourceCode,
  value: Node,
  use: Node,
  wanted: (origin: Origin) => unknown,
): boolean => uncheckedOriginsOf(source, wanted, [value, use]).length > 0
