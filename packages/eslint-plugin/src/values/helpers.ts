import type { SourceCode } from 'eslint'
import type { CallExpression, Function as FunctionNode, Node } from 'estree'
import { parentOf } from '../syntax.js'
import { parameterOf } from './access.js'
import { CALL, type Origin } from './origins.js'

/** A helper is a function of the same file. A value is followed through this many calls and returns. */
export const MAX_HOPS = 2
/** Only the first calls and returns of a helper are read, so a huge file costs a fixed time. */
export const MAX_BRANCHES = 10

const BRANCHES = ['body', 'consequent', 'alternate', 'cases', 'block', 'handler']

/** The values that a statement, or one inside it, returns. */
function returnsIn(node: Node | null | undefined): Node[] {
  if (!node) return []
  if (node.type === 'ReturnStatement') return node.argument ? [node.argument] : []
  if (!/Statement$|^SwitchCase$|^CatchClause$/.test(node.type)) return []
  const inner = node as unknown as Record<string, Node | Node[] | undefined>
  return BRANCHES.flatMap((key) => inner[key] ?? []).flatMap(returnsIn)
}

/** What a helper may return, if the origin is a call of one. */
export function resultsOf({ root, variable, path }: Origin): Node[] {
  if (path.length !== 1 || path[0] !== CALL) return []
  const definition = variable?.defs[0]
  const helper = definition?.type === 'FunctionName' ? definition.node : root
  if (!/Function(?:Declaration|Expression)$/.test(helper.type)) return []
  const { body } = helper as FunctionNode
  return body.type === 'BlockStatement' ? returnsIn(body).slice(0, MAX_BRANCHES) : [body]
}

/** The places where the file uses a function by its name. */
export function usesOf(source: SourceCode, helper: FunctionNode): Node[] {
  const declaration = helper.type === 'FunctionDeclaration' ? helper : parentOf(helper)
  if (!declaration || !/^(?:FunctionDeclaration|VariableDeclarator)$/.test(declaration.type))
    return []
  const uses = source.getDeclaredVariables(declaration)[0]?.references ?? []
  return uses.slice(0, MAX_BRANCHES).map(({ identifier }) => identifier as Node)
}

function callsOf(source: SourceCode, helper: FunctionNode): CallExpression[] {
  return usesOf(source, helper).flatMap((identifier) => {
    const call = parentOf(identifier)
    return call?.type === 'CallExpression' && call.callee === identifier ? [call] : []
  })
}

/** What the file passes for a helper's parameter, if the origin is one: in every call, or `only` in one. */
export function argumentsOf(source: SourceCode, origin: Origin, only?: CallExpression): Node[] {
  const start = origin.path.length === 0 ? parameterOf(source, origin) : undefined
  if (!start || start.path.length > 0) return []
  const parameters: Node[] = start.handler.params
  const at = parameters.indexOf(start.parameter)
  const calls = callsOf(source, start.handler)
  return calls.flatMap((call) => (only && call !== only ? [] : (call.arguments[at] ?? [])))
}
