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

const firstChanges = new WeakMap<Scope.Variable, number>()

/** Where the first assignment after the declaration ends. Another function may assign at any time. */
function firstChangeOf(variable: Scope.Variable): number {
  let first = firstChanges.get(variable)
  if (first !== undefined) return first
  first = variable.defs.length > 1 ? 0 : Infinity
  for (const reference of variable.references) {
    if (!reference.isWrite() || reference.init) continue
    const isLocal = reference.from.variableScope === variable.scope.variableScope
    first = Math.min(
      first,
      isLocal ? endOf(reference.writeExpr ?? (reference.identifier as Node)) : 0,
    )
  }
  firstChanges.set(variable, first)
  return first
}

/** Whether the variable still holds, at `use`, the value that it was declared with. */
export function isUnchanged(source: SourceCode, variable: Scope.Variable, use: Node): boolean {
  const change = firstChangeOf(variable)
  if (change === Infinity) return true
  return (
    startOf(use) < change && source.getScope(use).variableScope === variable.scope.variableScope
  )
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

/** The expression that an identifier was declared with, and the path that was destructured from it. */
export function initializerOf(
  source: SourceCode,
  use: Identifier,
  variable = findVariable(source, use, use.name),
): { node: Node; path: string[] } | undefined {
  const definition = variable?.defs[0]
  if (definition?.type !== 'Variable' || !definition.node.init) return undefined
  if (!variable || !isUnchanged(source, variable, use)) return undefined
  return { node: definition.node.init, path: placeInPattern(definition.name).path }
}
