import type { SourceCode } from 'eslint'
import type { Node, SimpleCallExpression } from 'estree'
import { methodOf, nameOf, receiverOf } from '../syntax.js'
import { accessOf } from './access.js'
import { isResponseParameter } from './handlers.js'
import { libraryPathOf } from './library.js'
import { CALL, type Origin, originsOf } from './origins.js'

const NAMES = /^_?(?:res|resp|reply|ctx|context|c|Astro|\w*response|\w*headers)$/i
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
function isResponseCall(source: SourceCode, call: SimpleCallExpression, methods: RegExp): boolean {
  const receiver = methods.test(methodOf(call) ?? '') ? receiverOf(call) : undefined
  return receiver !== undefined && originsOf(source, receiver).some(isResponse)
}

const REDIRECT_NAMES = /^(?:redirect|permanentRedirect|redirectDocument|sendRedirect)$/
/** The `redirect` of a framework. One from the app's own files may check its target. */
const REDIRECT_FUNCTIONS =
  /^(?:(?:next\/navigation|@sveltejs\/kit|react-router(?:-dom)?|@remix-run\/[\w-]+|h3|nitro\/h3|#imports)\.\w+|sendRedirect)$/

const STATUS = /\b3\d\d$|^(?:\w+\.)?(?:status(?:Code)?|code)$|^(?:http|status)\w*\.[A-Z_]+$/i

function isRedirect(source: SourceCode, call: SimpleCallExpression): boolean {
  const name = nameOf(call.callee) ?? ''
  if (name !== 'location' && !REDIRECT_NAMES.test(name)) return false
  if (isResponseCall(source, call, /^(?:redirect|location)$/)) return true
  // Astro hands `redirect` to the handler, as in `({ url, redirect }) => …`.
  return originsOf(source, call.callee).some(
    (origin) =>
      REDIRECT_FUNCTIONS.test(libraryPathOf(origin)) ||
      accessOf(source, origin)?.path === 'redirect',
  )
}

/** The target, if the call is a redirect such as `res.redirect(url)` or `sendRedirect(event, url)`. */
export function redirectTargetOf(source: SourceCode, call: SimpleCallExpression): Node | undefined {
  if (!isRedirect(source, call)) return undefined
  const [first, second] = call.arguments
  // The status comes first in Express and SvelteKit, and last in the others.
  const isStatus = second && first && STATUS.test(source.getText(first))
  return isStatus || nameOf(call.callee) === 'sendRedirect' ? second : first
}

/** Whether the call gives headers to a response, as `res.set()` does. */
export const setsHeaders = (source: SourceCode, call: SimpleCallExpression): boolean =>
  isResponseCall(source, call, /^(?:set|append|headers?|setHeader|appendHeader|writeHead)$/)
