import { PATH, QUERY } from '../detect/alphabets.js'
import { scan } from '../detect/scan.js'
import type { Config } from '../options/compile.js'
import { repairsOf } from '../options/masks.js'
import { repairPath, repairQuery } from '../repair/target.js'
import { ILLEGAL_CHARACTER } from '../rules/bits.js'
import { REDIRECT, REWRITE } from '../rules/catalogue.js'
import { createFinding, type Finding, type TargetVerdict } from '../rules/finding.js'
import { decodeField } from '../syntax/pairs.js'
import { pathEndOf, pathStartOf } from '../syntax/target.js'
import { Findings } from './findings.js'
import { judgeDisguise, judgePairs, judgeSegments, type Trial } from './judge-parts.js'
import { Scope } from './scope.js'

const ODD_SEGMENT = /\/[./;]/
const LEADING_SLASHES = /^\/+/

export function inspectTarget(
  config: Config,
  target: string,
  method: string | undefined,
): TargetVerdict {
  const trial = judge(config, target, method)
  const repaired = repairFully(trial)
  const { action, wouldBe, code, findings } = trial.findings.verdict(trial.scope.mode)
  const isRepair = action === 'rewrite' || action === 'redirect'
  return { action, wouldBe, code, target: isRepair ? repaired : target, findings }
}

function judge(config: Config, text: string, method?: string): Trial {
  const findings = new Findings(config.depth)
  const tooLong = typeof text === 'string' && text.length > config.targetLength
  const start = typeof text === 'string' && !tooLong ? pathStartOf(text) : -1
  if (start < 0) {
    if (tooLong) findings.add(createFinding('too-long', 'path', 'reject', config.targetLength, ''))
    else if (text !== '*' || method !== 'OPTIONS') {
      findings.add(createFinding('invalid-target', 'path', 'reject', 0, ''))
    }
    return { text, config, scope: new Scope(config, undefined), findings }
  }
  const end = pathEndOf(text)
  const path = text.slice(start, end)
  const trial = { text, config, scope: new Scope(config, path), findings }
  const { watched } = config
  judgeDisguise(trial, start)
  if (scan(text, start, end, PATH) & watched.path || ODD_SEGMENT.test(path)) {
    judgeSegments(trial, start, end)
  }
  const inQuery = scan(text, end + 1, text.length, QUERY) & watched.query
  if (inQuery) judgePairs(trial, end + 1, QUERY, inQuery)
  return trial
}

const needsRepair = ({ findings }: Trial) => findings.rank === REWRITE || findings.rank === REDIRECT

/**
 * Repairs the target and judges it again until it stays as it is, so no redirect can loop. This
 * ends after a few rounds, because no repair undoes another. A stronger finding from a later round
 * joins the first round's, at the index of the finding whose repair led to it.
 */
function repairFully(first: Trial): string {
  const { config, findings } = first
  let trial = first
  while (needsRepair(trial)) {
    const rank = findings.rank
    const { index } = findings.deciding as Finding
    trial = judge(config, repair(trial, rank === REDIRECT))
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
  const rulesOf = (name: string) =>
    repairsOf(scope.masks('query', scope.hasNames ? decodeField(name) : undefined)) | always
  return `${head}?${repairQuery(text.slice(end + 1), rulesOf)}`
}
