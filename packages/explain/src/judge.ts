// Asks the real guard about a target that no server has received. It has no app to look into, so the
// only routes that it knows are those in the option `routes`.
import type { TargetVerdict } from '@percentguard/core'
import {
  decideSpelling,
  Guard,
  type GuardOptions,
  isPlain,
  judgeSpelling,
  type ListedRoute,
  oddnessOf,
  pathOf,
  type Router,
  routerOfList,
  splitPath,
  startScreening,
} from '@percentguard/core/internal'
import type { RequestLine } from './pasted.js'

export interface Options extends GuardOptions<never> {
  readonly routes?: readonly ListedRoute[]
}

/** What becomes of a path that has an odd segment, such as `a%2Fb` or an empty one. */
export interface OddPath {
  /** `unchecked` means that the options let the path in although nothing takes the segment. */
  readonly status: 'taken-by-route' | 'taken-by-entry' | 'unchecked' | 'refused'
  /** The entry of `allowEncodedSlashes` that would take the segment. */
  readonly entry?: string | undefined
  /** Whether it passes if the app has a route that takes the segment, which is not known. */
  readonly routeCouldTake: boolean
}

export interface Judgement {
  /** By the rules, and then by the path's spelling. */
  readonly verdict: TargetVerdict
  /** By the rules alone. */
  readonly byRules: TargetVerdict
  readonly oddPath?: OddPath | undefined
}

/** The verdict that holds whatever routes the app has. */
export const certainOf = ({ verdict, byRules, oddPath }: Judgement): TargetVerdict =>
  oddPath?.routeCouldTake ? byRules : verdict

/** Stands in for a framework's request. The guard's verdict on the spelling is noted on it. */
interface StandIn {
  readonly method: string
  verdict?: TargetVerdict
}

const NO_ROUTES: Router = () => []

export class Judge {
  private readonly guard: Guard<StandIn>
  private readonly router: Router
  private readonly knowsRoutes: boolean

  /** The options must have been checked. */
  constructor(options: Options) {
    this.knowsRoutes = options.routes !== undefined
    this.router = routerOfList(options.routes ?? [])
    const onVerdict = (verdict: unknown, request: StandIn) => {
      request.verdict = verdict as TargetVerdict
    }
    this.guard = new Guard<StandIn>(
      { ...options, onVerdict, traceDoubleDecoding: false },
      {
        holder: (request) => request,
        method: (request) => request.method,
        header: () => undefined,
        isUpgrade: () => false,
        router: () => this.router,
        warn() {},
        log() {},
        environment: () => undefined,
      },
    )
  }

  judge({ method, target }: RequestLine): Judgement {
    const byRules = this.guard.policies.policy.inspect(target, { method })
    const path = byRules.code === 'too-long' ? undefined : pathOf(target)
    if (path === undefined || isPlain(path)) return { verdict: byRules, byRules }
    const rulesEndIt = byRules.wouldBe === 'reject' || byRules.wouldBe === 'redirect'
    const verdict = rulesEndIt ? byRules : this.withSpelling(byRules, method, target)
    return { verdict, byRules, oddPath: this.oddPathOf(path, method, byRules, verdict) }
  }

  /** Whether the guard refuses an odd segment of this target if nothing takes it. */
  checksSpelling(target: string): boolean {
    const { config, policies } = this.guard
    return config.findDisguises && policies.disguiseRule(target).action === 'reject'
  }

  private withSpelling(byRules: TargetVerdict, method: string, received: string): TargetVerdict {
    const request: StandIn = { method }
    const { target } = byRules
    judgeSpelling(startScreening(this.guard, request, undefined, received, target), target)
    if (!request.verdict) return byRules
    const { verdict } = request
    const findings = [...byRules.findings, ...verdict.findings]
    if (verdict.wouldBe === 'allow')
      return { ...byRules, code: byRules.code ?? verdict.code, findings }
    return { ...verdict, findings, ...(verdict.action === 'reject' && { target: received }) }
  }

  private oddPathOf(
    path: string,
    method: string,
    byRules: TargetVerdict,
    verdict: TargetVerdict,
  ): OddPath | undefined {
    const segments = splitPath(path)
    const odd = oddnessOf(segments)
    if (!odd.some(Boolean)) return undefined
    // Under `strict` the rules reject an encoded slash before any route is asked.
    const onlyEntryHelps = byRules.findings.some(
      ({ code, action }) => code === 'encoded-separator' && action === 'reject',
    )
    const takers = {
      router: onlyEntryHelps ? NO_ROUTES : this.router,
      allowances: this.guard.policies.allowances,
    }
    const decision = decideSpelling(path, method, takers)
    if (decision.action === 'allow') {
      const status = decision.takenByRoute.length > 0 ? 'taken-by-route' : 'taken-by-entry'
      return { status, routeCouldTake: false }
    }
    if (!onlyEntryHelps && !this.checksSpelling(path))
      return { status: 'unchecked', routeCouldTake: false }
    // A parameter needs fixed text before it. In the first segment that is a sign, as in `/@:scope`.
    const mayBeValues = !odd.includes('empty') && (!odd[0] || /^\/[@~]/.test(path))
    const routeCouldTake = !this.knowsRoutes && verdict !== byRules && mayBeValues
    return { status: 'refused', entry: decision.entry, routeCouldTake }
  }
}
