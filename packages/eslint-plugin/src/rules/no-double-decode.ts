import type { Rule } from 'eslint'
import { quote, suggestRemoval } from '../reports.js'
import { callOf, DECODERS, isSearchParam, libraryFunctionOf, mentionOf } from '../values/library.js'
import { type Origin, originsOf } from '../values/origins.js'
import { fieldOf, isFromPlainBody } from '../values/request.js'

const mentionsDecoder = mentionOf(DECODERS)

/** These keep a bad escape, where the others throw. */
const LENIENT = new Set(['unescape', 'querystring.unescape'])

const hasNoEscape = ({ root }: Origin): boolean =>
  root.type === 'Literal' && !String(root.value).includes('%')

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
      isSearchParam(origin) ||
      (fieldOf(source, origin) && !isFromPlainBody(source, origin)) ||
      callOf(origin, DECODERS)
    return {
      CallExpression(call) {
        const [value] = call.arguments
        if (!value) return
        const decoder = libraryFunctionOf(source, call.callee)
        if (!DECODERS.has(decoder)) return
        const origins = originsOf(source, value)
        if (!origins.some(isDecoded)) return
        // In `req.query.a ?? req.headers.a`, the header still needs the call. So does `'a%20b'`.
        const isNeedless = origins.every((from) => isDecoded(from) || hasNoEscape(from))
        context.report({
          node: call,
          messageId: LENIENT.has(decoder) ? 'changes' : 'throws',
          data: { value: quote(source, value) },
          suggest: isNeedless ? suggestRemoval(source, call) : [],
        })
      },
    }
  },
}
