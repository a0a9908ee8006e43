import { encodeUrl } from '@percentguard/core'
import { checkBy } from './mistake.js'
import { fromUtf16 } from './not-utf8.js'
import { escapePercentSigns, STRAY_PERCENT } from './percent-signs.js'
import { respell } from './respell.js'

/** `encodeUrl` keeps all that looks like an escape, and takes `%uXXXX` for text, so those come first. */
function mend(url: string): string {
  const escaped = respell(url, ({ raw }) => escapePercentSigns(raw))
  const isEncoded = escaped === url && !/[^!-~]/.test(url) && !STRAY_PERCENT.test(url)
  return isEncoded ? url : encodeUrl(fromUtf16(escaped))
}

export const notEncoded = checkBy(
  'not-encoded',
  'Some text is not encoded. A browser encodes spaces and non-ASCII as it sends them, but not a "%", and other clients may do neither. Put each value through encodeURIComponent. encodeUrl(url) is not enough where two hex digits follow a "%": it keeps that as an escape.',
  mend,
)
