import type { SourceCode } from 'eslint'
import type { Node } from 'estree'
import { entriesOf, literalText, nameOf } from '../syntax.js'
import { isJoin, partsOf, valuesOf } from '../text/parts.js'
import { MAX_BRANCHES, MAX_HOPS, resultsOf } from './helpers.js'
import { CALL, type Origin, originsOf } from './origins.js'

/** Functions that give a number, a date, a random name or a token. */
const PLAIN_FUNCTIONS =
  /^(?:Number|Date|dayjs|moment|parseInt|parseFloat|now|getTime|getFullYear|toISOString|toFixed|floor|ceil|round|random\w*|uuid(?:[vV]\d)?|v[47]|nanoid|ulid|cuid|digest|sign|(?:create|generate|make|new|sign)\w*(?:Token|I[dD]))$/

const CONSTANT_NAME = /^[A-Z][A-Z\d_]+$/

export function isPlain(source: SourceCode, origin: Origin, hops = 0): boolean {
  const { root, variable, path, calls } = origin
  if (path.at(-1) === 'length') return true
  // Base64 holds `+` and `/`.
  if (calls.at(-1)?.arguments.some((item) => literalText(item) === 'base64')) return false
  const steps = [nameOf(root) ?? '', ...path]
  if (steps.some((name, at) => steps[at + 1] === CALL && PLAIN_FUNCTIONS.test(name))) return true
  const isImported = variable?.defs[0]?.type === 'ImportBinding' || steps[0] === 'require'
  if (isImported && CONSTANT_NAME.test(steps.at(-1) ?? '')) return true
  if (/^(?:Literal|UnaryExpression|UpdateExpression)$/.test(root.type)) return path.length === 0
  if (root.type === 'BinaryExpression' && !isJoin(root)) return true
  if (hops > MAX_HOPS) return false
  if (isJoin(root)) return path.length === 0 && isPlainValue(source, root, [], hops + 1)
  const inner = [...resultsOf({ ...origin, path: path.slice(0, 1) }), ...entriesOf(root, path[0])]
  return (
    inner.length > 0 &&
    inner
      .slice(0, MAX_BRANCHES)
      .every((value) => isPlainValue(source, value, path.slice(1), hops + 1))
  )
}

/**
 * Whether the value, or what `path` leads to in it, is a constant, a number or the like. It may be joined
 * from such values, and may come from a table or a helper that holds no others.
 */
export function isPlainValue(
  source: SourceCode,
  value: Node,
  path: readonly string[] = [],
  hops = 0,
): boolean {
  return valuesOf(partsOf(source, value)).every((part) =>
    originsOf(source, part.value).every((origin) =>
      isPlain(source, { ...origin, path: [...origin.path, ...path] }, hops),
    ),
  )
}
