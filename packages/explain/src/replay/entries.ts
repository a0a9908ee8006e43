// Decides which patterns are safe to suggest as entries of `allowEncodedSlashes`.
import {
  isLiterallyUnder,
  isUnder,
  type Prefix,
  parsePrefix,
  splitPath,
} from '@percentguard/core/internal'
import { ANY_ID, looksLikeAnId } from '../exceptions.js'
import { forAnyId } from './ids.js'
import { MAX_SEGMENTS } from './prefix-table.js'
import type { SlashPattern } from './slash-patterns.js'

export interface Withheld extends SlashPattern {
  /**
   * `covers-check`: the entry would admit a spelling that skips a check. `out-of-room`: it might,
   * because not all of the log could be kept. `no-entry`: none is safe.
   */
  readonly reason: 'covers-check' | 'out-of-room' | 'no-entry'
  /** The first such check, with `:id` for each id. For `out-of-room`, where one may be. */
  readonly check?: string
}

/** A prefix at which the logs show a check. */
export interface SeenCheck {
  readonly segments: readonly string[]
  /** A `gap`, such as `/orders/:id`, stands for the checks there that found no room. */
  readonly kind: 'bypassed' | 'may-be-bypassed' | 'refused' | 'gap'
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
    const forbids = (one: SeenCheck) =>
      (one.kind === 'gap' ? meetsGap(one.segments, fixed) : isCovered(one, fixed, valueAt)) &&
      !isGuarded(one, valueAt, parts.length, guarded)
    // A gap for the whole site has no first segment.
    const check =
      byFirstSegment.get(groupOf(parts))?.find(forbids) ??
      byFirstSegment.get(undefined)?.find(forbids)
    if (!check) return undefined
    const isSure = check.kind === 'bypassed' || check.kind === 'refused'
    return {
      reason: isSure ? 'covers-check' : 'out-of-room',
      check: nameOf(check),
    }
  }
}

const nameOf = ({ segments }: SeenCheck) => forAnyId(`/${segments.join('/')}`)

/** All first segments that begin with `@` are one group, because `/@:name` takes each of them. */
const groupOf = (prefix: Prefix | undefined) => prefix?.[0]?.folded[1].replace(/^@.*/s, '@')

/** `fixed` is the text before the entry's first value, which may hide a check in its segment or below. */
function isCovered({ segments, kind }: SeenCheck, fixed: Prefix, valueAt: number): boolean {
  if (segments.length > valueAt) return isUnder(segments, fixed)
  const start = fixed.slice(0, segments.length)
  if (!isUnder(segments, start)) return false
  // No longer prefix is kept, so the check may lie deeper.
  if (segments.length === MAX_SEGMENTS) return true
  // An entry under `/ADMIN` is itself a disguise of `/admin`.
  return kind !== 'refused' && !isLiterallyUnder(segments, start)
}

/** The gap `/api/:id` meets the entry `/api/:name`, but not `/api/files/:name`. */
function meetsGap(gap: readonly string[], fixed: Prefix): boolean {
  const folder = gap.slice(0, -1)
  if (!isUnder(folder, fixed.slice(0, folder.length))) return false
  const next = fixed[folder.length]
  return !next || next.isBeforeValue || gap.at(-1) !== ANY_ID || looksLikeAnId(next.spelling)
}

/**
 * A check on a folder also refuses its subfolders, so a prefix above them will do, if it reaches as
 * deep as the entry. For the entry `/t/:id/:name`, neither `/t/:id` nor `/t/1/billing` guards
 * `/t/:id/billing`: both let `/t/2/billing%2Fa` in.
 */
function isGuarded(
  check: SeenCheck,
  valueAt: number,
  entryLength: number,
  guarded: readonly Prefix[] = [],
): boolean {
  const segments = splitPath(nameOf(check))
  const reach = Math.max(valueAt + 1, Math.min(segments.length, entryLength))
  const shortest = check.kind === 'bypassed' ? segments.length : reach
  return guarded.some((prefix) => prefix.length >= shortest && isLiterallyUnder(segments, prefix))
}
