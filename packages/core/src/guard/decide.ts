// The guard's answer to one request. It is pure: nothing is told or sent until it has returned.
import type { TakenValue } from '../paths/routes.js'
import { inspectCookies } from '../policy/inspect-fields.js'
import { isClean } from '../policy/inspect-target.js'
import { Scope } from '../policy/scope.js'
import { type Verdict, withAction } from '../rules/finding.js'
import { applyOddSegments } from './apply-odd-segments.js'
import {
  applyLetterCase,
  applyTrailingSlash,
  mayBreakLetterCase,
  mayBreakTrailingSlash,
} from './apply-route-spelling.js'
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
  const { received, target } = request
  if (needsNoStep(config, request))
    return { action: 'pass', verdicts: NO_VERDICTS, received, target }

  const sentScope = new Scope(config, target)
  const finish = (...steps: Step[]) => decisionOf(steps, request, config.basePath)

  const ruled = applyRules(sentScope, request)
  if (isRefused(ruled)) return finish(ruled)

  const scope = sentScope.for(ruled.target)
  const cookies = { ...ruled, verdict: inspectCookies(scope, request.cookie) }
  // In report mode, a path that one step would have refused is not reported a second time.
  if (isRefused(cookies) || wouldBeRefused(ruled)) return finish(ruled, cookies)

  const odd = config.findDisguises
    ? applyOddSegments(scope, ruled, request)
    : { ...ruled, verdict: undefined }
  if (wouldBeRefused(odd)) return finish(ruled, cookies, odd)

  const cased = applyLetterCase(scope, odd, request)
  if (wouldBeRefused(cased)) return finish(ruled, cookies, odd, cased)

  return finish(ruled, cookies, odd, cased, applyTrailingSlash(scope, cased, request))
}

/** The fast path, which most requests take. */
const needsNoStep = (config: GuardConfig, request: Incoming) =>
  isClean(config, request.target) &&
  !request.cookie?.includes('%') &&
  !mayBreakLetterCase(config, request.target, request) &&
  !mayBreakTrailingSlash(config, request.target)

const isRefused = ({ verdict }: Step) =>
  verdict?.action === 'reject' || verdict?.action === 'redirect'
const wouldBeRefused = ({ verdict }: Step) =>
  verdict?.wouldBe === 'reject' || verdict?.wouldBe === 'redirect'

/** One slash and no backslash, or a browser would read a host. And nothing that a header cannot hold. */
const LOCAL = /^\/(?![/\\])[!"$-~]*$/

/** Each step before the last has let the request go on. Here is the only `Location` of the guard. */
function decisionOf(steps: readonly Step[], request: Incoming, basePath: string): Decision {
  const last = steps.at(-1) as Step
  const { received, target, takenByRoute } = last
  const found = steps.flatMap(({ verdict }) => (verdict?.code ? [verdict] : []))
  if (!isRefused(last)) return { action: 'pass', verdicts: found, received, target, takenByRoute }
  if (last.verdict?.action === 'reject') return { action: 'reject', verdicts: found }
  if (request.isUpgrade || !LOCAL.test(received))
    return {
      action: 'reject',
      verdicts: found.with(-1, withAction(last.verdict as Verdict, 'reject')),
    }
  // The app itself may have taken the base path off, and not a proxy.
  const hasBase = request.received === basePath + request.target
  return { action: 'redirect', verdicts: found, location: hasBase ? received : basePath + received }
}
