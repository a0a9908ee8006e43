import type { SourceCode } from 'eslint'
import type { Node } from 'estree'
import { nameOf } from '../syntax.js'
import { CALL, type Origin, originsOf } from './origins.js'

/** Functions that give a number, a date or a random name. */
const PLAIN_FUNCTIONS =
  /^(?:Number|parseInt|parseFloat|now|getTime|getFullYear|toISOString|toFixed|floor|ceil|round|randomUUID|uuid|nanoid)$/

function isPlain({ root, path }: Origin): boolean {
  if (path.at(-1) === 'length') return true
  const steps = [nameOf(root) ?? '', ...path]
  if (steps.some((name, at) => steps[at + 1] === CALL && PLAIN_FUNCTIONS.test(name))) return true
  if (path.length > 0) return false
  if (root.type === 'BinaryExpression') return root.operator !== '+'
  return /^(?:Literal|UnaryExpression|UpdateExpression)$/.test(root.type)
}

/** Whether the value is a constant, a number or the like, which holds no character by surprise. */
export const isPlainValue = (source: SourceCode, value: Node): boolean =>
  originsOf(source, value).every(isPlain)
