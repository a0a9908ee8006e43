import { QUERY } from '../detect/alphabets.js'
import { findOffence } from '../detect/scan.js'
import { simplePathEnd } from '../detect/simple-path.js'
import type { Config } from '../options/compile.js'
import { repairsOf } from '../options/masks.js'
import type { Mode } from '../options/types.js'
import { isDisguiseAsSent } from '../paths/match.js'
import { repairPath, repairQuery } from '../repair/target.js'
import { ILLEGAL_CHARACTER, LAYER_RULES } from '../rules/bits.js'
import { REDIRECT, REWRITE } from '../rules/catalogue.js'
import { createFinding, type Finding, NO_FINDINGS, type TargetVerdict } from '../rules/finding.js'
import { pathEndOf, pathOf, pathStartOf } from '../syntax/target.js'
import { decode } from '../text/decode.js'
import { Findings } from './findings.js'
import { type Inspection, judgeDisguise, judgePairs, judgeSegments } from './judge-parts.js'
import { Scope } from './scope.js'

export function inspectTarget(config: Config, target: string, method?: string): TargetVerdict {
  return isClean(config, target)
    ? { action: 'allow', wouldBe: 'allow', code: undefined, target, findings: NO_FINDINGS }
    : inspectInScope(new Scope(config, target), target, method)
}

/** A rewrite that `canRewrite` refuses, because a router has read the target, becomes a redirect. */
export function inspectInScope(
  scope: Scope,
  target: string,
  method = 'GET',
  canRewrite = (_repaired: string) => true,
): TargetVerdict {
  const inspection = judge(scope, target, method)
  const { findings } = inspection
  const mode = modeOf(inspection)
  let repaired = repairFully(inspection)
  if (findings.rank === REWRITE && mode === 'enforce' && !canRewrite(repaired)) {
    findings.add({ ...(findings.deciding as Finding), action: 'redirect' })
    repaired = repairFully(inspection)
  }
  if (findings.rank === REDIRECT && !mayRedirect(target, repaired, method)) refuseRepair(inspection)
  const { action, wouldBe, code, findings: found } = findings.verdict(mode)
  const isRepair = action === 'rewrite' || action === 'redirect'
  return { action, wouldBe, code, target: isRepair ? repaired : target, findings: found }
}

/**
 * The fast path, which most requests take: the path is simple, it is no other spelling of a prefix in
 * `guardedPaths`, and the query has no
 * character that a rule looks for. No override can give such a target a finding.
 */
export function isClean(config: Config, target: string, rules = config.watched.query): boolean {
  const { length } = target
  if (length > config.targetLength) return false
  const pathEnd = simplePathEnd(target)
  return (
    pathEnd >= 0 &&
    findOffence(target, pathEnd, length, QUERY, rules) === length &&
    (config.guarded.length === 0 ||
      !isDisguiseAsSent(target.slice(0, pathEnd), config.guarded, config.prefixLength))
  )
}

function judge(scope: Scope, text: string, method?: string, settledInQuery = 0): Inspection {
  const { targetLength, watched } = scope.config
  const findings = new Findings()
  const inspection = { text, scope, findings }
  const start = text.length > targetLength ? -1 : pathStartOf(text)
  if (start >= 0) {
    const end = pathEndOf(text)
    judgeDisguise(inspection, start)
    judgeSegments(inspection, start, end)
    judgePairs(inspection, end + 1, QUERY, watched.query & ~settledInQuery)
  } else if (text.length > targetLength)
    findings.add(createFinding('too-long', 'path', 'reject', targetLength, ''))
  else if (text !== '*' || method !== 'OPTIONS')
    findings.add(createFinding('invalid-target', 'path', 'reject', 0, ''))
  return inspection
}

/** `guardedPaths` is judged first, so if it refuses the path, that is the deciding finding. */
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
  const { findings } = first
  let inspection = first
  while (needsRepair(inspection)) {
    const rank = findings.rank
    const { index } = findings.deciding as Finding
    const repaired = repair(inspection, rank === REDIRECT)
    // Only the slashes after `https:` have no repair.
    if (repaired === inspection.text) return refuseRepair(first)
    const scope = inspection.scope.for(repaired)
    // `q=%%341` and its repair `q=%25%341` both decode to `%41`. So the rules that look at a value's
    // decodes have nothing new to find in the query, unless a new path has selected other overrides.
    inspection = judge(scope, repaired, undefined, scope === inspection.scope ? LAYER_RULES : 0)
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
  const local = path === received ? path : path.replace(/^\/+/, '/')
  const head = isLocation || path !== received ? local : text.slice(0, end)
  if (end === text.length) return head
  const rulesOf = (name: string) => repairsOf(scope.masksOfPair('query', name)) | always
  // `join` gives one flat string, which is faster to scan than the tree that `+` gives.
  return [head, repairQuery(text, end + 1, rulesOf)].join('?')
}

/** `DELETE /users/42/tokens/..` must not delete `/users/42/`, and no one may be sent to `//host`. */
function mayRedirect(target: string, location: string, method: string): boolean {
  if (location.startsWith('//')) return false
  const namesOf = (text: string) => decode(pathOf(text) as string)
  return method === 'GET' || method === 'HEAD' || namesOf(target) === namesOf(location)
}

/** Rejects a target for the dots or slashes that its repair would have to take out. */
function refuseRepair({ text, findings }: Inspection): string {
  const dots = findings.list.find(
    ({ code, action }) => code === 'dot-segment' && action !== 'report',
  )
  const index = Math.max(0, text.indexOf('//', pathStartOf(text)) + 1)
  findings.add({
    ...(dots ?? createFinding('empty-segment', 'path', 'reject', index, '')),
    action: 'reject',
  })
  return text
}
