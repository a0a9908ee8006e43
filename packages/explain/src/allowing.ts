import type { Override } from '@percentguard/core'
import type { ValueSpan } from '@percentguard/core/internal'
import { type Exception, exceptionsFor, overridesFor } from './exceptions.js'
import type { Judgement } from './judge.js'
import type { RequestLine } from './pasted.js'
import type { Settings } from './settings.js'

/** What to add to the options so that a request passes. */
export interface Allowing {
  readonly overrides: readonly Override[]
  readonly allowEncodedSlashes: readonly string[]
}

export const NOTHING: Allowing = { overrides: [], allowEncodedSlashes: [] }

/** They are tried before they are offered. An attack gets no entry, and only a narrow override. */
export function optionsThatAllow(
  request: RequestLine,
  { verdict, byRules, oddPath }: Judgement,
  values: readonly ValueSpan[],
  settings: Settings,
  attack: boolean,
): Allowing {
  if (verdict.wouldBe === 'allow') return NOTHING
  const inTheWay = byRules.findings.filter(
    ({ action }) => action === 'reject' || action === 'redirect' || action === verdict.wouldBe,
  )
  const exceptions = exceptionsFor(inTheWay, values, settings.checksSpelling(request.target))
  const entries = oddPath?.entry && !attack ? [oddPath.entry] : []
  const isNarrow = ({ prefix, name }: Exception) => prefix.length > 0 || name !== undefined
  if (!exceptions || (attack && !exceptions.every(isNarrow))) return NOTHING
  const overrides = overridesFor(exceptions)
  const { action } = settings.enforced(overrides, entries).judge(request).verdict
  return action === 'allow' || action === 'rewrite'
    ? { overrides, allowEncodedSlashes: entries }
    : NOTHING
}
