// The guard's answer to one request. It only computes: nothing is logged or sent until it has returned.
//
// The steps run in order, and the first refusal ends them. `/admin%2Fs.txt` passes the rules for its
// text, because `%2F` is a correct escape. `applyOddSegments` then refuses it, and lets
// `/packages/a%2Fb` in if the app has the route `/packages/:name`.

import type { GuardConfig } from '../options/guard-config.js'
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
import type { Incoming, LaterStep, Step, Targets } from './incoming.js'

type Decision = {
  /** Those that have findings, in order. For a refusal, the last one is its cause. */
  readonly verdicts: readonly Verdict[]
} & (
  | (Targets & { readonly action: 'pass'; readonly takenByRoute?: readonly TakenValue[] })
  | (Targets & { readonly action: 'redirect'; readonly location: string })
  | { readonly action: 'reject' }
)

const NO_VERDICTS: readonly Verdict[] = []

const applyCookieRules: LaterStep = (scope, _before, { cookie }) =>
  cookie?.includes('%') ? { verdict: inspectCookies(scope, cookie) } : undefined

const AFTER_THE_RULES = [applyCookieRules, applyOddSegments, applyLetterCase, applyTrailingSlash]

export function decide(config: GuardConfig, request: Incoming): Decision {
  // `received` is what the client sent. `target` is the same, unless earlier middleware has changed it.
  const { received, target } = request
  // The fast path, for a target such as `/users/7?tab=posts`. It has no escape in its path.
  if (isClean(config, target) && needsNoLaterStep(config.watched.path, request))
    return { action: 'pass', verdicts: NO_VERDICTS, received, target }

  const sentScope = new Scope(config, target)
  const ruled = applyRules(sentScope, request)
  const scope = sentScope.for(ruled.target)
  const steps = [ruled]
  for (const apply of AFTER_THE_RULES) {
    const before = steps.at(-1) as Step
    // Report mode stops here too, so that it logs the same cause that enforcing would.
    if (isRefusal(before.verdict?.wouldBe)) break
    const step = apply(scope, before, request, config)
    if (step) steps.push({ received: before.received, target: before.target, ...step })
  }
  return decisionOf(steps, request, config.basePath)
}

/**
 * True if there is no escape in a cookie, no capital as in `/ADMIN`, and no final slash to judge.
 * `isClean` does not look for those. `rules` has one bit for each rule that is on.
 */
export const needsNoLaterStep = (rules: number, request: Incoming): boolean =>
  !request.cookie?.includes('%') &&
  !mayBreakLetterCase(rules, request.target, request) &&
  !mayBreakTrailingSlash(rules, request.target)

const isRefusal = (action: string | undefined) => action === 'reject' || action === 'redirect'

/** A path on this site, in characters that a header can hold. A browser takes `//a` and `/\a` for the host `a`. */
const LOCAL = /^\/(?![/\\])[!"$-~]*$/

/** The last step decides, because each one before it has let the request go on. */
function decisionOf(steps: readonly Step[], request: Incoming, basePath: string): Decision {
  const { verdict, received, target } = steps.at(-1) as Step
  const verdicts = steps
    .map((step) => step.verdict)
    .filter((one): one is Verdict => Boolean(one?.code))
  if (verdict?.action === 'reject') return { action: 'reject', verdicts }
  if (verdict?.action !== 'redirect') {
    const takenByRoute = steps.find((step) => step.takenByRoute)?.takenByRoute
    return { action: 'pass', verdicts, received, target, takenByRoute }
  }
  if (request.isUpgrade || !LOCAL.test(received))
    return { action: 'reject', verdicts: verdicts.with(-1, withAction(verdict, 'reject')) }
  // If the app itself has taken `/app` off, and not a proxy, then `received` still has that prefix.
  const hasBase = request.received === basePath + request.target
  const location = hasBase ? received : basePath + received
  return { action: 'redirect', verdicts, received, target, location }
}
