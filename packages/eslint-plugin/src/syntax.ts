import type { Rule } from 'eslint'
import type { CallExpression, Node } from 'estree'

/** Syntax round an expression that leaves its value as it is. Most of it is TypeScript's. */
const WRAPPERS = new Set([
  'ChainExpression',
  'TSAsExpression',
  'TSNonNullExpression',
  'TSSatisfiesExpression',
  'TSTypeAssertion',
])

export const parentOf = (node: Node): Node | undefined => (node as Rule.Node).parent ?? undefined

/** The `x` of `(x as string)!`. */
export function unwrap(node: Node): Node {
  let inner = node
  while (WRAPPERS.has(inner.type)) inner = (inner as Node & { expression: Node }).expression
  return inner
}

/** The reverse of `unwrap`: the node with all the wrappers round it. */
export function withWrappers(node: Node): Node {
  let outer = node
  for (let up = parentOf(outer); up && WRAPPERS.has(up.type); up = parentOf(up)) outer = up
  return outer
}

/** The text of a string literal, or of a template that holds no value. */
export function literalText(node: Node): string | undefined {
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined
  if (node.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined
  return node.quasis[0]?.value.cooked ?? undefined
}

/** The `b` of `a.b`, `a['b']` and `{ b: 1 }`, or the name of an identifier. */
export function nameOf(wrapped: Node): string | undefined {
  const node = unwrap(wrapped)
  if (node.type === 'Identifier') return node.name
  if (node.type !== 'MemberExpression' && node.type !== 'Property') return undefined
  const key = node.type === 'Property' ? node.key : node.property
  return !node.computed && key.type === 'Identifier' ? key.name : literalText(key)
}

/** Stands in a path for a property whose name is not in the source, as in `a[key]`. */
export const ANY_PROPERTY = '[]'

/** What a list or an object that is written out holds under a key, or under any. A spread counts as one. */
export function entriesOf(table: Node | undefined, key = ANY_PROPERTY): Node[] {
  if (table?.type === 'ArrayExpression') return table.elements.filter((item) => item !== null)
  if (table?.type !== 'ObjectExpression') return []
  return table.properties.flatMap((field): Node | [] => {
    if (field.type !== 'Property') return field
    return key === ANY_PROPERTY || nameOf(field) === key ? unwrap(field.value) : []
  })
}

/** The `b` of `a.b()`. */
export function methodOf(call: CallExpression): string | undefined {
  return unwrap(call.callee).type === 'MemberExpression' ? nameOf(call.callee) : undefined
}

/** The `a` of `a.b()`. */
export function receiverOf(call: CallExpression): Node | undefined {
  const callee = unwrap(call.callee)
  return callee.type === 'MemberExpression' ? callee.object : undefined
}

/** Whether the node is a regular expression such as `/\/$/` or `/^.+\/$/`, which says nothing about a text's start. */
export const matchesOnlyEnd = (node: Node | undefined): boolean =>
  node !== undefined &&
  'regex' in node &&
  /^(?:\^(?:\\\/)?\(?\.[*+])?[^^]*\$$/.test(node.regex?.pattern ?? '')

/** Whether the name is one such as `id`, `user_id`, `orderId` or `token`. A server makes these. */
export const isIdName = (name = ''): boolean =>
  /(?:^|_)(?:(?:uu)?id|token)$|(?:I[dD]|Uuid|Token)$/.test(name)

export const startOf = (node: Node): number => node.range?.[0] ?? 0
export const endOf = (node: Node): number => node.range?.[1] ?? 0
