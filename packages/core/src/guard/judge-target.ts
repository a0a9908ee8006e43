// The rules' verdict on a target, fitted to where the guard stands in the app.
import type { TargetVerdict } from '../rules/finding.js'
import { pathEndOf } from '../syntax/target.js'
import { escapeAll } from '../text/encode.js'
import { adviceForRules } from './disguise-messages.js'
import type { Outcome } from './outcome.js'
import type { Policies } from './policies.js'
import { policiesOf, type Screening } from './screening.js'
import { applyVerdict } from './verdicts.js'

/** For a guard that does not simply come before the router. */
export interface Placement {
  /** Whether a router has read the target already, so that a rewrite would come too late. */
  readonly isRouted?: boolean
  /** What `inspectUnrouted` gave for the target, if the adapter had to know that earlier. */
  readonly verdict?: TargetVerdict
  /** Whether the adapter has already found the target clean, under any rules that a route may have. */
  readonly isClean?: boolean
  /** Whether a later guard, which knows the app's routes, will judge the path's spelling. */
  readonly leavesSpelling?: boolean
}

const NEVER_SENT_RAW = /[ \x80-\uffff]+/g

/** Applies the rules to a screening's target, and repairs it. */
export function judgeTarget(
  screening: Screening,
  received: string,
  placement: Placement | undefined,
): Outcome & { readonly wouldEnd: boolean } {
  const { guard, request, target } = screening
  const method = guard.adapter.method(request)
  const verdict = inspect(screening, received, method, placement ?? {})
  const { action, wouldBe } = verdict
  const wouldEnd = wouldBe === 'reject' || wouldBe === 'redirect'
  screening.target = verdict.target

  /** The same repair of the client's own target, from which middleware may have taken `/en` off. */
  const repaired = (sent: string) => {
    const own = sent === target ? verdict : policiesOf(screening).policy.inspect(sent, { method })
    return own.action === action ? own.target : verdict.target
  }
  const location =
    action === 'redirect' && !guard.config.basePath ? repaired(screening.received) : verdict.target
  const { refusal } = applyVerdict(screening, verdict, {
    location,
    advice: adviceForRules(verdict),
  })
  if (refusal || action !== 'rewrite') return { refusal, wouldEnd }
  return { rewrite: { target: verdict.target, received: repaired(received) }, wouldEnd }
}

/** The verdict before any router has read the target. It tells no one. */
export function inspectUnrouted(
  { policy }: Policies,
  received: string,
  target: string,
  method: string | undefined,
): TargetVerdict {
  const verdict = policy.inspect(target, { method })
  if (verdict.action !== 'redirect' || received === target) return verdict
  // If the app's own change to the URL made the fault, the client would come back with it for ever.
  const clientCanMend = policy.inspect(received, { method }).wouldBe === 'redirect'
  return clientCanMend ? verdict : replaceRedirect(verdict, 'rewrite', verdict.target)
}

function inspect(
  screening: Screening,
  current: string,
  method: string,
  { isRouted, verdict: known }: Placement,
): TargetVerdict {
  const { guard, request, received, earlier } = screening
  const { adapter } = guard
  const policies = policiesOf(screening)
  // Inside a mount, the request holds only the rest of its path.
  const target = isRouted ? (earlier?.target ?? received) : screening.target
  let verdict = isRouted
    ? guard.policies.inspectRouted(target, target, method)
    : (known ?? inspectUnrouted(guard.policies, current, target, method))
  if (verdict.code === 'illegal-character' && adapter.mayBeDecoded?.(request))
    verdict = inspectDecoded(policies, target, method) ?? verdict
  const route = adapter.route?.(request)
  if (route) verdict = policies.inspectForRoute(target, method, verdict, route.override)
  if (isRouted && screening.target !== target)
    verdict = policies.inspectInMount(target, screening.target, verdict)
  if (verdict.wouldBe !== 'redirect') return verdict
  // As in `inspectUnrouted`, but it is too late to rewrite.
  if (verdict.target === received && target !== received)
    return replaceRedirect(verdict, 'report', target)
  return adapter.isUpgrade(request) ? replaceRedirect(verdict, 'reject', target) : verdict
}

/**
 * A host has decoded `/p/Ren%C3%A9` to `/p/René`. This judges what the client must have sent. The
 * app gets the path unchanged, because its routes and checks are written for that form.
 */
function inspectDecoded({ policy }: Policies, target: string, method: string) {
  const sent = target.replace(NEVER_SENT_RAW, escapeAll)
  const verdict = policy.inspect(sent, { method })
  if (verdict.action === 'redirect') return verdict
  if (verdict.action !== 'rewrite') return { ...verdict, target }
  // Only a repair of the query can be made without encoding the path.
  const end = pathEndOf(verdict.target)
  if (verdict.target.slice(0, end) !== sent.slice(0, pathEndOf(sent))) return undefined
  return { ...verdict, target: target.slice(0, pathEndOf(target)) + verdict.target.slice(end) }
}

/** The same verdict with another action, for a request that a redirect would not help. */
function replaceRedirect(
  verdict: TargetVerdict,
  action: 'report' | 'rewrite' | 'reject',
  target: string,
): TargetVerdict {
  const wouldBe = action === 'report' ? 'allow' : action
  return {
    action: verdict.action === 'allow' ? 'allow' : wouldBe,
    wouldBe,
    code: verdict.code,
    target,
    findings: verdict.findings.map((finding) =>
      finding.action === 'redirect' ? { ...finding, action } : finding,
    ),
  }
}
