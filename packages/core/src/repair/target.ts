import { PATH, QUERY } from '../detect/alphabets.js'
import { DOT_SEGMENT, EMPTY_SEGMENT } from '../rules/bits.js'
import { forEachPair } from '../syntax/pairs.js'
import {
  followsScheme,
  joinPath,
  mergeSlashes,
  resolveDots,
  splitPath,
} from '../syntax/segments.js'
import { Repair, repairValue } from './escapes.js'

/** Repairs a path for `rules`: its escapes, then its dot segments, then its slashes. */
export function repairPath(path: string, rules: number): string {
  let segments = splitPath(path).map((segment) => repairValue(segment, PATH, rules))
  if (rules & DOT_SEGMENT) segments = resolveDots(segments)
  if (!(rules & EMPTY_SEGMENT)) return joinPath(segments)
  // Some servers drop `;x`, which leaves an empty segment. A URL in a path needs its two slashes.
  const names = segments.map((one, at) => (one[0] === ';' && at < segments.length - 1 ? '' : one))
  return joinPath(mergeSlashes(names, (at) => followsScheme(names, at)))
}

/** Repairs the query at `from`: each pair for the rules that `rulesOf` gives for its raw name. */
export function repairQuery(text: string, from: number, rulesOf: (name: string) => number): string {
  const repair = new Repair(text, QUERY)
  forEachPair(text, from, '&', (start, equals, end) => {
    const rules = rulesOf(text.slice(start, equals))
    repair.value(start, equals, rules)
    repair.value(equals + 1, end, rules)
  })
  return repair.result().slice(from)
}
