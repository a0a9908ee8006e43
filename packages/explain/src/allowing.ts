import type { Override } from '@percentguard/core'
import type { ValueSpan } from '@percentguard/core/internal'
import {
  cautionsFor,
  type Exception,
  escapesALetter,
  exceptionOf,
  exceptionsFor,
  overridesFor,
} from './exceptions.js'
import { certainOf, type Judgement } from './judge.js'
import type { RequestLine } from './pasted.js'
import type { Settings } from './settings.js'

/** What to add to the options so that a request passes. */
export interface Allowing {
  readonly overrides: readonly Override[]
  readonly allowEncodedSlashes: readonly string[]
}

export interface Remedy extends Allowing {
  /** What is said in their place: that `canonical` redirects it, or that it is spelled as a bypass. */
  readonly instead?: 'canonical' | 'bypass'
  /** What to know before using them. */
  readonly cautions: readonly string[]
}

export const NOTHING: Remedy = { overrides: [], allowEncodedSlashes: [], cautions: [] }

const offer = (overrides: readonly Override[], entries: readonly string[]): Remedy => ({
  overrides,
  allowEncodedSlashes: entries,
  cautions: cautionsFor(overrides, entries),
})

/** All is tried before it is offered. An attack gets no entry, and only a narrow override. */
export function remedyFor(
  request: RequestLine,
  judgement: Judgement,
  values: readonly ValueSpan[],
  settings: Settings,
  attack: boolean,
): Remedy {
  const { verdict, byRules } = judgement
  // A repaired request is served too, and an override would only turn its repair off.
  if (verdict.wouldBe === 'allow' || verdict.wouldBe === 'rewrite') return NOTHING
  // A redirect may lead to a refusal: `canonical` sends `/@a%2fb` to `/@a%2Fb`, which needs an entry.
  const isServed = settings.enforced().arrivalOf(request) !== undefined
  const advice = isServed ? {} : settings.adviceFor(request)
  if (advice.isBypass) return { ...NOTHING, instead: 'bypass' }
  if (advice.entry && !attack) return offer([], [advice.entry])
  if (advice.override && !attack) return offer(overridesFor([exceptionOf(advice.override)]), [])
  const remedy = exceptionsRemedyFor(request, judgement, values, settings, attack)
  // Under `strict`, an entry and an override for `/orgs/my%2Dorg` are narrower than another preset.
  const isNarrower = remedy.allowEncodedSlashes.length > 0 && !escapesALetter(byRules.findings)
  return advice.isSloppy && !isNarrower ? { ...NOTHING, instead: 'canonical' } : remedy
}

/** Overrides for the rules that are in the way, and the entry that the request needs then. */
function exceptionsRemedyFor(
  request: RequestLine,
  { byRules }: Judgement,
  values: readonly ValueSpan[],
  settings: Settings,
  attack: boolean,
): Remedy {
  const inTheWay = byRules.findings.filter(
    ({ action }) => action === 'reject' || action === 'redirect',
  )
  const exceptions = exceptionsFor(inTheWay, values, settings.checksSpelling(request.target))
  const isNarrow = ({ prefix, name }: Exception) => prefix.length > 0 || name !== undefined
  if (!exceptions || (attack && !exceptions.every(isNarrow))) return NOTHING
  const overrides = overridesFor(exceptions)
  const entry = attack ? undefined : settings.enforced(overrides).judge(request).oddPath?.entry
  const allowEncodedSlashes = entry ? [entry] : []
  const tried = settings.enforced(overrides, allowEncodedSlashes).judge(request)
  const { action } = certainOf(tried)
  if (action === 'reject' || action === 'redirect') return NOTHING
  const cautions = cautionsFor(overrides, allowEncodedSlashes)
  if (overrides.length > 0 && tried.oddPath?.routeCouldTake)
    cautions.push('It then passes only if a route takes the odd segment.')
  return { overrides, allowEncodedSlashes, cautions }
}
