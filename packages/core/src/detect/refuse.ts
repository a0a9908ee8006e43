// The errors that the functions which encode and decode throw for bad input.
import type { Part, RuleCode } from '../rules/catalogue.js'
import { PercentGuardError } from '../rules/error.js'
import { createFinding, type Finding } from '../rules/finding.js'
import { byteAt, firstBadEscape } from '../text/escapes.js'
import { badEscapeAt } from './locate.js'

/** A decoder's text may come from anywhere, such as a cookie, so the message names no part. */
export function refuseText(finding: Finding): never {
  const error = new PercentGuardError(finding)
  const message = `${finding.message} (${finding.code}, at index ${finding.index})`
  // The stack begins with the message.
  const stack = error.stack?.replace(error.message, () => message)
  throw Object.assign(error, { message, stack })
}

/** Throws at the first bad escape. `partAt` names the part in which an index lies. */
export function refuseBadEscapes(text: string, partAt: (index: number) => Part): void {
  const at = firstBadEscape(text)
  if (at < 0) return
  const code = byteAt(text, at) < 0 ? 'malformed-escape' : 'invalid-utf8'
  const part = partAt(at)
  refuseText(createFinding(code, part, 'reject', at, badEscapeAt(text, at, part)))
}

/** Throws at the first `%` without two hex digits. `offset` is where `text` stands in the input. */
export function refuseStrayPercent(text: string, part: Part, offset = 0): void {
  const at = text.search(/%(?![\da-f]{2})/i)
  if (at < 0) return
  const excerpt = badEscapeAt(text, at, part)
  refuseText(createFinding('malformed-escape', part, 'reject', offset + at, excerpt))
}

/** `..;x` counts, because servers that drop parameters read it as `..`. */
const DOT_SEGMENT = /^(?:\.|%2e){1,2}(?:;|$)/i

export function refuseDotSegment(encoded: string, index: number): void {
  if (!DOT_SEGMENT.test(encoded)) return
  const message =
    'No encoding keeps a "." or ".." segment from leading elsewhere. Resolve it first, or put it in the query: uri`/files?path=${path}`.'
  refuseSegment('dot-segment', index, message)
}

/** The value often comes from a client, so this is a 400 and not a programming error. */
export function refuseSegment(code: RuleCode, index: number, message: string): never {
  throw new PercentGuardError({ ...createFinding(code, 'path', 'reject', index, ''), message })
}
