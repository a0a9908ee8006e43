// Decides which patterns are safe to suggest as entries of `allowEncodedSlashes`.
import { isLiterallyUnder, isUnder, type Prefix, parsePrefix } from '@percentguard/core/internal'
import { hasFixedText } from '../exceptions.js'
import { OTHER, type SlashPattern } from './slash-patterns.js'

export interface Withheld extends SlashPattern {
  /**
   * `covers-check`: the entry would admit a spelling that skips a check. `no-fixed-text`: it would do
   * so for any check, and the options list none. `no-entry`: none takes the path, or there was no room.
   */
  readonly reason: 'covers-check' | 'no-fixed-text' | 'no-entry'
  /** For `covers-check`: the first such check. */
  readonly check?: string
}

/** A prefix at which the logs show a check. */
export interface SeenCheck {
  readonly segments: readonly string[]
  /** Whether it is a suspected bypass, and was not only refused. */
  readonly wasBypassed: boolean
}

type Objection = Pick<Withheld, 'reason' | 'check'>

/** Gives a function that says why a pattern must not become an entry, if there is a reason. */
export function objectionsFrom(
  checks: readonly SeenCheck[],
  guarded: readonly Prefix[] | undefined,
): (pattern: string) => Objection | undefined {
  // So that a pattern is not compared with every check of a large site.
  const byFirstSegment = new Map<string | undefined, SeenCheck[]>()
  for (const check of checks) {
    const key = parsePrefix(`/${check.segments[0]}`)?.[0]?.folded[1]
    const others = byFirstSegment.get(key)
    if (others) others.push(check)
    else byFirstSegment.set(key, [check])
  }
  return (pattern) => {
    if (pattern === OTHER) return { reason: 'no-entry' }
    const parts = parsePrefix(pattern.replace(/\*$/, ':rest')) ?? []
    const fixed = parts.slice(0, parts.indexOf(undefined))
    const near = fixed[0] ? byFirstSegment.get(fixed[0].folded[1]) : checks
    const check = near?.find((one) => isCovered(one, fixed) && !isGuarded(one, fixed, guarded))
    if (check) return { reason: 'covers-check', check: `/${check.segments.join('/')}` }
    return guarded || hasFixedText(pattern) ? undefined : { reason: 'no-fixed-text' }
  }
}

/** `fixed` is the text before the entry's first value, which may hide a check that is longer. */
function isCovered({ segments, wasBypassed }: SeenCheck, fixed: Prefix): boolean {
  if (segments.length > fixed.length) return isUnder(segments, fixed)
  // An entry under `/ADMIN` is itself a disguise of `/admin`.
  const start = fixed.slice(0, segments.length)
  return wasBypassed && isUnder(segments, start) && !isLiterallyUnder(segments, start)
}

/** A check on a folder also refuses its subfolders, so an entry for a folder above them will do. */
function isGuarded(
  { segments, wasBypassed }: SeenCheck,
  fixed: Prefix,
  guarded: readonly Prefix[] = [],
): boolean {
  const shortest = wasBypassed ? segments.length : fixed.length + 1
  return guarded.some((prefix) => prefix.length >= shortest && isLiterallyUnder(segments, prefix))
}
