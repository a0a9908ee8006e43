import { QUERY } from '../detect/alphabets.js'
import { refuseBadEscapes } from '../detect/refuse.js'
import { simplePathEnd } from '../detect/simple-path.js'
import {
  DOT_SEGMENT,
  ENCODED_ALPHANUMERIC,
  ILLEGAL_CHARACTER,
  NONCANONICAL_ESCAPE,
  UNENCODED_CHARACTER,
} from '../rules/bits.js'
import { PercentGuardError } from '../rules/error.js'
import { createFinding } from '../rules/finding.js'
import { pathEndOf, pathStartOf } from '../syntax/target.js'
import { repairValue } from './escapes.js'
import { repairPath } from './target.js'

const SPELLING =
  ENCODED_ALPHANUMERIC | NONCANONICAL_ESCAPE | UNENCODED_CHARACTER | ILLEGAL_CHARACTER

/**
 * The one spelling of equivalent request targets, fit for a cache key: hex in upper case,
 * unreserved characters plain, unsafe ones escaped, dot segments resolved. `//` and `+` stay,
 * because apps give them a meaning.
 * @throws {PercentGuardError} for a bad escape, or a text that is no request target.
 * @example canonicalize('/a/../caf%c3%a9/%7Epat?q=é') // '/caf%C3%A9/~pat?q=%C3%A9'
 */
export function canonicalize(target: string): string {
  if (target === '*') return target
  const start = pathStartOf(target)
  if (start < 0)
    throw new PercentGuardError(createFinding('invalid-target', 'path', 'reject', 0, ''))
  const end = pathEndOf(target)
  refuseBadEscapes(target, (index) => (index < end ? 'path' : 'query'))
  const sent = target.slice(start, end)
  const path = simplePathEnd(sent) >= 0 ? sent : repairPath(sent, SPELLING | DOT_SEGMENT)
  return (
    target.slice(0, start).toLowerCase() + path + repairValue(target.slice(end), QUERY, SPELLING)
  )
}
