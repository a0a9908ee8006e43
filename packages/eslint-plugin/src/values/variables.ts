import type { AST, Scope, SourceCode } from 'eslint'
import type { Identifier, Node } from 'estree'
import { ANY_PROPERTY, endOf, methodOf, nameOf, parentOf, receiverOf, startOf } from '../syntax.js'

/** The variable that `name` means at `node`. A global that the file does not declare has none. */
export function findVariable(
  source: SourceCode,
  node: Node,
  name: string,
): Scope.Variable | undefined {
  for (let scope: Scope.Scope | null = source.getScope(node); scope; scope = scope.upper) {
    const variable = scope.set.get(name)
    if (variable?.defs.length) return variable
  }
  return undefined
}

const changesByVariable = new WeakMap<Scope.Variable, Scope.Reference[]>()

/** The assignments to a variable after its declaration. */
function changesOf(variable: Scope.Variable): Scope.Reference[] {
  let changes = changesByVariable.get(variable)
  if (!changes) {
    changes = variable.references.filter((reference) => reference.isWrite() && !reference.init)
    changesByVariable.set(variable, changes)
  }
  return changes
}

/** Whether a statement such as `a = b` is in a block that holds `use`, so that it has run by then. */
function alwaysRunsBefore(assignment: Node, use: Node): boolean {
  const statement = parentOf(assignment)
  const block = statement?.type === 'ExpressionStatement' ? parentOf(statement) : undefined
  return block !== undefined && block.type !== 'IfStatement' && endOf(use) <= endOf(block)
}

/** Whether the code cannot get from the assignment to `use`: it leaves first, or `use` is in another branch. */
function neverReaches(assignment: Node, use: Node): boolean {
  for (let node = assignment, up = parentOf(node); up; node = up, up = parentOf(up)) {
    if (endOf(use) <= endOf(up))
      return up.type === 'SwitchStatement' || (up.type === 'IfStatement' && node !== up.test)
    if (up.type === 'BlockStatement' && /^(?:Return|Throw)/.test(up.body.at(-1)?.type ?? ''))
      return true
  }
  return false
}

/** A variable with more assignments is not followed, so a huge function costs a fixed time. */
const MAX_CHANGES = 20

/**
 * What a variable may hold at `use`: the value that it was `declared` with, and what branches assign.
 * `a += b` gives the whole assignment. There is no answer if another function assigns.
 */
export function heldAt(
  source: SourceCode,
  variable: Scope.Variable,
  use: Node,
): (Node | 'declared')[] {
  const changes = changesOf(variable)
  if (variable.defs.length > 1 || changes.length > MAX_CHANGES) return []
  const home = variable.scope.variableScope
  const isOwnName = (token: AST.Token) =>
    token.value === variable.name && !source.getTokenBefore(token)?.value.endsWith('.')
  let held: (Node | 'declared')[] = ['declared']
  for (const { from, identifier } of changes) {
    const change = parentOf(identifier as Node)
    if (!change || from.variableScope !== home) return []
    if (endOf(change) > startOf(use)) {
      // A function that is written earlier may run later.
      if (source.getScope(use).variableScope !== home) return []
      continue
    }
    if (neverReaches(change, use)) continue
    const operator = change.type === 'AssignmentExpression' ? change.operator : ''
    const value = 'right' in change && /^(?:\|\||\?\?)?=$/.test(operator) ? change.right : change
    // After `if (q) q = encode(q)`, the old value remains only where it needs no repair.
    const replaces =
      (operator === '=' && alwaysRunsBefore(change, use)) || source.getTokens(value).some(isOwnName)
    held = replaces ? [value] : [...held, value]
  }
  return held
}

/** For the `c` of `const { a: { b: c } } = x`, gives the whole pattern and the path `a`, `b`. */
export function placeInPattern(name: Identifier): { pattern: Node; path: string[] } {
  const path: string[] = []
  let pattern: Node = name
  for (let up = parentOf(pattern); up; up = parentOf(up)) {
    if (up.type === 'Property') path.push(nameOf(up) ?? ANY_PROPERTY)
    else if (up.type === 'ArrayPattern') path.push(ANY_PROPERTY)
    else if (!['ObjectPattern', 'AssignmentPattern', 'RestElement'].includes(up.type)) break
    pattern = up
  }
  return { pattern, path: path.reverse() }
}

/** These hand a callback each item of a list, or the result of a promise. */
const CALLS_BACK = /^(?:map|flatMap|forEach|filter|find|some|every|then)$/

/** What fills a declared name or pattern. In a loop or a callback, a list stands for its items. */
function fillerOf(pattern: Node): Node | undefined {
  const holder = parentOf(pattern)
  const up = holder && parentOf(holder)
  if (holder?.type === 'VariableDeclarator') {
    const loop = up && parentOf(up)
    return holder.init ?? (loop?.type === 'ForOfStatement' ? loop.right : undefined)
  }
  if (up?.type !== 'CallExpression' || up.arguments[0] !== holder) return undefined
  const isFirst = holder && 'params' in holder && holder.params[0] === pattern
  return isFirst && CALLS_BACK.test(methodOf(up) ?? '') ? receiverOf(up) : undefined
}

/**
 * The expressions that a variable may have got its value from, each with the path that was destructured
 * from it. `undefined` stands for a value that is not in the source, such as a handler's parameter.
 */
export function initializersOf(
  source: SourceCode,
  use: Identifier,
  variable = findVariable(source, use, use.name),
): ({ node: Node; path: string[] } | undefined)[] {
  const held = variable ? heldAt(source, variable, use) : []
  const definition = variable?.defs[0]
  if (!definition || held.length === 0) return [undefined]
  return held.flatMap((value) => {
    if (value !== 'declared') return { node: value, path: [] }
    const { pattern, path } = placeInPattern(definition.name)
    const node = fillerOf(pattern)
    if (node) return { node, path }
    // A bare `let a` adds nothing to what is assigned.
    return definition.type === 'Variable' && held.length > 1 ? [] : undefined
  })
}
