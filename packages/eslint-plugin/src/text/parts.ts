import type { SourceCode } from 'eslint'
import type { Node } from 'estree'
import { literalText, parentOf, unwrap, withWrappers } from '../syntax.js'
import { initializersOf } from '../values/variables.js'

/** A piece of a text: fixed characters, or an expression whose value is not in the source. */
export type Part = string | Node

/** A text with more pieces or characters is not read, so a cycle or a huge chain costs a fixed time. */
const MAX_STEPS = 200
const MAX_LENGTH = 4096

/** Whether the node is a template or a `+`. */
export const isJoin = (node: Node | undefined): boolean =>
  node?.type === 'TemplateLiteral' || (node?.type === 'BinaryExpression' && node.operator === '+')

/** Whether the node is a template or a `+` that is not a piece of a larger one, and has no tag. */
export function isWholeText(node: Node): boolean {
  if (!isJoin(node)) return false
  const parent = parentOf(withWrappers(node))
  return !isJoin(parent) && parent?.type !== 'TaggedTemplateExpression'
}

/** The one text that a variable holds, or else the node itself. */
function textBehind(source: SourceCode, node: Node): Node {
  const [initializer, ...others] = node.type === 'Identifier' ? initializersOf(source, node) : []
  if (!initializer || others.length > 0 || initializer.path.length > 0) return node
  const value = unwrap(initializer.node)
  return isJoin(value) || value.type === 'Literal' ? value : node
}

/** Takes templates and `+` apart, also those behind a variable. What it cannot read is one part. */
export function partsOf(source: SourceCode, text: Node): Part[] {
  const parts: Part[] = []
  const pending: Part[] = [text]
  let [steps, length] = [0, 0]
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string') {
      length += next.length
      if (length > MAX_LENGTH) return [text]
      if (next) parts.push(next)
      continue
    }
    const node = textBehind(source, unwrap(next))
    steps += node.type === 'TemplateLiteral' ? node.quasis.length : 1
    if (steps > MAX_STEPS) return [text]
    if (node.type === 'TemplateLiteral') {
      const pieces = node.quasis.flatMap(({ value }, at) => [
        value.cooked ?? '',
        node.expressions[at] ?? '',
      ])
      pending.push(...pieces.reverse())
    } else if (node.type === 'BinaryExpression' && node.operator === '+')
      pending.push(node.right, node.left)
    else if (node.type === 'Literal') pending.push(literalText(node) ?? String(node.value))
    else parts.push(next)
  }
  return parts
}

/** Stands for a value in an outline. */
export const HOLE = '\0'

/** The text with a `HOLE` for each value. */
export const outlineOf = (parts: readonly Part[]): string =>
  parts.map((part) => (typeof part === 'string' ? part : HOLE)).join('')

/** Each value of a text, with the outline of what stands before it. */
export function valuesOf(parts: readonly Part[]): { value: Node; before: string }[] {
  return parts.flatMap((value, at) =>
    typeof value === 'string' ? [] : [{ value, before: outlineOf(parts.slice(0, at)) }],
  )
}
