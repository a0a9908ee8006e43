import {
  canonicalize,
  type DecodeOptions,
  decodeLayers,
  type Part,
  PercentGuardError,
  type TargetVerdict,
} from '@percentguard/core'
import { decoderOf } from '@percentguard/core/internal'
import { NOTHING, type Remedy, remedyFor } from './allowing.js'
import { looksLikeAnAttack } from './attack.js'
import { certainOf, type OddPath } from './judge.js'
import { delimitersLeftIn } from './mistakes/delimiters.js'
import { type Advice, findMistakes } from './mistakes/find.js'
import { hasBuildPlaceholder, rewordAtPlaceholders } from './mistakes/placeholder.js'
import { interpretPasted, readPasted } from './pasted.js'
import type { Settings } from './settings.js'
import { valuesOf } from './values.js'
import { NO_WEB_ADDRESS, type Wording, wordingOf } from './wording.js'

/** All that there is to say about one URL, as plain data. */
export interface Explanation extends TargetVerdict, Advice, Omit<Remedy, 'instead'> {
  /** The target that was judged, into which each `index` counts. */
  readonly received: string
  readonly method: string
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
  /** For a path with an odd segment, such as an encoded slash. */
  readonly oddPath?: Omit<OddPath, 'entry'> & {
    /** The guard's action if no route takes the segment. */
    readonly withoutRoute?: TargetVerdict['action']
  }
  readonly looksLikeAnAttack: boolean
  readonly wording: Wording
}

/**
 * Judges a pasted URL, target or request line, and gives advice about it. `charset` says how to read
 * escapes that are not UTF-8, and does not change the verdict. With `site`, a path is a link there.
 */
export function explain(
  input: string,
  settings: Settings,
  options?: DecodeOptions & { readonly site?: string },
): Explanation {
  const charset = decoderOf({ charset: options?.charset })?.encoding
  const pasted = interpretPasted(input, options?.site)
  const { method, target, origin, fragment } = pasted
  const received = settings.withoutBase(target)
  const request = { method, target: received }
  const judgement = settings.judge(request)
  const { byRules, oddPath } = judgement
  const verdict = certainOf(judgement)
  const isTooLong = verdict.code === 'too-long'
  const values = isTooLong ? [] : valuesOf(received)
  const [, path = '', query] = /^([^?]*)(?:\?(.*))?$/s.exec(received) ?? []
  const attack = looksLikeAnAttack(byRules, received)
  const advice: Advice = isTooLong ? { mistakes: [] } : findMistakes(pasted, settings, charset)
  // To let a placeholder through would only turn the 400 into a 404.
  const { instead, ...allowing } = hasBuildPlaceholder(received)
    ? NOTHING
    : remedyFor(request, judgement, values, settings, attack)
  const hasScheme = /^[^/]*:/.test(received)
  const isNoAddress = hasScheme && verdict.code !== 'invalid-target' && !readPasted(received).origin
  const facts = {
    ...verdict,
    findings: rewordAtPlaceholders(verdict.findings, received).map((one) =>
      one.code === 'invalid-target' && hasScheme ? { ...one, message: NO_WEB_ADDRESS } : one,
    ),
    received,
    method,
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
    assumptions: [
      ...pasted.assumptions,
      ...(isNoAddress ? [NO_WEB_ADDRESS] : []),
      ...delimitersLeftIn(advice.mended),
    ],
    ...(oddPath && {
      oddPath: {
        status: oddPath.status,
        routeCouldTake: oddPath.routeCouldTake,
        ...(oddPath.routeCouldTake && { withoutRoute: judgement.verdict.wouldBe }),
      },
    }),
    ...allowing,
    looksLikeAnAttack: attack,
  }
  return { ...facts, wording: wordingOf(facts, instead, settings) }
}

function canonicalOf(target: string): string | null {
  try {
    return canonicalize(target)
  } catch (error) {
    if (error instanceof PercentGuardError) return null
    throw error
  }
}
