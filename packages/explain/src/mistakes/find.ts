import { encodeUrl } from '@percentguard/core'
import { asBrowserSends, type Pasted } from '../pasted.js'
import { hasOtherScheme } from '../schemes.js'
import type { Settings } from '../settings.js'
import type { Check } from './check.js'
import { copiedFromHtml } from './copied-from-html.js'
import { cutShort } from './cut-short.js'
import {
  ampersandInValue,
  backslashes,
  doubtfulHash,
  hashInValue,
  questionMarkInName,
  secondQuestionMark,
  urlInValue,
} from './delimiters.js'
import { encodedTwice } from './encoded-twice.js'
import { inFragment } from './fragment.js'
import { invisibleCharacter } from './invisible.js'
import { joinedToBase } from './joined-to-base.js'
import { partsOf } from './map-values.js'
import type { Mistake } from './mistake.js'
import { notEncoded } from './not-encoded.js'
import { notUtf8, utf16Escapes } from './not-utf8.js'
import { passes, passingSpelling, targetOf } from './offer.js'
import {
  buildPlaceholder,
  missingValue,
  objectAsText,
  routeParameter,
  templatePlaceholder,
  templateTag,
} from './placeholder.js'
import { plusInAddress, plusInValue } from './plus.js'
import { loneSurrogate, surrogatePair } from './surrogates.js'
import { utf8Twice } from './utf8-twice.js'
import { encodedQuery, wholeUrl } from './whole-url.js'

export interface Advice {
  readonly mistakes: readonly Mistake[]
  /** The URL with every mistake mended. The guard passes it, and no check finds a mistake in it. */
  readonly mended?: string
}

/** One mend can uncover another mistake. The limit keeps the work linear. */
const MAX_ROUNDS = 4
const ORIGIN = /^(?:https?:\/\/[^/?#\\]*)?/i
const RAW_PASSWORD: Mistake = {
  kind: 'password',
  message:
    'The password is not encoded. An "@", "#", "/" or "?" in it makes a program read the wrong host. Put the password through encodeComponent.',
}

const PLACEHOLDERS = [buildPlaceholder, templateTag, templatePlaceholder, routeParameter]
const NEVER_FILLED_IN = [...PLACEHOLDERS, objectAsText, missingValue]
/** What a `+`, `&` or `#` means in another scheme is not known. */
const FOR_ANY_SCHEME = [encodedTwice, ...NEVER_FILLED_IN, notEncoded(false)]

/** First those that decide where each value begins and ends, then those that read a value. */
const checksFor = (wasSent: boolean, charset: string | undefined): Check[] => [
  copiedFromHtml,
  encodedTwice,
  encodedQuery,
  hashInValue,
  doubtfulHash,
  questionMarkInName,
  secondQuestionMark,
  ampersandInValue,
  ...NEVER_FILLED_IN,
  ...[encodedTwice, secondQuestionMark, ...NEVER_FILLED_IN].map(inFragment),
  backslashes,
  urlInValue,
  plusInAddress,
  plusInValue,
  utf16Escapes,
  // Text in a charset that the user names may look like broken UTF-8.
  ...(charset ? [notUtf8(charset)] : []),
  surrogatePair,
  loneSurrogate,
  cutShort,
  notUtf8(undefined),
  utf8Twice,
  invisibleCharacter,
  notEncoded(wasSent),
]

/** Each check sees what those before it have mended, so that no fault is named twice. */
function diagnose(url: string, checks: readonly Check[], settings: Settings): Advice {
  const target = targetOf(url, settings)
  const whole = joinedToBase(url, target) ?? wholeUrl(target)
  const mistakes = whole ? [whole.mistake] : []
  const [origin = ''] = ORIGIN.exec(whole?.inner ?? url) ?? []
  for (const check of PLACEHOLDERS) {
    const inHost = check(origin)
    if (inHost) return { mistakes: [...mistakes, { kind: inHost.kind, message: inHost.message }] }
  }
  let rest = (whole?.inner ?? url).slice(origin.length)
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const known = mistakes.length
    for (const check of checks) {
      const diagnosis = check(rest)
      if (!diagnosis) continue
      const { after, ...mistake } = diagnosis
      mistakes.push(mistake)
      rest = after
    }
    if (mistakes.some(({ changes }) => !changes)) return { mistakes }
    if (mistakes.length === known) break
  }
  return { mistakes, mended: encodeUrl(origin) + asBrowserSends(rest) }
}

/** The usual mistakes in a pasted URL, whatever its verdict. Each URL that it offers is tried first. */
export function findMistakes(
  { url, method, wasSent, hadRawPassword }: Pasted,
  settings: Settings,
  charset?: string,
): Advice {
  const checks = hasOtherScheme(url) ? FOR_ANY_SCHEME : checksFor(wasSent, charset)
  const { mistakes, mended: untried } = diagnose(url, checks, settings)
  if (hadRawPassword) return { mistakes: [RAW_PASSWORD, ...mistakes] }
  if (mistakes.length === 0 || untried === undefined) return { mistakes }

  const isSound = (offer: string) =>
    passes(offer, method, settings) && diagnose(offer, checks, settings).mistakes.length === 0
  const mended = passingSpelling(untried, method, settings)
  if (!isSound(mended)) return { mistakes }

  // `fixed` is a target, but keeps the host for `not-encoded`, and for a URL that was inside another.
  const target = targetOf(mended, settings)
  const wasInside = mistakes.some(
    ({ kind }) => kind === 'whole-url-encoded' || kind === 'joined-to-base',
  )
  // A target has no fragment, so it would not show a mend there.
  const isTargetEnough = !wasInside && url.endsWith(partsOf(mended).fragment) && isSound(target)
  const fixedFor = ({ kind }: Mistake) =>
    isTargetEnough && kind !== 'not-encoded' ? target : mended
  return { mistakes: mistakes.map((mistake) => ({ ...mistake, fixed: fixedFor(mistake) })), mended }
}
