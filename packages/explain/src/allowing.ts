import type { Override } from '@percentguard/core'
import type { ValueSpan } from '@percentguard/core/internal'
import { cautionsFor, type Exception, exceptionsFor, overridesFor } from './exceptions.js'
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

/** All is tried before it is offered. An attack gets no entry, and only a narrow override. */
export function remedyFor(
  request: RequestLine,
  { verdict, byRules }: Judgement,
  values: readonly ValueSpan[],
  settings: Settings,
  attack: boolean,
): Remedy {
  if (verdict.wouldBe === 'allow') return NOTHING
  const { isBypass, isSloppy } = verdict.wouldBe === 'reject' ? settings.adviceFor(request) : {}
  if (isBypass) return { ...NOTHING, instead: 'bypass' }
  if (isSloppy && settings.canonical().judge(request).verdict.action === 'redirect')
    return { ...NOTHING, instead: 'canonical' }
  const inTheWay = byRules.findings.filter(
    ({ action }) => action === 'reject' || action === 'redirect' || action === verdict.wouldBe,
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
