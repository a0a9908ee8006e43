import type { Part } from '../rules/catalogue.js'
import { PercentGuardError } from '../rules/error.js'
import { createFinding } from '../rules/finding.js'
import { byteAt, firstBadEscape } from '../text/escapes.js'
import { badEscapeAt } from './locate.js'

/** Throws at the first bad escape. `partAt` names the part in which an index lies. */
export function refuseBadEscapes(text: string, partAt: (index: number) => Part): void {
  const at = firstBadEscape(text)
  if (at < 0) return
  const code = byteAt(text, at) < 0 ? 'malformed-escape' : 'invalid-utf8'
  const part = partAt(at)
  throw new PercentGuardError(createFinding(code, part, 'reject', at, badEscapeAt(text, at, part)))
}
