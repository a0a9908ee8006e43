import { QUERY } from '../detect/alphabets.js'
import type { Config } from '../options/compile.js'
import { repairsOf } from '../options/masks.js'
import { repairValue } from '../repair/escapes.js'
import { repairPath, repairQuery } from '../repair/target.js'
import { BAD_ESCAPE, ILLEGAL_CHARACTER, REPAIRABLE } from '../rules/bits.js'
import { REDIRECT, REWRITE } from '../rules/catalogue.js'
import { createFinding, type Finding, type TargetVerdict } from '../rules/finding.js'
import { pathEndOf, pathStartOf } from '../syntax/target.js'
import { Findings } from './findings.js'
import { judgeDisguise, judgePairs, judgeSegments, type Trial } from './judge-parts.js'
import { Scope } from './scope.js'
import type { Skim } from './skim.js'

const LEADING_SLASHES = /^\/+/

/** Judges a target whose first `quiet` characters are known to break no rule. */
export function inspectTarget(
  config: Config,
  skim: Skim,
  target: string,
  quiet: number,
  method: string | undefined,
): TargetVerdict {
  const trial = judge(config, target, quiet, method)
  const repaired = repairFully(trial, skim)
  const { action, wouldBe, code, findings } = trial.findings.verdict(trial.scope.mode)
  const isRepair = action === 'rewrite' || action === 'redirect'
  return { action, wouldBe, code, target: isRepair ? repaired : target, findings }
}

function judge(config: Config, text: string, quiet: number, method?: string): Trial {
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
  const trial = { text, config, scope: new Scope(config, text.slice(start, end)), findings }
  if (quiet < end) {
    judgeDisguise(trial, start)
    judgeSegments(trial, Math.max(start, startOf(text, '/', quiet)), end)
  }
  if (end < text.length && quiet < text.length) {
    judgePairs(trial, Math.max(end, startOf(text, '&', quiet)) + 1, QUERY, config.watched.query)
  }
  return trial
}

/** `lastIndexOf`, which V8 runs outside compiled code and slower than this loop. */
function startOf(text: string, separator: string, from: number): number {
  let at = from
  while (at > 0 && text[at] !== separator) at--
  return at
}

const needsRepair = ({ findings }: Trial) => findings.rank === REWRITE || findings.rank === REDIRECT

/**
 * Repairs the target and judges it again until it stays as it is, so no redirect can loop. This
 * ends after a few rounds, because no repair undoes another. A stronger finding from a later round
 * joins the first round's, at the index of the finding whose repair led to it.
 */
function repairFully(first: Trial, skim: Skim): string {
  const { config, findings } = first
  let trial = first
  while (needsRepair(trial)) {
    const rank = findings.rank
    const { index } = findings.deciding as Finding
    const repaired = repair(trial, rank === REDIRECT)
    trial = judge(config, repaired, skim(repaired))
    if (trial.findings.rank > rank) findings.add({ ...(trial.findings.deciding as Finding), index })
  }
  return trial.text
}

function repair({ text, scope }: Trial, isLocation: boolean): string {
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
  const rules = repairsOf(scope.masks('query')) | always
  // Where every value gets the same repairs, bad escapes among them, the pairs need not be told apart.
  if ((rules & BAD_ESCAPE) === BAD_ESCAPE && !scope.namesMatter('query', REPAIRABLE)) {
    return `${head}?${repairValue(query, QUERY, rules)}`
  }
  return `${head}?${repairQuery(query, (name) => repairsOf(scope.masksOfPair('query', name)) | always)}`
}
