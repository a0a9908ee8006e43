// Decides which patterns are safe to suggest as entries of `allowEncodedSlashes`.
import { isLiterallyUnder, isUnder, type Prefix, parsePrefix } from '@percentguard/core/internal'
import type { SlashPattern } from './slash-patterns.js'

export interface Withheld extends SlashPattern {
  /** `covers-check`: the entry would admit a spelling that skips a check. `no-entry`: none is safe. */
  readonly reason: 'covers-check' | 'no-entry'
  /** For `covers-check`: the first such check. */
  readonly check?: string
}

/** A prefix at which the logs show a check. */
export interface SeenCheck {
  readonly segments: readonly string[]
  /** Whether it is a suspected bypass, and was not only refused. */
  readonly wasBypassed: boolean
}

/** Gives a function that says why a pattern must not become an entry, if there is a reason. */
export function objectionsFrom(
  checks: readonly SeenCheck[],
  guarded: readonly Prefix[] | undefined,
): (pattern: string) => Pick<Withheld, 'reason' | 'check'> | undefined {
  // So that a pattern is not compared with every check of a large site.
  const byFirstSegment = new Map<string | undefined, SeenCheck[]>()
  for (const check of checks) {
    const key = groupOf(parsePrefix(`/${check.segments[0]}`))
    const group = byFirstSegment.get(key) ?? []
    group.push(check)
    byFirstSegment.set(key, group)
  }
  return (pattern) => {
    const parts = parsePrefix(pattern.replace(/\*$/, ':rest'), true) ?? []
    // Without fixed text at its start, it would cover `/admin%2Fs.txt` too.
    if (!parts[0]) return { reason: 'no-entry' }
    const valueAt = parts.findIndex((part) => !part || part.isBeforeValue)
    const fixed = parts.slice(0, parts[valueAt] ? valueAt + 1 : valueAt)
    const check = byFirstSegment
      .get(groupOf(parts))
      ?.find((one) => isCovered(one, fixed, valueAt) && !isGuarded(one, valueAt, guarded))
    return check && { reason: 'covers-check', check: `/${check.segments.join('/')}` }
  }
}

/** All first segments that begin with `@` are one group, because `/@:name` takes each of them. */
const groupOf = (prefix: Prefix | undefined) => prefix?.[0]?.folded[1].replace(/^@.*/s, '@')

/** `fixed` is the text before the entry's first value, which may hide a check in its segment or below. */
function isCovered({ segments, wasBypassed }: SeenCheck, fixed: Prefix, valueAt: number): boolean {
  if (segments.length > valueAt) return isUnder(segments, fixed)
  // An entry under `/ADMIN` is itself a disguise of `/admin`.
  const start = fixed.slice(0, segments.length)
  return wasBypassed && isUnder(segments, start) && !isLiterallyUnder(segments, start)
}

/** A check on a folder also refuses its subfolders, so an entry for a folder above them will do. */
function isGuarded(
  { segments, wasBypassed }: SeenCheck,
  valueAt: number,
  guarded: readonly Prefix[] = [],
): boolean {
  const shortest = wasBypassed ? segments.length : valueAt + 1
  return guarded.some((prefix) => prefix.length >= shortest && isLiterallyUnder(segments, prefix))
}
