import type { SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { isIdName, matchesOnlyEnd, methodOf, nameOf, receiverOf } from '../syntax.js'
import { isCheckedBefore } from './checks.js'
import { argumentsOf, MAX_HOPS, resultsOf } from './helpers.js'
import { DECODERS, libraryFunctionOf } from './library.js'
import { convertedBy, type Origin, originsOf } from './origins.js'
import type { Field } from './routes.js'

const RESHAPES = /^(?:slice|substring|substr|split|join|to(?:Lower|Upper)Case|trim(?:Start|End))$/
const KEEPS_ITEM = /^(?:Boolean|String|decodeURIComponent)$/

/** The text that a call cuts, joins, decodes or gives a query. The client still chooses what comes out. */
function reshapedBy(source: SourceCode, call: CallExpression): Node | undefined {
  if (call.type === 'NewExpression') return undefined
  const method = methodOf(call) ?? ''
  const [first] = call.arguments
  const name = libraryFunctionOf(source, call.callee)
  if (DECODERS.has(name) || name === 'percentguard.withQuery') return first
  if (method === 'map' && first?.type === 'ArrowFunctionExpression') return first.body
  const keepsText =
    RESHAPES.test(method) ||
    (method === 'replace' && matchesOnlyEnd(first)) ||
    (/^(?:map|filter)$/.test(method) && first && KEEPS_ITEM.test(nameOf(first) ?? ''))
  return keepsText ? receiverOf(call) : convertedBy(source, call)
}

/**
 * The origins of `value` that nothing has checked before `use`, each as `read` describes it. The search
 * goes through the file's own helpers, and a check on either side of the call counts.
 */
export function uncheckedIn<Found extends Partial<Field>>(
  source: SourceCode,
  [value, use]: readonly [Node, Node],
  read: (origin: Origin) => Found | undefined,
  { hops = 0, entered }: { hops?: number; entered?: CallExpression } = {},
): Found[] {
  return originsOf(source, value, reshapedBy).flatMap((origin) => {
    const follow = (nodes: Node[], call?: CallExpression) =>
      nodes.flatMap((to) => uncheckedIn(source, [to, to], read, { hops: hops + 1, entered: call }))
    const own = read(origin)
    const found = own ? [own] : []
    if (!own && hops < MAX_HOPS) {
      found.push(...follow(resultsOf(origin), origin.calls[0]))
      found.push(...follow(argumentsOf(source, origin, entered)))
    }
    return found.filter(({ part, name }) => {
      // A route parameter or an id names a record. Other fields also go to `await` just to be stored.
      const trustsLookup = part === 'params' || isIdName(name)
      return !isCheckedBefore(source, origin, use, { trustsLookup })
    })
  })
}
