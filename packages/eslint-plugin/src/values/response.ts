import type { SourceCode } from 'eslint'
import type { SimpleCallExpression } from 'estree'
import { methodOf, nameOf, receiverOf } from '../syntax.js'
import { isResponseParameter } from './handlers.js'
import { CALL, type Origin, originsOf } from './origins.js'

const NAMES = /^_?(?:res|resp|reply|ctx|c|\w*response|\w*headers)$/i
/** Methods that give the response back. */
const CHAINED = /^(?:status|code|set|header|headers|setHeader|append|type|cookie|clearCookie|vary)$/

function isResponse({ root, variable, path, aliases }: Origin): boolean {
  if (aliases.some((alias) => NAMES.test(nameOf(alias) ?? ''))) return true
  let steps = path.at(-1) === 'raw' ? path.slice(0, -1) : path
  while (steps.at(-1) === CALL && CHAINED.test(steps.at(-2) ?? '')) steps = steps.slice(0, -2)
  // `new Headers()` and `http.getResponse()`.
  if (steps.at(-1) === CALL) steps = steps.slice(0, -1)
  if (NAMES.test(steps.at(-1) ?? nameOf(root) ?? '')) return true
  const definition = variable?.defs[0]
  if (steps.length > 0 || definition?.type !== 'Parameter') return false
  return isResponseParameter(definition.node, definition.name)
}

/** Whether the call is of one of these methods, on a response, a context or a set of headers. */
export function isResponseCall(
  source: SourceCode,
  call: SimpleCallExpression,
  methods: RegExp,
): boolean {
  const receiver = methods.test(methodOf(call) ?? '') ? receiverOf(call) : undefined
  return receiver !== undefined && originsOf(source, receiver).some(isResponse)
}

/** Whether the call is `res.redirect()` or `res.location()`. */
export const isRedirect = (source: SourceCode, call: SimpleCallExpression): boolean =>
  isResponseCall(source, call, /^(?:redirect|location)$/)

/** Whether the call gives headers to a response, as `res.set()` does. */
export const setsHeaders = (source: SourceCode, call: SimpleCallExpression): boolean =>
  isResponseCall(source, call, /^(?:set|append|headers?|setHeader|appendHeader|writeHead)$/)
