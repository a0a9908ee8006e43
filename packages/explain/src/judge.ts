// Asks the real guard about a target that no server has received. It has no app to look into, so the
// only routes that it knows are those in the option `routes`.
import type { TargetVerdict } from '@percentguard/core'
import {
  adviceFor,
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

const always = () => true

export class Judge {
  protected readonly config: GuardConfig
  private readonly routes: Routes
  private readonly knowsRoutes: boolean

  /** Throws for options that an adapter would refuse. */
  constructor(options: Options) {
    this.config = compileGuardOptions(options)
    this.knowsRoutes = options.routes !== undefined
    this.routes = routesOfList(options.routes ?? [])
  }

  judge({ method, target }: RequestLine): Judgement {
    const { config, routes } = this
    const request: Incoming = {
      method,
      received: target,
      target,
      routes,
      canRewrite: always,
      canRespell: always,
    }
    const decision = decide(config, request)
    const verdicts = decision.verdicts as readonly TargetVerdict[]
    const last = verdicts.at(-1)
    // The verdict on an odd segment has one finding, which unlike that of `guardedPaths` needs no prefix.
    const [first] = decide({ ...config, findDisguises: false }, request).verdicts as TargetVerdict[]
    const byRules = first ?? {
      action: 'allow',
      wouldBe: 'allow',
      code: undefined,
      target,
      findings: [],
    }
    const findings = verdicts.flatMap((one) => one.findings)
    const isByRules = !last || verdicts.length === (first ? 1 : 0)
    const verdict = isByRules
      ? byRules
      : last.wouldBe === 'allow'
        ? { ...byRules, code: byRules.code ?? last.code, findings }
        : { ...last, findings, target }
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
    const mayBeValues = !odd.includes('empty') && (!odd[0] || /^\/[@~]/.test(path as string))
    const routeCouldTake = !this.knowsRoutes && !isByRules && mayBeValues
    const { entry } = adviceFor(config, request)
    return { verdict, byRules, oddPath: { status: 'refused', entry, routeCouldTake } }
  }

  /** Whether the guard refuses an odd segment of this target if nothing takes it. */
  checksSpelling(target: string): boolean {
    const { config } = this
    return config.findDisguises && new Scope(config, target).actionOf('disguised-path') === 'reject'
  }
}
