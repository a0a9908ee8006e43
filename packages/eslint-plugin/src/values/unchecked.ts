import type { SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { isIdName, matchesOnlyEnd, methodOf, nameOf, receiverOf } from '../syntax.js'
import { isCheckedBefore } from './checks.js'
import { DECODERS, libraryFunctionOf } from './library.js'
import { convertedBy, originsOf } from './origins.js'
import { fieldOf, isOpenPath } from './request.js'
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

/** The text that a call cuts, joins or decodes. The client still chooses what comes out. */
function reshapedBy(source: SourceCode, call: CallExpression): Node | undefined {
  if (call.type === 'NewExpression') return undefined
  const method = methodOf(call) ?? ''
  const [first] = call.arguments
  if (DECODERS.has(libraryFunctionOf(source, call.callee))) return first
  const keepsText =
    RESHAPES.test(method) ||
    (method === 'replace' && matchesOnlyEnd(first)) ||
    (method === 'filter' && first !== undefined && nameOf(first) === 'Boolean') ||
    (method === 'map' && keepsItem(source, first))
  return keepsText ? receiverOf(call) : convertedBy(source, call)
}

/** The fields of the request that `value` may hold, and that nothing has checked before `use`. */
export function uncheckedFieldsOf(source: SourceCode, value: Node, use: Node): Field[] {
  return originsOf(source, value, reshapedBy).flatMap((origin) => {
    const field = fieldOf(source, origin)
    if (!field) return []
    // A route parameter or an id names a record. Other fields also go to `await` just to be stored.
    const trustsLookup = field.part === 'params' || isIdName(field.name)
    return isCheckedBefore(source, origin, use, { trustsLookup }) ? [] : [field]
  })
}

/** Whether `value` is made from the request's own path, and may begin with `//` at `target`. */
export function isUncheckedPath(source: SourceCode, value: Node, target: Node): boolean {
  // A redirect to the very same URL mostly reloads a form's page, whose route has a fixed start.
  const isWholeProperty = value === target && value.type === 'MemberExpression'
  if (isWholeProperty && /^(?:url|originalUrl)$/.test(nameOf(value) ?? '')) return false
  return originsOf(source, value, reshapedBy).some(
    (origin) =>
      isOpenPath(source, origin) &&
      !isCheckedBefore(source, origin, target, { trustsLookup: false }),
  )
}
