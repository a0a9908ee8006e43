import type { Scope, SourceCode } from 'eslint'
import type { Node } from 'estree'
import { nameOf, parentOf, startOf, unwrap, withWrappers } from '../syntax.js'
import type { Origin } from './origins.js'
import { findVariable } from './variables.js'

const CHECK_NAMES =
  /^(?:is[A-Z]|assert|check|ensure|verify|valid|test$|has$|includes$|match|startsWith$)/
const TYPE_CHECKS = /^(?:isArray|isString|String|Boolean|trim|toString)$/
/** How far a check may stand from the value, and a value from its variable, in syntax nodes. */
const MAX_DEPTH = 8

const isEmptyValue = (node: Node): boolean =>
  node.type === 'Literal' ? !node.value : nameOf(node) === 'undefined'

/** After `await findUser(id)`, the code usually goes on only with an id that exists. */
function isLookedUp(value: Node): boolean {
  const call = parentOf(withWrappers(value))
  return call?.type === 'CallExpression' && parentOf(call)?.type === 'AwaitExpression'
}

/** Whether the code looks at the content of this value. A test for presence or type does not. */
function isTested(value: Node): boolean {
  let isExamined = false
  let node = value
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const up = parentOf(node)
    if (!up || (up.type === 'UnaryExpression' && up.operator === 'typeof')) return false
    if (up.type === 'SwitchStatement') return true
    if (up.type === 'IfStatement' || up.type === 'ConditionalExpression')
      return isExamined && up.test === node
    if (up.type === 'CallExpression') {
      const name = nameOf(up.callee) ?? ''
      if (!TYPE_CHECKS.test(name)) {
        if (CHECK_NAMES.test(name)) return true
        isExamined = true
      }
    } else if (up.type === 'BinaryExpression' && up.operator !== '+') {
      isExamined ||= !isEmptyValue(up.left) && !isEmptyValue(up.right)
    } else if (up.type === 'MemberExpression') isExamined ||= up.property === node
    else if (!up.type.endsWith('Expression')) return false
    node = up
  }
  return false
}

/** The expression that starts with `node` and is one step longer: `node.a` or `node()`. */
function extensionOf(node: Node): Node | undefined {
  const wrapped = withWrappers(node)
  const up = parentOf(wrapped)
  if (up?.type === 'MemberExpression' && up.object === wrapped) return up
  return up?.type === 'CallExpression' && up.callee === wrapped ? up : undefined
}

const spell = (source: SourceCode, node: Node): string => source.getText(node).replaceAll('?.', '.')

const testsByVariable = new WeakMap<Scope.Variable, Map<string, number>>()

/** The tested expressions that start with a variable, each with the position of its first test. */
function testsOf(source: SourceCode, variable: Scope.Variable): Map<string, number> {
  let tests = testsByVariable.get(variable)
  if (tests) return tests
  tests = new Map()
  for (const { identifier } of variable.references) {
    let node = identifier as Node | undefined
    for (let depth = 0; node && depth < MAX_DEPTH; depth++, node = extensionOf(node)) {
      if (!isTested(node) && !isLookedUp(node)) continue
      const text = spell(source, node)
      if (!tests.has(text)) tests.set(text, startOf(node))
    }
  }
  testsByVariable.set(variable, tests)
  return tests
}

/** The variable that an expression such as `c.req.query('a')` starts with. */
function firstVariableOf(source: SourceCode, expression: Node): Scope.Variable | undefined {
  let node = expression
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    if (node.type === 'MemberExpression') node = unwrap(node.object)
    else if (node.type === 'CallExpression') node = unwrap(node.callee)
  }
  return node.type === 'Identifier' ? findVariable(source, node, node.name) : undefined
}

/**
 * Whether the code tests the value before `use`, as in `if (!allowed.has(next)) return`.
 * No rule can tell whether a test is good enough, so each one is trusted.
 */
export function isCheckedBefore(source: SourceCode, origin: Origin, use: Node): boolean {
  return origin.aliases.some((alias) => {
    const variable = firstVariableOf(source, alias)
    const tested = variable && testsOf(source, variable).get(spell(source, alias))
    return tested !== undefined && tested < Math.max(startOf(use), startOf(alias))
  })
}
