import type { Scope, SourceCode } from 'eslint'
import type { Node } from 'estree'
import { endOf, nameOf, parentOf, receiverOf, startOf, unwrap, withWrappers } from '../syntax.js'
import { onwardFrom, type Span, spansWhereFound, spansWhereTested, usesOf } from './conditions.js'
import { CALL, type Origin } from './origins.js'
import { fieldOf } from './request.js'
import { isCheckedByRoute } from './routes.js'
import { findVariable } from './variables.js'

const SCHEMA_NAMES = /^(?:(?:safeP|p)arse(?:Async)?$|valid|assert)/
/** Their `parse` refuses nothing that matters here. */
const PARSERS = /^(?:JSON|url|path|qs|querystring)$/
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

/** Whether the value goes to a schema, as in `schema.parse(req.query)`. */
function isValidated(value: Node): boolean {
  const call = callWith(value)
  if (!call || !SCHEMA_NAMES.test(nameOf(call.callee) ?? '')) return false
  return !PARSERS.test(nameOf(receiverOf(call) ?? call) ?? '')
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
type Checks = Record<'test' | 'lookup' | 'schema', Span[]>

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
      const schema = isValidated(node) ? [onwardFrom(node)] : []
      if (test.length + lookup.length + schema.length === 0) continue
      const text = spell(source, node)
      const all = checks.get(text) ?? { test: [], lookup: [], schema: [] }
      all.test.push(...test)
      all.lookup.push(...lookup)
      all.schema.push(...schema)
      checks.set(text, all)
    }
  }
  checksByVariable.set(variable, checks)
  return checks
}

/** Whether a schema was given an object that the value is a field of. */
function isInValidated(source: SourceCode, { variable, path }: Origin, use: Node): boolean {
  if (!variable) return false
  let text = variable.name
  return path.some((step) => {
    const spans = checksOf(source, variable).get(text)?.schema ?? []
    text += step === CALL ? step : `.${step}`
    return covers(spans, use)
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
  if ((field && isCheckedByRoute(source, field)) || isInValidated(source, origin, use)) return true
  return origin.aliases.some((alias) => {
    const variable = firstVariableOf(source, alias)
    const checks = variable && checksOf(source, variable).get(spell(source, alias))
    if (!checks) return false
    const spans = [...checks.test, ...checks.schema, ...(trustsLookup ? checks.lookup : [])]
    return [use, ...origin.aliases].some((node) => covers(spans, node))
  })
}
