import {
  canonicalize,
  decodeLayers,
  type Override,
  type Part,
  PercentGuardError,
  type TargetVerdict,
} from '@percentguard/core'
import type { ValueSpan } from '@percentguard/core/internal'
import {
  canBeLifted,
  type Exception,
  exceptionFor,
  looksLikeAnAttack,
  overridesFor,
  valuesOf,
} from '../advice/exceptions.js'
import { findMistakes, type Mistake } from '../advice/mistakes.js'
import { readPasted } from '../pasted.js'
import type { Settings } from '../settings.js'

export interface Explanation extends TargetVerdict {
  /** The target that was judged, into which each `index` counts. */
  readonly received: string
  /** For a redirect: `target` with the base path before it. */
  readonly location?: string
  readonly parts: {
    readonly origin?: string
    readonly path: string
    readonly query?: string
    readonly fragment?: string
  }
  readonly values: readonly {
    readonly part: Part
    readonly name?: string
    readonly index: number
    readonly layers: readonly string[]
  }[]
  /** `null` for a target that has a bad escape. */
  readonly canonical: string | null
  readonly mistakes: readonly Mistake[]
  /** What would let it pass. Empty if it passes, or if nothing narrow would. */
  readonly overrides: readonly Override[]
  readonly looksLikeAnAttack: boolean
}

/** A host and path without a scheme, as an address bar shows them. */
const BARE_HOST = /^(?:localhost|(?:[\p{L}\d-]+\.)+[\p{L}\d]+)(?::\d+)?(?:[/?#]|$)/u

/** Without the quotes of a log or the brackets of an e-mail, and as something that can be requested. */
function tidy(input: string): string {
  const text = input
    .trim()
    .replace(/^"(.*)"$|^<(.*)>$/s, '$1$2')
    .replace(/^ws(?=s?:\/\/)/i, 'http')
  if (BARE_HOST.test(text)) return `https://${text}`
  return text.startsWith('?') ? `/${text}` : text
}

export function explain(input: string, settings: Settings): Explanation {
  const text = tidy(input)
  const { method, target, origin, fragment } = readPasted(text)
  const received = settings.withoutBase(target)
  const verdict = settings.policy.inspect(received, { method })
  const values = verdict.code === 'too-long' ? [] : valuesOf(received)
  const [, path = '', query] = /^([^?]*)(?:\?(.*))?$/s.exec(received) ?? []
  const attack = looksLikeAnAttack(verdict, received)
  return {
    ...verdict,
    received,
    ...(verdict.action === 'redirect' && { location: settings.basePath + verdict.target }),
    parts: { origin, path, query, fragment },
    values: values.map(({ part, name, index, raw, decoded }) => ({
      part,
      name,
      index,
      layers: raw === decoded ? [raw] : [raw, ...decodeLayers(decoded)],
    })),
    canonical: canonicalOf(received),
    mistakes: verdict.code === 'too-long' ? [] : findMistakes(origin ? text : target, received),
    overrides: overridesThatAllow(received, verdict, values, settings, attack),
    looksLikeAnAttack: attack,
  }
}

function canonicalOf(target: string): string | null {
  try {
    return canonicalize(target)
  } catch (error) {
    if (error instanceof PercentGuardError) return null
    throw error
  }
}

/** Tried before they are offered. An attack gets none that would cover every path and name. */
function overridesThatAllow(
  target: string,
  verdict: TargetVerdict,
  values: readonly ValueSpan[],
  settings: Settings,
  attack: boolean,
): Override[] {
  if (verdict.wouldBe === 'allow' || !verdict.findings.every(canBeLifted)) return []
  const exceptions = verdict.findings
    .filter(
      ({ action }) => action === 'reject' || action === 'redirect' || action === verdict.wouldBe,
    )
    .map((finding) => exceptionFor(values, finding))
  const isNarrow = ({ prefix, name }: Exception) => prefix.length > 0 || name !== undefined
  if (attack && !exceptions.every(isNarrow)) return []
  const overrides = overridesFor(exceptions)
  const { action } = settings.enforced(overrides).policy.inspect(target)
  return action === 'allow' || action === 'rewrite' ? overrides : []
}
