import {
  canonicalize,
  type DecodeOptions,
  decodeLayers,
  PercentGuardError,
} from '@percentguard/core'
import { decoderOf, splitReference } from '@percentguard/core/internal'
import { NOTHING, remedyFor } from './allowing.js'
import { looksLikeAnAttack } from './attack.js'
import type { Explanation } from './explanation.js'
import { certainOf } from './judge.js'
import { delimitersLeftIn } from './mistakes/delimiters.js'
import { type Advice, findMistakes } from './mistakes/find.js'
import { hasBuildPlaceholder, rewordAtPlaceholders } from './mistakes/placeholder.js'
import { plusesInPath } from './mistakes/plus.js'
import { interpretPasted, type Pasted, readPasted } from './pasted.js'
import type { NoVerdict } from './schemes.js'
import type { Settings } from './settings.js'
import { valuesOf } from './values.js'
import { NO_VERDICT, NO_WEB_ADDRESS, wordingOf } from './wording.js'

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
  if (pasted.noVerdict)
    return withoutVerdict(pasted, pasted.noVerdict, findMistakes(pasted, settings, charset))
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
  // To let a placeholder or a second URL through would only turn the 400 into a 404.
  const leadsNowhere =
    hasBuildPlaceholder(received) || advice.mistakes.some(({ kind }) => kind === 'joined-to-base')
  const { instead, ...allowing } = leadsNowhere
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
      ...(isTooLong ? [] : plusesInPath(path)),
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

function withoutVerdict(pasted: Pasted, noVerdict: NoVerdict, advice: Advice): Explanation {
  const { method, url, assumptions } = pasted
  const { scheme, authority, path, query, fragment } = splitReference(url)
  return {
    action: null,
    wouldBe: null,
    noVerdict,
    code: undefined,
    target: url,
    findings: [],
    received: url,
    method,
    parts: {
      origin: scheme + authority,
      path,
      ...(query && { query: query.slice(1) }),
      ...(fragment && { fragment: fragment.slice(1) }),
    },
    values: [],
    canonical: null,
    ...advice,
    assumptions,
    ...NOTHING,
    looksLikeAnAttack: false,
    wording: { verdict: { text: NO_VERDICT[noVerdict] } },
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
