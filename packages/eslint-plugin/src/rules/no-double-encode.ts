import type { Rule, SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { quote, suggestRemoval } from '../reports.js'
import { methodOf, nameOf, parentOf, receiverOf, unwrap } from '../syntax.js'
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
  const itemsOf = (node: Node): Node[] =>
    node.type === 'ArrayExpression' ? node.elements.filter((item) => item !== null) : [node]
  return originsOf(source, query).flatMap(({ root, path }) => {
    if (path.length > 0) return []
    if (root.type === 'ArrayExpression') return itemsOf(root).flatMap(itemsOf)
    if (root.type !== 'ObjectExpression') return []
    return root.properties.flatMap((field) =>
      field.type === 'Property' ? itemsOf(field.value) : [],
    )
  })
}

/** Cookie options may bring an `encode` of their own, unless they are written out and have none. */
function keepsEncoder(options: Node | undefined): boolean {
  if (!options) return true
  if (options.type !== 'ObjectExpression') return false
  return options.properties.every(
    (field) => field.type === 'Property' && nameOf(field) !== 'encode',
  )
}

/** The expressions that a call encodes. */
function encodedBy(source: SourceCode, call: CallExpression): Node[] {
  const [first, second, third] = call.arguments
  if (!first) return []
  const name = libraryFunctionOf(source, call.callee)
  // A text with an encoded value inside is a nested URL. It is right to encode that as one value.
  if (VALUE_ENCODERS.has(name)) return [first]
  if (PATH_ENCODERS.has(name)) return valuesOf(partsOf(source, first)).map(({ value }) => value)
  // More arguments can switch the encoding off.
  if (QUERY_BUILDERS.has(name)) return second ? [] : fieldsOf(source, first)
  if (name === 'percentguard.withQuery') return second ? fieldsOf(source, second) : []
  if (name === 'hono/cookie.setCookie') return third ? [third] : []
  if (call.type === 'NewExpression' || !second) return []
  const [method, receiver] = [methodOf(call), receiverOf(call)]
  if (!receiver) return []
  if (method === 'set' || method === 'append')
    return originsOf(source, receiver).some((from) => isSearchParams(from)) ? [first, second] : []
  const setsCookie =
    (method === 'cookie' || method === 'setCookie') &&
    originsOf(source, receiver).some(({ root }) =>
      /^(?:res|response|reply)$/.test(nameOf(root) ?? ''),
    )
  return setsCookie && keepsEncoder(third) ? [second] : []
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
