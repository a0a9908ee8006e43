import type { Scope, SourceCode } from 'eslint'
import type { Node } from 'estree'
import { endOf, nameOf, parentOf, startOf, unwrap, withWrappers } from '../syntax.js'
import { onwardFrom, type Span, spansWhereFound, spansWhereTested, usesOf } from './conditions.js'
import { CALL, type Origin } from './origins.js'
import { fieldOf } from './request.js'
import { isCheckedByRoute } from './routes.js'
import { limits, validationIn } from './schemas.js'
import { findVariable } from './variables.js'

/** How far a call may stand from the value, and a value from its variable, in syntax nodes. */
const MAX_DEPTH = 8

/** The call that is given the value, alone or inside an object such as `{ where: { id } }`. */
function callWith(value: Node) {
  let up = parentOf(withWrappers(value))
  for (let depth = 0; up && depth < MAX_DEPTH; depth++, up = parentOf(up)) {
    if (up.type === 'CallExpression') return up
    if (up.type !== 'Property' && up.type !== 'ObjectExpression') break
  }
  return undefined
}

/** Whether the code is ready for the value to be missing, as in `user?.name` or `user ?? guest`. */
function isOptional(value: Node): boolean {
  const up = parentOf(value)
  if (up?.type === 'LogicalExpression') return up.left === value
  return up?.type === 'MemberExpression' && up.object === value && up.optional
}

/**
 * After `await findUser(id)` or `findUser(id).then()`, the code usually has an id that exists.
 * If the code expects that nothing is found, only its test of the result tells where that is so.
 */
function spansWhereLookedUp(source: SourceCode, value: Node): Span[] {
  const call = callWith(value)
  const up = call && parentOf(call)
  if (up?.type === 'MemberExpression' && nameOf(up) === 'then') return [onwardFrom(value)]
  if (up?.type !== 'AwaitExpression') return []
  const tested = spansWhereFound(source, up)
  if (tested.length > 0) return tested
  return [up, ...usesOf(source, parentOf(up))].some(isOptional) ? [] : [onwardFrom(value)]
}

/** The code after `req.query.next = clean(…)`. */
function spansWhereReplaced(value: Node): Span[] {
  const up = value.type === 'MemberExpression' ? parentOf(value) : undefined
  if (up?.type !== 'AssignmentExpression' || up.left !== value || up.operator !== '=') return []
  return /^(?:Call|Await)Expression$/.test(unwrap(up.right).type) ? [[endOf(up), Infinity]] : []
}

/** The expression that starts with `node` and is one step longer: `node.a` or `node()`. */
function extensionOf(node: Node): Node | undefined {
  const wrapped = withWrappers(node)
  const up = parentOf(wrapped)
  if (up?.type === 'MemberExpression' && up.object === wrapped) return up
  return up?.type === 'CallExpression' && up.callee === wrapped ? up : undefined
}

const spell = (source: SourceCode, node: Node): string => source.getText(node).replaceAll('?.', '.')

/** Where each kind of check holds for an expression. A schema covers its fields too. */
type Checks = { test: Span[]; lookup: Span[]; schemas: { schema: Node; span: Span }[] }

const covers = (spans: readonly Span[], node: Node): boolean =>
  spans.some(([from, to]) => from <= startOf(node) && startOf(node) < to)

const checksByVariable = new WeakMap<Scope.Variable, Map<string, Checks>>()

/** The checked expressions that start with a variable. */
function checksOf(source: SourceCode, variable: Scope.Variable): Map<string, Checks> {
  let checks = checksByVariable.get(variable)
  if (checks) return checks
  checks = new Map()
  for (const { identifier } of variable.references) {
    let node = identifier as Node | undefined
    for (let depth = 0; node && depth < MAX_DEPTH; depth++, node = extensionOf(node)) {
      const test = [...spansWhereTested(source, node), ...spansWhereReplaced(node)]
      const lookup = spansWhereLookedUp(source, node)
      const call = callWith(node)
      const schema = call && validationIn(call)?.schema
      if (test.length + lookup.length === 0 && !schema) continue
      const text = spell(source, node)
      const all = checks.get(text) ?? { test: [], lookup: [], schemas: [] }
      all.test.push(...test)
      all.lookup.push(...lookup)
      if (schema) all.schemas.push({ schema, span: onwardFrom(node) })
      checks.set(text, all)
    }
  }
  checksByVariable.set(variable, checks)
  return checks
}

/** The schemas that were given an object that the value is a field of. */
function schemasOver(source: SourceCode, { variable, path }: Origin): Checks['schemas'] {
  if (!variable) return []
  let text = variable.name
  return path.flatMap((step) => {
    const schemas = checksOf(source, variable).get(text)?.schemas ?? []
    text += step === CALL ? step : `.${step}`
    return schemas
  })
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
 * No rule can tell whether a function or a pattern tests well enough, so each one is trusted.
 * A look-up counts only if `trustsLookup` is set: a name that exists may still hold any character.
 */
export function isCheckedBefore(
  source: SourceCode,
  origin: Origin,
  use: Node,
  { trustsLookup }: { trustsLookup: boolean },
): boolean {
  const field = fieldOf(source, origin)
  if (field && isCheckedByRoute(source, field)) return true
  const limited = (schemas: Checks['schemas']) =>
    schemas.filter(({ schema }) => limits(source, schema, field?.name)).map(({ span }) => span)
  if (covers(limited(schemasOver(source, origin)), use)) return true
  return origin.aliases.some((alias) => {
    const variable = firstVariableOf(source, alias)
    const checks = variable && checksOf(source, variable).get(spell(source, alias))
    if (!checks) return false
    const spans = [
      ...checks.test,
      ...limited(checks.schemas),
      ...(trustsLookup ? checks.lookup : []),
    ]
    return [use, ...origin.aliases].some((node) => covers(spans, node))
  })
}
