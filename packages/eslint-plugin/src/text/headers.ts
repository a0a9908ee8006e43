import type { Rule, SourceCode } from 'eslint'
import type { Node } from 'estree'
import { literalText, nameOf, parentOf, withWrappers } from '../syntax.js'
import { setsHeaders } from '../values/response.js'

/** Whether an object is given as headers: to `writeHead` or `set`, or under the name `headers`. */
function isHeaders(source: SourceCode, object: Node): boolean {
  const up = parentOf(withWrappers(object))
  if (up?.type === 'CallExpression') return setsHeaders(source, up)
  if (up?.type === 'NewExpression') return nameOf(up.callee) === 'Headers'
  const holder = up?.type === 'VariableDeclarator' ? up.id : up
  return holder !== undefined && /headers$/i.test(nameOf(holder) ?? '')
}

/** Listeners that call `visit` with each value that the code gives to a header, named in lower case. */
export function onHeader(
  source: SourceCode,
  header: string,
  visit: (value: Node) => void,
): Rule.RuleListener {
  const isHeader = (name?: string) =>
    name?.length === header.length && name.toLowerCase() === header
  // Any object may have a `location`. A name with a hyphen can only mean the header.
  const isUnmistakable = header.includes('-')
  return {
    CallExpression(call) {
      const [name, value] = call.arguments
      if (name && value && isHeader(literalText(name)) && setsHeaders(source, call)) visit(value)
    },
    Property(property) {
      if (!isHeader(nameOf(property)) || property.parent.type !== 'ObjectExpression') return
      if (isUnmistakable || isHeaders(source, property.parent)) visit(property.value)
    },
    AssignmentExpression({ left, right }) {
      if (left.type !== 'MemberExpression' || !isHeader(nameOf(left))) return
      if (isUnmistakable || /headers$/i.test(nameOf(left.object) ?? '')) visit(right)
    },
  }
}
