import type { Rule } from 'eslint'
import type { Node } from 'estree'
import { literalText, methodOf, nameOf, parentOf, withWrappers } from '../syntax.js'

const SETTERS = /^(?:set|setHeader|header|append|appendHeader)$/

/** Whether an object is given as headers: to `writeHead` or `set`, or under the name `headers`. */
function isHeaders(object: Node): boolean {
  const up = parentOf(withWrappers(object))
  if (up?.type === 'CallExpression') return /^(?:writeHead|set|headers?)$/.test(methodOf(up) ?? '')
  if (up?.type === 'NewExpression') return nameOf(up.callee) === 'Headers'
  const holder = up?.type === 'VariableDeclarator' ? up.id : up
  return holder !== undefined && /headers$/i.test(nameOf(holder) ?? '')
}

/** Listeners that call `visit` with each value that the code gives to a header, named in lower case. */
export function onHeader(header: string, visit: (value: Node) => void): Rule.RuleListener {
  const isHeader = (name?: string) =>
    name?.length === header.length && name.toLowerCase() === header
  // Any object may have a `location`. A name with a hyphen can only mean the header.
  const isUnmistakable = header.includes('-')
  return {
    CallExpression(call) {
      const [name, value] = call.arguments
      if (name && value && isHeader(literalText(name)) && SETTERS.test(methodOf(call) ?? ''))
        visit(value)
    },
    Property(property) {
      if (!isHeader(nameOf(property)) || property.parent.type !== 'ObjectExpression') return
      if (isUnmistakable || isHeaders(property.parent)) visit(property.value)
    },
    AssignmentExpression({ left, right }) {
      if (left.type !== 'MemberExpression' || !isHeader(nameOf(left))) return
      if (isUnmistakable || /headers$/i.test(nameOf(left.object) ?? '')) visit(right)
    },
  }
}
