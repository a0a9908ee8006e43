import type { Evidence } from '../paths/evidence.js'
import { judgeRedirect } from '../redirect/judge.js'
import { createFinding, type TargetVerdict } from '../rules/finding.js'
import { pathStartOf, splitTarget } from '../syntax/target.js'
import { escaper } from '../text/encode.js'
import type { Screening } from './screening.js'

const REASONS: Record<Evidence['source'], string> = {
  router:
    'In this spelling, the path skips a mount or wildcard route that its plain spelling enters.',
  route: "The path spells its route's literal text in a way that a check on the URL would miss.",
  file: 'A static server found a file by decoding the path, so a check on its prefix may have been skipped.',
}
const ADVICE =
  'Write it as the site links to it, or, if this spelling is meant, allow disguised-path for its prefix.'

const escapeIllegal = escaper('\\0- #\\x7f-\\uffff')

/**
 * What one guard makes of evidence about `path`, which is how the app sees the target that the
 * client `sent`. It gives nothing where `disguised-path` is allowed.
 */
export function disguiseVerdict(
  screening: Screening,
  sent: string,
  path: string,
  evidence: Evidence,
): TargetVerdict | undefined {
  const { action, mode } = screening.policies.disguiseRule(screening.target)
  if (action === 'allow') return undefined
  const location = action === 'reject' ? locationFor(screening, sent, path, evidence) : undefined
  const enforced = location === undefined ? 'reject' : 'redirect'
  const wouldBe = action === 'reject' ? enforced : 'allow'
  const finding = {
    ...createFinding(
      'disguised-path',
      'path',
      action === 'reject' ? enforced : 'report',
      pathStartOf(sent),
      '',
    ),
    message: `${REASONS[evidence.source]} ${ADVICE}`,
  }
  return {
    action: mode === 'report' ? 'allow' : wouldBe,
    wouldBe,
    code: finding.code,
    target: mode === 'report' ? sent : (location ?? sent),
    findings: [finding],
  }
}

/** Where to send the client so that it passes the app's checks, if any target is sure to do that. */
function locationFor(
  { policies, incoming }: Screening,
  sent: string,
  path: string,
  { source, respelled }: Evidence,
): string | undefined {
  const parts = splitTarget(sent)
  // By the time of a file, a handler has run. Only a request that changes nothing may come again.
  const mayRepeat = source !== 'file' || incoming.method === 'GET' || incoming.method === 'HEAD'
  if (!parts || respelled === undefined || !mayRepeat || incoming.isUpgrade) return undefined
  const local = judgeRedirect(withSameChange(parts.path, path, respelled), [])
  if (!local.ok || local.location === parts.path) return undefined
  const verdict = policies.policy.inspect(local.location + escapeIllegal(parts.query), incoming)
  return verdict.wouldBe === 'reject' ? undefined : verdict.target
}

/**
 * Makes to the path that was `sent` the change that turns `seen` into `respelled`. The app may have
 * taken a prefix such as `/en` off, or added one. If it did more than that, there is no result.
 */
function withSameChange(sent: string, seen: string, respelled: string): string | undefined {
  let same = 0
  while (same < seen.length && seen[same] === respelled[same]) same++
  const from = seen.lastIndexOf('/', same - 1)
  const changed = seen.slice(from)
  return sent.endsWith(changed) ? sent.slice(0, -changed.length) + respelled.slice(from) : undefined
}
