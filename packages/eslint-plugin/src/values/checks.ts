import type { Scope, SourceCode } from 'eslint'
import type { Node } from 'estree'
import { endOf, nameOf, parentOf, receiverOf, startOf, unwrap, withWrappers } from '../syntax.js'
import { CALL, type Origin } from './origins.js'
import { fieldOf } from './request.js'
import { isCheckedByRoute } from './routes.js'
import { findVariable } from './variables.js'

const CHECK_NAMES =
  /^(?:is[A-Z]|assert|check|ensure|verify|valid|test$|has$|includes$|match|startsWith$)/
const SCHEMA_NAMES = /^(?:(?:safeP|p)arse(?:Async)?$|valid|assert)/
/** Their `parse` refuses nothing that matters here. */
const PARSERS = /^(?:JSON|url|path|qs|querystring)$/
const TYPE_CHECKS = /^(?:isArray|isString|String|Boolean|trim|toString)$/
/** How far a check may stand from the value, and a value from its variable, in syntax nodes. */
const MAX_DEPTH = 8
/** The position of a check that the code does not have. */
const NEVER = Infinity

const isEmptyValue = (node: Node): boolean =>
  node.type === 'Literal' ? !node.value : nameOf(node) === 'undefined'

/** The call that is given the value, alone or inside an object such as `{ where: { id } }`. */
function callWith(value: Node) {
  let up = parentOf(withWrappers(value))
  for (let depth = 0; up && depth < MAX_DEPTH; depth++, up = parentOf(up)) {
    if (up.type === 'CallExpression') return up
    if (up.type !== 'Property' && up.type !== 'ObjectExpression') break
  }
  return undefined
}

/** After `await findUser(id)` or `findUser(id).then()`, the code usually has an id that exists. */
function isLookedUp(value: Node): boolean {
  const call = callWith(value)
  const up = call && parentOf(call)
  return (
    up?.type === 'AwaitExpression' || (up?.type === 'MemberExpression' && nameOf(up) === 'then')
  )
}

/** Whether the value goes to a schema, as in `schema.parse(req.query)`. */
function isValidated(value: Node): boolean {
  const call = callWith(value)
  if (!call || !SCHEMA_NAMES.test(nameOf(call.callee) ?? '')) return false
  return !PARSERS.test(nameOf(receiverOf(call) ?? call) ?? '')
}

/** Where `req.query.next = clean(…)` ends. */
function replacementOf(value: Node): number {
  const up = parentOf(value)
  if (up?.type !== 'AssignmentExpression' || up.left !== value || up.operator !== '=') return NEVER
  return /^(?:Call|Await)Expression$/.test(unwrap(up.right).type) ? endOf(up) : NEVER
}

/**
 * Where the code looks at the content of this value. A test for presence, type or length does not.
 * A result is followed into one variable, as in `const url = new URL(next); if (url.origin …)`.
 */
function testOf(source: SourceCode, value: Node, isResult = false): number {
  let isExamined = isResult
  let node = value
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const up = parentOf(node)
    if (!up || (up.type === 'UnaryExpression' && up.operator === 'typeof')) break
    if (up.type === 'SwitchStatement') return startOf(value)
    if (up.type === 'IfStatement' || up.type === 'ConditionalExpression')
      return isExamined && up.test === node ? startOf(value) : NEVER
    if (up.type === 'VariableDeclarator' && isExamined && !isResult) {
      const variables = source.getDeclaredVariables(up).slice(0, MAX_DEPTH)
      const uses = variables.flatMap(({ references }) => references.slice(0, MAX_DEPTH))
      return Math.min(...uses.map(({ identifier }) => testOf(source, identifier as Node, true)))
    }
    if (up.type === 'CallExpression' || up.type === 'NewExpression') {
      const name = nameOf(up.callee) ?? ''
      if (!TYPE_CHECKS.test(name)) {
        if (CHECK_NAMES.test(name)) return startOf(value)
        isExamined = true
      }
    } else if (up.type === 'BinaryExpression' && up.operator !== '+') {
      isExamined ||= !isEmptyValue(up.left) && !isEmptyValue(up.right)
    } else if (up.type === 'MemberExpression') {
      if (!isExamined && nameOf(up) === 'length') break
      isExamined ||= up.property === node
    } else if (up.type === 'AwaitExpression' && parentOf(up)?.type === 'VariableDeclarator') break
    else if (!up.type.endsWith('Expression')) break
    node = up
  }
  return NEVER
}

/** The expression that starts with `node` and is one step longer: `node.a` or `node()`. */
function extensionOf(node: Node): Node | undefined {
  const wrapped = withWrappers(node)
  const up = parentOf(wrapped)
  if (up?.type === 'MemberExpression' && up.object === wrapped) return up
  return up?.type === 'CallExpression' && up.callee === wrapped ? up : undefined
}

const spell = (source: SourceCode, node: Node): string => source.getText(node).replaceAll('?.', '.')

/** The position of an expression's first check of each kind. A schema covers its fields too. */
type Checks = Record<'test' | 'lookup' | 'schema', number>

const checksByVariable = new WeakMap<Scope.Variable, Map<string, Checks>>()

/** The checked expressions that start with a variable. */
function checksOf(source: SourceCode, variable: Scope.Variable): Map<string, Checks> {
  let checks = checksByVariable.get(variable)
  if (checks) return checks
  checks = new Map()
  for (const { identifier } of variable.references) {
    let node = identifier as Node | undefined
    for (let depth = 0; node && depth < MAX_DEPTH; depth++, node = extensionOf(node)) {
      const test = Math.min(testOf(source, node), replacementOf(node))
      const lookup = isLookedUp(node) ? startOf(node) : NEVER
      const schema = isValidated(node) ? startOf(node) : NEVER
      if (Math.min(test, lookup, schema) === NEVER) continue
      const text = spell(source, node)
      const earlier = checks.get(text)
      checks.set(text, {
        test: Math.min(test, earlier?.test ?? NEVER),
        lookup: Math.min(lookup, earlier?.lookup ?? NEVER),
        schema: Math.min(schema, earlier?.schema ?? NEVER),
      })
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
    const position = checksOf(source, variable).get(text)?.schema ?? NEVER
    text += step === CALL ? step : `.${step}`
    return position < startOf(use)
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
 * No rule can tell whether a test is good enough, so each one is trusted.
 */
export function isCheckedBefore(
  source: SourceCode,
  origin: Origin,
  use: Node,
  { trustsLookup = true } = {},
): boolean {
  const field = fieldOf(source, origin)
  if ((field && isCheckedByRoute(field)) || isInValidated(source, origin, use)) return true
  return origin.aliases.some((alias) => {
    const variable = firstVariableOf(source, alias)
    const checks = variable && checksOf(source, variable).get(spell(source, alias))
    if (!checks) return false
    const first = Math.min(checks.test, checks.schema, trustsLookup ? checks.lookup : NEVER)
    return first < Math.max(startOf(use), startOf(alias))
  })
}
