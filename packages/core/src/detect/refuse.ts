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

/** Throws at the first `%` without two hex digits. `offset` is where `text` stands in the input. */
export function refuseStrayPercent(text: string, part: Part, offset = 0): void {
  const at = text.search(/%(?![\da-f]{2})/i)
  if (at < 0) return
  const excerpt = badEscapeAt(text, at, part)
  throw new PercentGuardError(
    createFinding('malformed-escape', part, 'reject', offset + at, excerpt),
  )
}
