import type { Override, TargetVerdict } from '@percentguard/core'
import type { ValueSpan } from '@percentguard/core/internal'
import {
  canBeOverridden,
  type Exception,
  exceptionFor,
  overridesFor,
  reopensBypass,
} from './exceptions.js'
import type { Settings } from './settings.js'

/**
 * Tried before they are offered. None reopens a bypass, and an attack gets none that would cover
 * every path and name.
 */
export function overridesThatAllow(
  target: string,
  verdict: TargetVerdict,
  values: readonly ValueSpan[],
  settings: Settings,
  attack: boolean,
): Override[] {
  if (verdict.wouldBe === 'allow' || !verdict.findings.every(canBeOverridden)) return []
  const exceptions = verdict.findings
    .filter(
      ({ action }) => action === 'reject' || action === 'redirect' || action === verdict.wouldBe,
    )
    .map((finding) => exceptionFor(values, finding))
  if (exceptions.some(reopensBypass)) return []
  const isNarrow = ({ prefix, name }: Exception) => prefix.length > 0 || name !== undefined
  if (attack && !exceptions.every(isNarrow)) return []
  const overrides = overridesFor(exceptions)
  const { action } = settings.enforced(overrides).policy.inspect(target)
  return action === 'allow' || action === 'rewrite' ? overrides : []
}
