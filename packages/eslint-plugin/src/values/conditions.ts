import type { SourceCode } from 'eslint'
import type { BinaryExpression, CallExpression, Node } from 'estree'
import { endOf, literalText, matchesOnlyEnd, nameOf, parentOf, receiverOf } from '../syntax.js'

/** A stretch of the source in which a value counts as checked. */
export type Span = readonly [from: number, to: number]

export const onwardFrom = (node: Node): Span => [endOf(node), Infinity]

/**
 * What an expression round a value says about that value.
 * - `text`, `piece`: nothing yet. It is the value itself, or a piece such as `next[0]`.
 * - `known`: if it is true, the value is one that the code knows, as with `pages.has(next)`.
 * - `unknown`: the opposite, as with `next !== '/home'`.
 * - `examined`: it depends on the content, but only the author knows which outcome is the good one.
 */
type Meaning = 'text' | 'piece' | 'known' | 'unknown' | 'examined'

const isText = (meaning: Meaning): boolean => meaning === 'text' || meaning === 'piece'

function negated(meaning: Meaning): Meaning {
  if (meaning === 'known') return 'unknown'
  return meaning === 'unknown' ? 'known' : meaning
}

/** These may throw, so they count even when no condition reads their result. */
const CHECK_NAMES = /^(?:is[A-Z_]|assert|check|ensure|verify|valid|test$|match)/
/** These test a type or convert a text, and say nothing about its content. */
const NEUTRAL =
  /^(?:is(?:Array|String|Empty|Nil)|String|Boolean|trim|toString|to\w+Case|decodeURI\w*)$/
const LOOK_UPS = /^(?:has$|includes$|get|find|lookup)/
/** These look only at the end of a text, as `slice(-1)` does. */
const ABOUT_END = /^(?:endsWith|extname)|TrailingSlash$/
const SEARCHES = /^(?:startsWith|includes|indexOf|lastIndexOf)$/
const CUTS = /^(?:slice|substring|substr|charAt|at|split|map|filter|join|pop|shift|replace)$/
const STOPS = /error|throw|notFound|redirect|abort|fail/i
/** How far a condition may stand from the value, in syntax nodes, and how many uses are read. */
const MAX_DEPTH = 10

/**
 * Whether a test for this text tells which site a URL leads to. `/app` and `https://a.test/` do.
 * `/` does not. Nor does `//`, because browsers read `/\` in the same way: code that knows this
 * looks for the backslash too. A text that is not in the source is trusted.
 */
function settlesSite(sought: Node | undefined): boolean {
  const text = sought && literalText(sought)
  return text === undefined || /^\/\w|^\w+(?::\/\/[^/]+)?\/|\\/.test(text)
}

const isEmptyValue = (node: Node): boolean =>
  node.type === 'Literal' ? !node.value : nameOf(node) === 'undefined'

/** Whether the branch leaves the code after it, or gives a variable another value. */
function handlesFailure(branch: Node | null | undefined): boolean {
  let last = branch
  while (last?.type === 'BlockStatement' || last?.type === 'IfStatement')
    last = last.type === 'BlockStatement' ? last.body.at(-1) : (last.alternate ?? last.consequent)
  if (last?.type !== 'ExpressionStatement')
    return /^(?:Return|Throw|Continue|Break)/.test(last?.type ?? '')
  const { expression } = last
  if (expression.type === 'CallExpression') return STOPS.test(nameOf(expression.callee) ?? '')
  return expression.type === 'AssignmentExpression'
}

/** The code that runs only when the test has gone well. */
function spansOfBranches(choice: Node, test: Node, meaning: Meaning): Span[] {
  if (choice.type !== 'IfStatement' && choice.type !== 'ConditionalExpression') return []
  if (choice.test !== test || isText(meaning)) return []
  if (meaning === 'examined') return [onwardFrom(test)]
  const { consequent, alternate } = choice
  const [good, bad]: [Span, Node | null | undefined] =
    meaning === 'known'
      ? [[endOf(test), endOf(consequent)], alternate]
      : [[endOf(consequent), endOf(choice)], consequent]
  return handlesFailure(bad) ? [good, onwardFrom(choice)] : [good]
}

function afterComparison(up: BinaryExpression, node: Node, meaning: Meaning): Meaning | undefined {
  if (up.operator === '+') return meaning
  if (up.operator === 'in') return 'known'
  if (!/^[=!]=/.test(up.operator)) return 'examined'
  const other = up.left === node ? up.right : up.left
  const isEqual = up.operator.startsWith('=')
  if (isEmptyValue(other)) return isEqual ? negated(meaning) : meaning
  if (!isText(meaning)) return 'examined'
  if (meaning === 'piece' && !settlesSite(other)) return undefined
  return isEqual ? 'known' : 'unknown'
}

