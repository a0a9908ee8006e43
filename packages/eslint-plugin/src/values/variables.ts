import type { Scope, SourceCode } from 'eslint'
import type { Identifier, Node } from 'estree'
import { endOf, nameOf, parentOf, startOf } from '../syntax.js'

/** Stands in a path for a property whose name is not in the source, as in `a[key]`. */
export const ANY_PROPERTY = '[]'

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

const isLiteral = (node: Node | null | undefined): boolean => !node || node.type === 'Literal'
/** A variable with more assignments is not followed, so a huge function costs a fixed time. */
const MAX_CHANGES = 20

/**
 * What a variable may hold at `use`: the value that it was `declared` with, or the expression that was
 * assigned last. A fallback such as `if (!next) next = '/'` may not run, so it is passed over.
 * There is no answer if another function assigns, or if a branch may have replaced a computed value.
 */
export function latestValueOf(
  source: SourceCode,
  variable: Scope.Variable,
  use: Node,
): Node | 'declared' | undefined {
  const changes = changesOf(variable)
  if (variable.defs.length > 1 || changes.length > MAX_CHANGES) return undefined
  if (changes.length === 0) return 'declared'
  const home = variable.scope.variableScope
  const [definition] = variable.defs
  let latest: Node | 'declared' | undefined = 'declared'
  let isComputed = definition?.type !== 'Variable' || !isLiteral(definition.node.init)
  for (const { from, identifier } of changes) {
    const change = parentOf(identifier as Node)
    if (!change || from.variableScope !== home) return undefined
    if (endOf(change) > startOf(use)) {
      // A function that is written earlier may run later.
      if (source.getScope(use).variableScope !== home) return undefined
      continue
    }
    const isPlain =
      change.type === 'AssignmentExpression' && /^(?:\|\||\?\?)?=$/.test(change.operator)
    const value = isPlain ? change.right : undefined
    const isSure = isPlain && change.operator === '=' && alwaysRunsBefore(change, use)
    if (!isSure && value && isLiteral(value)) continue
    latest = isSure || !isComputed ? value : undefined
    isComputed = true
  }
  return latest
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

/** The expression that an identifier got its value from, and the path that was destructured from it. */
export function initializerOf(
  source: SourceCode,
  use: Identifier,
  variable = findVariable(source, use, use.name),
): { node: Node; path: string[] } | undefined {
  const latest = variable && latestValueOf(source, variable, use)
  if (latest !== 'declared') return latest && { node: latest, path: [] }
  const definition = variable?.defs[0]
  if (definition?.type !== 'Variable' || !definition.node.init) return undefined
  return { node: definition.node.init, path: placeInPattern(definition.name).path }
}
