import type { Scope, SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { ANY_PROPERTY, methodOf, nameOf, receiverOf, unwrap } from '../syntax.js'
import { findVariable, initializersOf } from './variables.js'

/** Stands in a path for a call, with or without `new`. */
export const CALL = '()'

/**
 * One place that a value may come from. After `const { req } = c`, the value `req.query('q')` has
 * the root `c` and the path `req`, `query`, `()`.
 */
export interface Origin {
  /** The expression that cannot be followed further: a parameter, an import, a global, a literal. */
  root: Node
  /** The root's variable, if the file declares one. */
  variable?: Scope.Variable
  path: readonly string[]
  /** The calls in the path, from left to right. */
  calls: readonly CallExpression[]
  /** The expressions on the way that stand for the whole value. */
  aliases: readonly Node[]
}

/** The search stops after this many expressions, so a cycle or a huge chain costs a fixed time. */
const MAX_STEPS = 100
/** No path that a rule knows is longer. */
const MAX_PATH = 12
/** How `Object.values(a)` and the like read `a`. */
const COPIES = new Map<string | undefined, string[]>([
  ['values', [ANY_PROPERTY]],
  ['entries', [ANY_PROPERTY]],
  ['fromEntries', ['get', CALL]],
])

/** The `x` of `String(x)`, `x.toString()` and `x.trim()`, which leave escapes as they are. */
export function convertedBy(source: SourceCode, call: CallExpression): Node | undefined {
  if (call.type === 'NewExpression') return undefined
  const { callee } = call
  if (callee.type === 'Identifier' && callee.name === 'String')
    return findVariable(source, callee, 'String') ? undefined : call.arguments[0]
  const method = methodOf(call)
  const keepsText = (method === 'toString' || method === 'trim') && call.arguments.length === 0
  return keepsText ? receiverOf(call) : undefined
}

/**
 * Follows a value back through variables, loops, callbacks, properties, calls, `??`, `||` and `?:`.
 * For a call that only passes a text on, `inputOf` gives that text.
 */
export function originsOf(source: SourceCode, value: Node, inputOf = convertedBy): Origin[] {
  const origins: Origin[] = []
  const pending: Origin[] = [{ root: value, path: [], calls: [], aliases: [] }]
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const current = pending.pop()
    if (!current) break
    const { path, calls } = current
    if (path.length > MAX_PATH) continue
    const node = unwrap(current.root)
    const aliases = path.length === 0 ? [...current.aliases, node] : current.aliases
    const follow = (root: Node, before: string[] = [], through = calls) =>
      pending.push({ root, path: [...before, ...path], calls: through, aliases })

    switch (node.type) {
      case 'MemberExpression':
        follow(node.object, [nameOf(node) ?? ANY_PROPERTY])
        break
      case 'CallExpression':
      case 'NewExpression': {
        const converted = inputOf(source, node)
        const [copied] = node.arguments
        const steps = COPIES.get(methodOf(node))
        if (converted) follow(converted)
        else if (copied && steps)
          follow(copied, steps, steps.includes(CALL) ? [node, ...calls] : calls)
        else follow(node.callee, [CALL], [node, ...calls])
        break
      }
      case 'AwaitExpression':
        follow(node.argument)
        break
      case 'LogicalExpression':
        follow(node.right)
        if (node.operator !== '&&') follow(node.left)
        break
      case 'ConditionalExpression':
        follow(node.alternate)
        follow(node.consequent)
        break
      case 'Identifier': {
        const variable = findVariable(source, node, node.name)
        for (const initializer of initializersOf(source, node, variable))
          if (initializer) follow(initializer.node, initializer.path)
          else origins.push({ root: node, variable, path, calls, aliases })
        break
      }
      default:
        origins.push({ root: node, path, calls, aliases })
    }
  }
  return origins
}
