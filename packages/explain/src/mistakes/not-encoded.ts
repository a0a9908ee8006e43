import { escapeAll } from '@percentguard/core/internal'
import { type Check, checkBy } from './check.js'
import { mapValues } from './map-values.js'
import { escapePercentSigns, STRAY_PERCENT } from './percent-signs.js'

/** Not the backslash, which has a check of its own. */
const UNSAFE = /[^!-~]+|["<>^`{|}]|%(?![\da-f]{2})/gi

/** An address bar shows text past ASCII decoded, so that is a mistake only if it was sent raw. */
export function notEncoded(wasSent: boolean): Check {
  const mistaken = wasSent ? /[^!-~]/ : /[\0- \x7f]/
  return checkBy(
    'not-encoded',
    'Some text is not encoded. A browser encodes spaces and non-ASCII as it sends them, but not a "%", and other clients may do neither. Put each value through encodeURIComponent. encodeUrl(url) is not enough where two hex digits follow a "%": it keeps that as an escape.',
    (url) =>
      mapValues(url, ({ raw }) => {
        const escaped = escapePercentSigns(raw)
        const isEncoded = escaped === raw && !mistaken.test(raw) && !STRAY_PERCENT.test(raw)
        return isEncoded ? raw : escaped.replace(UNSAFE, escapeAll)
      }),
  )
}
