import { QUERY } from '../detect/alphabets.js'
import { findOffence } from '../detect/scan.js'
import { isSimplePath } from '../detect/simple-path.js'
import type { Config } from '../options/compile.js'
import { repairsOf } from '../options/masks.js'
import type { Mode } from '../options/types.js'
import { isDisguiseAsSent } from '../paths/match.js'
import { repairPath, repairQuery } from '../repair/target.js'
import { ILLEGAL_CHARACTER } from '../rules/bits.js'
import { REDIRECT, REWRITE } from '../rules/catalogue.js'
import { createFinding, type Finding, NO_FINDINGS, type TargetVerdict } from '../rules/finding.js'
import { pathEndOf, pathStartOf } from '../syntax/target.js'
import { Findings } from './findings.js'
import { type Inspection, judgeDisguise, judgePairs, judgeSegments } from './judge-parts.js'
import { Scope } from './scope.js'

const LEADING_SLASHES = /^\/+/

export function inspectTarget(config: Config, target: string, method?: string): TargetVerdict {
  if (isClean(config, target)) {
    return { action: 'allow', wouldBe: 'allow', code: undefined, target, findings: NO_FINDINGS }
  }
  const inspection = judge(config, target, method)
  const mode = modeOf(inspection)
  const repaired = repairFully(inspection)
  const { action, wouldBe, code, findings } = inspection.findings.verdict(mode)
  const isRepair = action === 'rewrite' || action === 'redirect'
  return { action, wouldBe, code, target: isRepair ? repaired : target, findings }
}

/**
 * The fast path, which most requests take: the path is simple and no disguise, and the query has no
 * character that a rule looks for. No override can give such a target a finding.
 */
export function isClean(config: Config, target: string, rules = config.watched.query): boolean {
  const { length } = target
  if (length > config.targetLength) return false
  const pathEnd = pathEndOf(target)
  const path = target.slice(0, pathEnd)
  return (
    isSimplePath(path) &&
    findOffence(target, pathEnd, length, QUERY, rules) === length &&
    !isDisguiseAsSent(path, config.guarded, config.prefixLength)
  )
}

function judge(config: Config, text: string, method?: string): Inspection {
  const findings = new Findings()
  const tooLong = text.length > config.targetLength
  const start = tooLong ? -1 : pathStartOf(text)
  if (start < 0) {
    if (tooLong) findings.add(createFinding('too-long', 'path', 'reject', config.targetLength, ''))
    else if (text !== '*' || method !== 'OPTIONS') {
      findings.add(createFinding('invalid-target', 'path', 'reject', 0, ''))
    }
    return { text, config, scope: new Scope(config, undefined), findings }
  }
  const end = pathEndOf(text)
  const inspection = { text, config, scope: new Scope(config, text.slice(start, end)), findings }
  judgeDisguise(inspection, start)
  judgeSegments(inspection, start, end)
  judgePairs(inspection, end + 1, QUERY, config.watched.query)
  return inspection
}

/** A disguise is judged first, so if it is to be rejected, it is the deciding finding. */
function modeOf({ findings: { deciding }, scope }: Inspection): Mode {
  const isGuarded = deciding?.code === 'disguised-path' && deciding.action === 'reject'
  return isGuarded ? scope.guardedMode : scope.mode
}

const needsRepair = ({ findings }: Inspection) =>
  findings.rank === REWRITE || findings.rank === REDIRECT

/**
 * Repairs the target and judges it again until it stays as it is, so no redirect can loop. This
 * ends after a few rounds, because no repair undoes another. A stronger finding from a later round
 * joins the first round's, at the index of the finding whose repair led to it.
 */
function repairFully(first: Inspection): string {
  const { config, findings } = first
  let inspection = first
  while (needsRepair(inspection)) {
    const rank = findings.rank
    const { index } = findings.deciding as Finding
    const repaired = repair(inspection, rank === REDIRECT)
    inspection = judge(config, repaired)
    if (inspection.findings.rank > rank)
      findings.add({ ...(inspection.findings.deciding as Finding), index })
  }
  return inspection.text
}

function repair({ text, scope }: Inspection, isLocation: boolean): string {
  const start = pathStartOf(text)
  const end = pathEndOf(text)
  const always = isLocation ? ILLEGAL_CHARACTER : 0
  const received = text.slice(start, end) || '/'
  const path = repairPath(received, repairsOf(scope.masks('path')) | always)
  // `//example.org/a` would lead off the site.
  const head =
    isLocation || path !== received ? path.replace(LEADING_SLASHES, '/') : text.slice(0, end)
  if (end === text.length) return head
  const query = text.slice(end + 1)
  return `${head}?${repairQuery(query, (name) => repairsOf(scope.masksOfPair('query', name)) | always)}`
}
