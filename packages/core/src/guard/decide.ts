// The guard's answer to one request. It is pure: nothing is told or sent until it has returned.
import type { TakenValue } from '../paths/routes.js'
import { inspectCookies } from '../policy/inspect-fields.js'
import { isClean } from '../policy/inspect-target.js'
import { Scope } from '../policy/scope.js'
import { type Verdict, withAction } from '../rules/finding.js'
import { applyOddSegments } from './apply-odd-segments.js'
import { applyRules } from './apply-rules.js'
import type { Incoming, Step, Targets } from './incoming.js'
import type { GuardConfig } from './options.js'

export type Decision = {
  /** Those that have findings, in order. For a refusal, the last one is its cause. */
  readonly verdicts: readonly Verdict[]
} & (
  | (Targets & { readonly action: 'pass'; readonly takenByRoute?: readonly TakenValue[] })
  | { readonly action: 'redirect'; readonly location: string }
  | { readonly action: 'reject' }
)

const NO_VERDICTS: readonly Verdict[] = []

export function decide(config: GuardConfig, request: Incoming): Decision {
  const { received, target, cookie } = request
  if (isClean(config, target) && !cookie?.includes('%'))
    return { action: 'pass', verdicts: NO_VERDICTS, received, target }

  const scope = new Scope(config, target)
  const finish = (...steps: Step[]) => decisionOf(steps, request, config.basePath)

  const ruled = applyRules(scope, request)
  if (isRefusal(ruled.verdict?.action)) return finish(ruled)

  const repairedScope = scope.for(ruled.target)
  const cookies = { ...ruled, verdict: inspectCookies(repairedScope, cookie) }
  // In report mode, a target that the rules would have refused is not reported a second time.
  if (isRefusal(cookies.verdict.action) || isRefusal(ruled.verdict?.wouldBe))
    return finish(ruled, cookies)

  if (!config.findDisguises) return finish(ruled, cookies)
  return finish(ruled, cookies, applyOddSegments(repairedScope, ruled, request))
}

const isRefusal = (action: string | undefined) => action === 'reject' || action === 'redirect'

/** Each step before the last has let the request go on. Here is the only `Location` of the guard. */
function decisionOf(steps: readonly Step[], request: Incoming, basePath: string): Decision {
  const { verdict, received, target, takenByRoute } = steps.at(-1) as Step
  const verdicts = steps
    .flatMap((step) => (step.verdict?.code ? [step.verdict] : []))
    .map((one) =>
      one.wouldBe === 'redirect' && request.isUpgrade ? withAction(one, 'reject') : one,
    )
  if (!isRefusal(verdict?.action))
    return { action: 'pass', verdicts, received, target, takenByRoute }
  if (verdicts.at(-1)?.action === 'reject') return { action: 'reject', verdicts }
  // The app itself may have taken the base path off, and not a proxy.
  const hasBase = request.received === basePath + request.target
  return { action: 'redirect', verdicts, location: hasBase ? received : basePath + received }
}
