import { PATH, QUERY } from '../detect/alphabets.js'
import { DOT_SEGMENT, EMPTY_SEGMENT } from '../rules/bits.js'
import { dropEmpty, resolveDots, splitPath } from '../syntax/segments.js'
import { repairValue } from './escapes.js'

/** Repairs a path for `rules`: its escapes, then its dot segments, then its slashes. */
export function repairPath(path: string, rules: number): string {
  let segments = splitPath(path).map((segment) => repairValue(segment, PATH, rules))
  if (rules & DOT_SEGMENT) segments = resolveDots(segments)
  if (rules & EMPTY_SEGMENT) segments = dropEmpty(segments)
  return `/${segments.join('/')}`
}

/** Repairs each pair of a query, in place, for the rules that `rulesOf` gives for its raw name. */
export function repairQuery(query: string, rulesOf: (name: string) => number): string {
  const repairPair = (pair: string) => {
    const equals = pair.indexOf('=')
    if (equals < 0) return repairValue(pair, QUERY, rulesOf(pair))
    const name = pair.slice(0, equals)
    const rules = rulesOf(name)
    return `${repairValue(name, QUERY, rules)}=${repairValue(pair.slice(equals + 1), QUERY, rules)}`
  }
  return query.split('&').map(repairPair).join('&')
}