/** `checked` stands for a call that needs no condition round it. */
function afterCall(
  up: CallExpression,
  node: Node,
  meaning: Meaning,
): Meaning | 'checked' | undefined {
  const name = nameOf(up.callee) ?? ''
  const [first] = up.arguments
  if (NEUTRAL.test(name)) return meaning
  if (ABOUT_END.test(name)) return undefined
  if (up.callee === node && isText(meaning)) {
    if (matchesOnlyEnd(first) && name !== 'replace') return undefined
    if (CUTS.test(name)) return first?.type === 'UnaryExpression' ? undefined : 'piece'
    // A text that starts with `/app` is on the site. One that does not may be anything.
    if (name === 'startsWith' && /^\/\w/.test((first && literalText(first)) ?? '')) return 'known'
    if (SEARCHES.test(name)) return settlesSite(first) ? 'examined' : undefined
  }
  if (up.type === 'CallExpression' && matchesOnlyEnd(receiverOf(up))) return undefined
  if (CHECK_NAMES.test(name)) return 'checked'
  return up.callee !== node && LOOK_UPS.test(name) ? 'known' : 'examined'
}

/** The meaning of `up`, which holds `node`. There is none if `up` cannot lead to a check. */
function meaningOf(up: Node, node: Node, meaning: Meaning): Meaning | 'checked' | undefined {
  switch (up.type) {
    case 'UnaryExpression':
      if (up.operator === 'typeof') return undefined
      return up.operator === '!' ? negated(meaning) : meaning
    case 'BinaryExpression':
      return afterComparison(up, node, meaning)
    case 'CallExpression':
    case 'NewExpression':
      return afterCall(up, node, meaning)
    case 'MemberExpression':
      if (up.property === node) return 'known'
      if (!isText(meaning)) return up.optional ? meaning : 'examined'
      if (nameOf(up) === 'length') return undefined
      return up.computed ? 'piece' : meaning
    case 'AwaitExpression':
      // A result that is kept is a look-up, which not every rule trusts.
      return parentOf(up)?.type === 'VariableDeclarator' ? undefined : meaning
    default:
      return /Expression$|^TemplateLiteral$/.test(up.type) ? meaning : undefined
  }
}

/** The first uses of the variables that a declarator makes. */
export function usesOf(source: SourceCode, declarator: Node | undefined): Node[] {
  if (declarator?.type !== 'VariableDeclarator') return []
  return source
    .getDeclaredVariables(declarator)
    .slice(0, MAX_DEPTH)
    .flatMap(({ references }) => references.slice(0, MAX_DEPTH).filter((use) => use.isRead()))
    .map(({ identifier }) => identifier as Node)
}

/** A result is followed into one variable, as in `const url = new URL(next); if (url.origin …)`. */
function spansOf(source: SourceCode, value: Node, start: Meaning, follows: boolean): Span[] {
  const spans: Span[] = []
  let [node, meaning] = [value, start]
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const up = parentOf(node)
    if (!up) break
    if (up.type === 'SwitchStatement')
      return [[endOf(node), up.cases.some(({ test }) => !test) ? Infinity : endOf(up)]]
    if (up.type === 'IfStatement' || up.type === 'ConditionalExpression')
      return [...spans, ...spansOfBranches(up, node, meaning)]
    if (up.type === 'VariableDeclarator' && up.init === node && follows) {
      // A field of the value is another value, and a field of a result may mean anything.
      const isWhole = up.id.type === 'Identifier'
      if (!isWhole && meaning === 'text') break
      const kept = isWhole || isText(meaning) ? meaning : 'examined'
      return [...spans, ...usesOf(source, up).flatMap((use) => spansOf(source, use, kept, false))]
    }
    const isGuard = up.type === 'LogicalExpression' && up.operator === '&&' && up.left === node
    if (isGuard && (meaning === 'known' || meaning === 'examined'))
      spans.push([endOf(node), endOf(up)])
    const next = meaningOf(up, node, meaning)
    if (next === 'checked') return [onwardFrom(value)]
    if (!next) break
    node = up
    meaning = next
  }
  return spans
}

/** Where the code has tested the content of a value. Presence, type and length are not content. */
export const spansWhereTested = (source: SourceCode, value: Node): Span[] =>
  spansOf(source, value, 'text', true)

/** Where the code has made sure that a look-up gave a result. */
export const spansWhereFound = (source: SourceCode, result: Node): Span[] =>
  spansOf(source, result, 'known', true)
