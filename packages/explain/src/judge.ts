// Asks the real guard about a target that no server has received. It has no app to look into, so the
// only routes that it knows are those in the option `routes`.
import type { RuleCode, TargetVerdict } from '@percentguard/core'
import {
  type Advice,
  adviceFor,
  applyRules,
  compileGuardOptions,
  decide,
  type GuardConfig,
  type GuardOptions,
  type Incoming,
  isPlain,
  type ListedRoute,
  oddnessOf,
  pathOf,
  type Routes,
  routesOfList,
  Scope,
  splitPath,
} from '@percentguard/core/internal'
import type { RequestLine } from './pasted.js'

export interface Options extends GuardOptions<never> {
  readonly routes?: readonly ListedRoute[]
}

/** What becomes of a path that has an odd segment, such as `a%2Fb` or an empty one. */
export interface OddPath {
  /** `unchecked` means that the options let the path in although nothing takes the segment. */
  readonly status: 'taken-by-route' | 'taken-by-entry' | 'unchecked' | 'refused'
  /** The entry of `allowEncodedSlashes` that would take the segment. It is sought when it is read. */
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

/** A step after the rules gives one of these codes. So does a rule, for one of `guardedPaths`. */
const AFTER_THE_RULES = ['disguised-path', 'letter-case', 'trailing-slash']

export class Judge {
  protected readonly config: GuardConfig
  private readonly routes: Routes
  readonly knowsRoutes: boolean

  /** Throws for options that an adapter would refuse. */
  constructor(options: Options) {
    this.config = compileGuardOptions(options)
    this.knowsRoutes = options.routes !== undefined
    this.routes = routesOfList(options.routes ?? [])
  }

  judge(request: RequestLine): Judgement {
    const { target } = request
    const incoming = this.incoming(request)
    const decision = decide(this.config, incoming)
    const verdicts = decision.verdicts as readonly TargetVerdict[]
    const [first] = verdicts
    const byRules = (
      first?.code && AFTER_THE_RULES.includes(first.code)
        ? applyRules(new Scope(this.config, target), incoming).verdict
        : (first ?? { action: 'allow', wouldBe: 'allow', code: undefined, target, findings: [] })
    ) as TargetVerdict
    const later = verdicts.slice(byRules.code ? 1 : 0)
    const verdict = later.reduce((before, next) => combined(before, next, target), byRules)

    const path = byRules.code === 'too-long' ? undefined : pathOf(target)
    const odd = path === undefined || isPlain(path) ? [] : oddnessOf(splitPath(path))
    if (!odd.some(Boolean)) return { verdict, byRules }
    if (verdict.wouldBe === 'allow' || verdict.wouldBe === 'rewrite') {
      const isChecked = this.checksSpelling(target)
      const byRoute = decision.action === 'pass' && decision.takenByRoute
      const status = byRoute ? 'taken-by-route' : isChecked ? 'taken-by-entry' : 'unchecked'
      return { verdict, byRules, oddPath: { status, routeCouldTake: false } }
    }
    // A parameter needs fixed text before it. In the first segment that is a sign, as in `/@:scope`.
    const hasTextBefore = !odd[0] || /^\/[@~]/.test(path as string)
    const mayBeValues = hasTextBefore && !odd.includes('empty') && !odd.includes('needless-escape')
    const advice = () => this.adviceFor(request)
    const oddPath: OddPath = {
      status: 'refused',
      routeCouldTake: !this.knowsRoutes && later.length > 0 && mayBeValues,
      get entry() {
        return advice().entry
      },
    }
    return { verdict, byRules, oddPath }
  }

  /** For a request that is refused. */
  adviceFor(request: RequestLine): Advice {
    return adviceFor(this.config, this.incoming(request))
  }

  /** Whether the guard refuses an odd segment of this target if nothing takes it. */
  checksSpelling(target: string): boolean {
    return this.config.findDisguises && this.actionOf('disguised-path', target) === 'reject'
  }

  actionOf(code: RuleCode, target: string): ReturnType<Scope['actionOf']> {
    return new Scope(this.config, target).actionOf(code)
  }

  /** Whether the app may have a route with no wildcard for this path. */
  mayRoute(path: string): boolean {
    return !this.knowsRoutes || this.routes.matching(path).some((one) => !one.hasWildcard)
  }

  private incoming({ method, target }: RequestLine): Incoming {
    const { routes } = this
    return { method, received: target, target, routes }
  }
}

/** The later step decides, unless it only reports. */
function combined(before: TargetVerdict, next: TargetVerdict, received: string): TargetVerdict {
  const findings = [...before.findings, ...next.findings]
  return next.wouldBe === 'allow'
    ? { ...before, code: before.code ?? next.code, findings }
    : { ...next, findings, ...(next.action === 'reject' && { target: received }) }
}
