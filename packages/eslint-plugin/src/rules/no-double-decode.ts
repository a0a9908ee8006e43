import type { Rule, SourceCode } from 'eslint'
import type { Node } from 'estree'
import { quote, suggestRemoval } from '../reports.js'
import { isIdName, methodOf, parentOf, receiverOf } from '../syntax.js'
import { callOf, DECODERS, isSearchParam, libraryFunctionOf, mentionOf } from '../values/library.js'
import { type Origin, originsOf } from '../values/origins.js'
import { fieldOf } from '../values/request.js'

const mentionsDecoder = mentionOf(DECODERS)

/** These keep a bad escape, where the others throw. */
const LENIENT = new Set(['unescape', 'querystring.unescape'])

const hasNoEscape = ({ root }: Origin): boolean =>
  root.type === 'Literal' && !String(root.value).includes('%')

/** A field of a body is mostly decoded because the app's own page encoded it. An honest id has no `%`. */
function isFromUrl(source: SourceCode, origin: Origin): boolean {
  const field = fieldOf(source, origin)
  return field !== undefined && field.part !== 'body' && !isIdName(field.name)
}

/** A `try` round this statement alone shows that the author wants the decode, and knows that it throws. */
function hasOwnCatch(call: Node): boolean {
  const statement = parentOf(parentOf(call) ?? call)
  const block = statement?.type === 'BlockStatement' ? statement : statement && parentOf(statement)
  if (block?.type !== 'BlockStatement' || block.body.length > 1) return false
  return parentOf(block)?.type === 'TryStatement'
}

export const noDoubleDecode: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Disallow decoding a value that is decoded already' },
    hasSuggestions: true,
    schema: [],
    messages: {
      throws: '`{{value}}` is decoded already. A value such as `100%` makes this call throw.',
      changes: '`{{value}}` is decoded already. This call changes the value `a%2Fb` into `a/b`.',
      remove: 'Remove the call of `{{name}}`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!mentionsDecoder(source)) return {}
    const isDecoded = (origin: Origin) =>
      isSearchParam(origin) || isFromUrl(source, origin) || callOf(origin, DECODERS)
    return {
      CallExpression(call) {
        const [first] = call.arguments
        if (!first) return
        const isMapped = methodOf(call) === 'map'
        const value = isMapped ? receiverOf(call) : first
        const decoder = libraryFunctionOf(source, isMapped ? first : call.callee)
        if (!value || !DECODERS.has(decoder)) return
        const origins = originsOf(source, value)
        if (!origins.some(isDecoded) || hasOwnCatch(call)) return
        // In `req.query.a ?? req.headers.a`, the header still needs the call. So does `'a%20b'`.
        const isNeedless = origins.every((from) => isDecoded(from) || hasNoEscape(from))
        context.report({
          node: call,
          messageId: LENIENT.has(decoder) ? 'changes' : 'throws',
          data: { value: quote(source, value) },
          suggest: isNeedless && !isMapped ? suggestRemoval(source, call) : [],
        })
      },
    }
  },
}
