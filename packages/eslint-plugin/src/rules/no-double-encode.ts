import type { Rule, SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { quote, suggestRemoval } from '../reports.js'
import { entriesOf, methodOf, parentOf, receiverOf, unwrap } from '../syntax.js'
import { partsOf, valuesOf } from '../text/parts.js'
import {
  callOf,
  ENCODERS,
  isSearchParams,
  libraryFunctionOf,
  mentionOf,
  PATH_ENCODERS,
  VALUE_ENCODERS,
} from '../values/library.js'
import { originsOf } from '../values/origins.js'

const mentionsEncoder = mentionOf(ENCODERS)

const QUERY_BUILDERS = new Set([
  'URLSearchParams',
  'url.URLSearchParams',
  'querystring.stringify',
  'qs.stringify',
  'percentguard.buildQuery',
])

/** The values in `{ a: value }`, `{ a: [value] }` and `[['a', value]]`. */
function fieldsOf(source: SourceCode, query: Node): Node[] {
  return originsOf(source, query)
    .flatMap(({ root, path }) => (path.length === 0 ? entriesOf(root) : []))
    .flatMap((field) => (field.type === 'ArrayExpression' ? entriesOf(field) : field))
}

/** The expressions that a call encodes. */
function encodedBy(source: SourceCode, call: CallExpression): Node[] {
  const [first, second] = call.arguments
  if (!first) return []
  const name = libraryFunctionOf(source, call.callee)
  // A text with an encoded value inside is a nested URL. It is right to encode that as one value.
  if (VALUE_ENCODERS.has(name)) return [first]
  if (PATH_ENCODERS.has(name)) return valuesOf(partsOf(source, first)).map(({ value }) => value)
  // More arguments can switch the encoding off.
  if (QUERY_BUILDERS.has(name)) return second ? [] : fieldsOf(source, first)
  if (name === 'percentguard.withQuery') return second ? fieldsOf(source, second) : []
  const receiver = /^(?:set|append)$/.test(methodOf(call) ?? '') && receiverOf(call)
  if (!receiver || !second) return []
  return originsOf(source, receiver).some((from) => isSearchParams(from)) ? [first, second] : []
}

/** Some APIs ask for two layers. As with `no-fallthrough`, a comment above the statement can say so. */
function isDeliberate(source: SourceCode, value: Node): boolean {
  let node: Node | undefined = value
  while (node && !/(?:Statement|Declaration)$/.test(node.type)) node = parentOf(node)
  const comments = node ? source.getCommentsBefore(node) : []
  return comments.some((comment) => /double.encod|encoded? twice/i.test(comment.value))
}

export const noDoubleEncode: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Disallow handing an encoded value to something that encodes it again' },
    hasSuggestions: true,
    schema: [],
    messages: {
      twice:
        '`{{value}}` is encoded already, and `{{name}}` encodes it again. The value `a b` arrives as `a%20b`.',
      remove: 'Remove the call of `{{name}}`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!mentionsEncoder(source)) return {}
    const reported = new Set<Node>()

    function check(value: Node, encoder: Node) {
      if (reported.has(value)) return
      const keepsSlashes = PATH_ENCODERS.has(libraryFunctionOf(source, encoder))
      // The result of `encodeURI` is a URL, which may be nested as a value.
      const earlier = keepsSlashes ? ENCODERS : VALUE_ENCODERS
      const inner = originsOf(source, value)
        .map((origin) => callOf(origin, earlier))
        .find(Boolean)
      if (!inner || isDeliberate(source, value)) return
      reported.add(value)
      // A variable may have other uses, and `encodeURI` alone does not protect a value.
      const isRemovable = inner === unwrap(value) && !keepsSlashes
      context.report({
        node: value,
        messageId: 'twice',
        data: { value: quote(source, value), name: quote(source, encoder) },
        suggest: isRemovable ? suggestRemoval(source, inner) : [],
      })
    }

    function checkCall(call: CallExpression) {
      for (const value of encodedBy(source, call)) check(value, call.callee)
    }

    return {
      CallExpression: checkCall,
      NewExpression: checkCall,
      TaggedTemplateExpression({ tag, quasi }) {
        if (libraryFunctionOf(source, tag) !== 'percentguard.uri') return
        for (const value of quasi.expressions) check(value, tag)
      },
    }
  },
}
