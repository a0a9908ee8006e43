import type { Settings } from '../settings.js'
import { copiedFromHtml } from './copied-from-html.js'
import { encodedTwice } from './encoded-twice.js'
import type { Check, Diagnosis, Mistake } from './mistake.js'
import { notEncoded } from './not-encoded.js'
import { notUtf8, utf16Escapes } from './not-utf8.js'
import { passes, passingSpelling, targetOf } from './offer.js'
import { placeholder, withoutPlaceholders } from './placeholder.js'
import { plusInAddress, plusInValue } from './plus.js'
import { unwrapped, WHOLE_URL_MESSAGE } from './whole-url.js'

export interface Advice {
  readonly mistakes: readonly Mistake[]
  /** The URL with every mistake mended, if the policy passes it. */
  readonly mended?: string
}

/** Each check sees what those before it have mended, so that no fault is named twice. */
function diagnose(url: string, charset: string | undefined) {
  const checks: Check[] = [
    copiedFromHtml,
    encodedTwice,
    plusInAddress,
    plusInValue,
    notUtf8(charset),
    utf16Escapes,
    notEncoded,
  ]
  const diagnoses: Diagnosis[] = []
  let allMended = url
  for (const check of checks) {
    const diagnosis = check(allMended)
    if (diagnosis) diagnoses.push(diagnosis)
    allMended = diagnosis?.mend?.(allMended) ?? allMended
  }
  return { diagnoses, allMended }
}

/** The usual mistakes in a pasted URL, whatever its verdict. Each URL that it offers is tried first. */
export function findMistakes(pasted: string, settings: Settings, charset?: string): Advice {
  const target = targetOf(pasted, settings)
  const inner = unwrapped(target)
  const url = inner ?? pasted
  const unfilled = placeholder(url)
  const { diagnoses, allMended } = diagnose(withoutPlaceholders(url), charset)
  if (unfilled) diagnoses.unshift(unfilled)
  if (inner) {
    const changes = [{ from: target, to: inner }]
    const kind = 'whole-url-encoded'
    diagnoses.unshift({ kind, message: WHOLE_URL_MESSAGE, changes, mend: () => inner })
  }
  if (diagnoses.length === 0) return { mistakes: [] }

  const best = unfilled ? undefined : passingSpelling(allMended, settings)
  const mistakes = diagnoses.map(({ mend, ...mistake }): Mistake => {
    if (!mend || unfilled) return mistake
    const alone = mend(url)
    const whole = alone !== pasted && passes(alone, settings) ? alone : best
    if (whole === undefined) return mistake
    // These two may change the host, so they show it.
    const showsHost = inner !== undefined || mistake.kind === 'not-encoded'
    const fixed = showsHost ? whole : targetOf(whole, settings)
    return { ...mistake, fixed: passes(fixed, settings) ? fixed : whole }
  })
  const isComplete = best !== undefined && diagnoses.every(({ mend }) => mend)
  return { mistakes, ...(isComplete && { mended: best }) }
}
