// Applies the rule of paths/spelling.ts to a request, under the settings of `disguised-path`.
import { allowedIn } from '../paths/allowance.js'
import { isPlain, oddnessOf } from '../paths/plain.js'
import { decideSpelling } from '../paths/spelling.js'
import { judgeRedirect } from '../redirect/judge.js'
import { createFinding, type TargetVerdict } from '../rules/finding.js'
import { splitPath } from '../syntax/segments.js'
import { pathOf, pathStartOf, splitTarget } from '../syntax/target.js'
import { escaper } from '../text/encode.js'
import { adviceFor, type DisguiseReason, messageFor } from './disguise-messages.js'
import { type Outcome, PASS } from './outcome.js'
import { policiesOf, type Screening } from './screening.js'
import { applyVerdict, type Details } from './verdicts.js'

const NO_ROUTES = () => []
const escapeIllegal = escaper('\\0- #\\x7f-\\uffff')

export const isPlainTarget = (target: string): boolean =>
  pathStartOf(target) <= 0 && isPlain(pathOf(target) ?? '/')

/** `received` is what the client sent, with any repair that the rules have made. */
export function judgeSpelling(screening: Screening, received: string): Outcome {
  const { guard, request, target: before } = screening
  const { adapter } = guard
  const policies = policiesOf(screening)
  // The client can mend only what it has sent, and not what the app has made of that.
  if (!guard.config.findDisguises || isPlainTarget(before) || isPlainTarget(received)) return PASS
  const { action, mode } = policies.disguiseRule(before)
  if (action === 'allow') return PASS

  const mayRepair = action === 'reject' && mode === 'enforce'
  if (pathStartOf(before) > 0 && adapter.keepsHost?.(request))
    return refuseDisguise(screening, 'absolute-form')
  const target = repairInPlace(screening, before)
  const sent = repairInPlace(screening, received)
  if (mayRepair) screening.target = target

  const path = pathOf(target) as string
  const decision = decideSpelling(path, adapter.method(request), {
    router: adapter.router?.(request) ?? NO_ROUTES,
    allowances: policies.allowances,
  })
  const repaired = screening.target === before ? PASS : { rewrite: { target, received: sent } }
  if (decision.action === 'allow') {
    const { takenByRoute } = decision
    return takenByRoute.length > 0 ? { ...repaired, takenByRoute } : repaired
  }
  const location = decision.path && locationFor(screening, sent, path, decision.path)
  const advice = adviceFor(decision.entry)
  return refuseDisguise(screening, decision.reason, location ? { location, advice } : { advice })
}

/**
 * Makes the changes that need no redirect. A check on the raw target would miss `http://host/admin`,
 * and a client that sends that form would send it again.
 */
function repairInPlace(screening: Screening, target: string): string {
  const parts = splitTarget(target)
  if (!parts) return target
  if (!screening.guard.adapter.mergesSlashes) return parts.path + parts.query
  const segments = splitPath(parts.path)
  const isAllowed = allowedIn(parts.path, policiesOf(screening).allowances)
  const kept = segments.filter((one, at) => one || at === segments.length - 1 || isAllowed(at))
  return `/${kept.join('/')}${parts.query}`
}

/** Rejects a request, or redirects it if there is a `location`, unless the settings only report. */
export function refuseDisguise(
  screening: Screening,
  reason: DisguiseReason,
  details: Details = {},
): Outcome {
  const { received } = screening
  const { action: setting, mode } = policiesOf(screening).disguiseRule(screening.target)
  const enforced = details.location === undefined ? 'reject' : 'redirect'
  const wouldBe = setting === 'reject' ? enforced : 'allow'
  const action = mode === 'report' ? 'allow' : wouldBe
  const finding = createFinding(
    'disguised-path',
    'path',
    wouldBe === 'allow' ? 'report' : wouldBe,
    indexOfOdd(received),
    '',
  )
  const verdict: TargetVerdict = {
    action,
    wouldBe,
    code: finding.code,
    target: action === 'redirect' ? (details.location as string) : received,
    findings: [{ ...finding, message: messageFor(reason, details.advice !== undefined) }],
  }
  return applyVerdict(screening, verdict, details)
}

/** Where the first odd segment of a target begins, or else its path. */
function indexOfOdd(target: string): number {
  const segments = splitPath(pathOf(target) ?? '/')
  const first = oddnessOf(segments).findIndex(Boolean)
  const before = first < 0 ? '' : ['', ...segments.slice(0, first), ''].join('/')
  return Math.max(0, pathStartOf(target)) + before.length
}

/** Where to send the client, now that the app's `path` is to be `respelled`, if that is sure. */
function locationFor(screening: Screening, received: string, path: string, respelled: string) {
  const { guard, request } = screening
  const parts = splitTarget(received)
  if (!parts || guard.adapter.isUpgrade(request)) return undefined
  const local = judgeRedirect(withSameChange(parts.path, path, respelled), [])
  if (!local.ok) return undefined
  // With the repair of its query, if that needs one.
  return policiesOf(screening).policy.inspect(local.location + escapeIllegal(parts.query)).target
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
