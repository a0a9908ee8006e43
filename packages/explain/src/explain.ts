import {
  canonicalize,
  type DecodeOptions,
  decodeLayers,
  type Override,
  type Part,
  PercentGuardError,
  type TargetVerdict,
} from '@percentguard/core'
import { decoderOf, statusOf } from '@percentguard/core/internal'
import { looksLikeAnAttack } from './attack.js'
import { cautionsFor } from './exceptions.js'
import { delimitersLeftIn } from './mistakes/delimiters-left.js'
import { type Advice, findMistakes } from './mistakes/find.js'
import { hasBuildPlaceholder, rewordAtPlaceholders } from './mistakes/placeholder.js'
import { overridesThatAllow } from './overrides.js'
import { interpretPasted } from './pasted.js'
import type { Settings } from './settings.js'
import { valuesOf } from './values.js'
import { type Wording, wordingOf } from './wording.js'

/** All that there is to say about one URL, as plain data. */
export interface Explanation extends TargetVerdict, Advice {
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
  /** How it read what could be read in another way. These may quote the user's text. */
  readonly assumptions: readonly string[]
  /** What would let it pass. Empty if it passes, or if nothing narrow would. */
  readonly overrides: readonly Override[]
  /** What to know before using `overrides`. */
  readonly cautions: readonly string[]
  readonly looksLikeAnAttack: boolean
  /** For a rejection: the status of the answer. */
  readonly rejectionStatus?: number
  readonly wording: Wording
}

/**
 * Judges a pasted URL, target or request line, and gives advice about it. `charset` says how to read
 * escapes that are not UTF-8, and does not change the verdict.
 */
export function explain(input: string, settings: Settings, options?: DecodeOptions): Explanation {
  const charset = decoderOf(options)?.encoding
  const pasted = interpretPasted(input)
  const { method, target, origin, fragment } = pasted
  const received = settings.withoutBase(target)
  const verdict = settings.policy.inspect(received, { method })
  const values = verdict.code === 'too-long' ? [] : valuesOf(received)
  const [, path = '', query] = /^([^?]*)(?:\?(.*))?$/s.exec(received) ?? []
  const attack = looksLikeAnAttack(verdict, received)
  const advice: Advice =
    verdict.code === 'too-long' ? { mistakes: [] } : findMistakes(pasted, settings, charset)
  // To let a placeholder through would only turn the 400 into a 404.
  const overrides = hasBuildPlaceholder(received)
    ? []
    : overridesThatAllow(received, verdict, values, settings, attack)
  const facts = {
    ...verdict,
    findings: rewordAtPlaceholders(verdict.findings, received),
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
    ...advice,
    assumptions: [...pasted.assumptions, ...delimitersLeftIn(advice.mended)],
    overrides,
    cautions: cautionsFor(overrides),
    looksLikeAnAttack: attack,
    ...(verdict.action === 'reject' && verdict.code && { rejectionStatus: statusOf(verdict.code) }),
  }
  return { ...facts, wording: wordingOf(facts) }
}

function canonicalOf(target: string): string | null {
  try {
    return canonicalize(target)
  } catch (error) {
    if (error instanceof PercentGuardError) return null
    throw error
  }
}
