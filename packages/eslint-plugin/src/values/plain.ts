import type { Scope, SourceCode } from 'eslint'
import type { Node } from 'estree'
import { literalText, nameOf } from '../syntax.js'
import { partsOf, valuesOf } from '../text/parts.js'
import { CALL, type Origin, originsOf } from './origins.js'

/** Functions that give a number, a date or a random name. */
const PLAIN_FUNCTIONS =
  /^(?:Number|parseInt|parseFloat|now|getTime|getFullYear|toISOString|toFixed|floor|ceil|round|random(?:UUID|Bytes)|uuid(?:[vV]\d)?|v[47]|nanoid|ulid|cuid|createId|digest)$/

const CONSTANT_NAME = /^[A-Z][A-Z\d_]+$/

const literalVariables = new WeakMap<Scope.Variable, boolean>()

/** Whether the variable is a `let` that is given nothing but literals. */
function holdsLiterals(variable: Scope.Variable): boolean {
  let holds = literalVariables.get(variable)
  if (holds === undefined) {
    const writes = variable.references.filter((use) => use.isWrite())
    holds =
      variable.defs[0]?.type === 'Variable' &&
      writes.length > 0 &&
      writes.every(({ writeExpr }) => writeExpr && literalText(writeExpr) !== undefined)
    literalVariables.set(variable, holds)
  }
  return holds
}

function isPlain({ root, variable, path }: Origin): boolean {
  if (path.at(-1) === 'length') return true
  const steps = [nameOf(root) ?? '', ...path]
  if (steps.some((name, at) => steps[at + 1] === CALL && PLAIN_FUNCTIONS.test(name))) return true
  const isImported = variable?.defs[0]?.type === 'ImportBinding' || steps[0] === 'require'
  if (isImported && CONSTANT_NAME.test(steps.at(-1) ?? '')) return true
  if (path.length > 0) return false
  if (variable) return holdsLiterals(variable)
  if (root.type === 'BinaryExpression') return root.operator !== '+'
  return /^(?:Literal|UnaryExpression|UpdateExpression)$/.test(root.type)
}

/** Whether the value is a constant, a number or the like, or is joined from such values. */
export const isPlainValue = (source: SourceCode, value: Node): boolean =>
  valuesOf(partsOf(source, value)).every((part) => originsOf(source, part.value).every(isPlain))
