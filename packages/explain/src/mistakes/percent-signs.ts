import { firstBadEscape } from '@percentguard/core/internal'

/** A `%` that begins no escape, not even a `%uXXXX`. */
export const STRAY_PERCENT = /%(?![\da-f]{2}|u[\da-f]{4})/i

/** A number, a `%` and a word, as in `100%beef`. Not `1%E8re`, `1%AA` or the end of `%C3%A9%ab`. */
const BEFORE_A_WORD =
  /(?<=\d)(?<!%[\dA-Fa-f]{2})%(?=[A-Fa-f][a-f](?!%[\dA-Fa-f]{2})|[A-F]{2}[A-Z])/g
/** Beside a stray `%`, less is proof enough: `%cafe%` and `5%12%`. */
const BESIDE_A_STRAY = /(?<!%[\da-f]{2})%(?=[a-f]{2}(?!%[\da-f]{2}))|(?<=\d)%(?=[01]\d)/gi

/** Escapes each `%` of a value that is a percent sign, although two hex digits follow it. */
export function escapePercentSigns(raw: string): string {
  if (firstBadEscape(raw) < 0) return raw
  const escaped = raw.replace(BEFORE_A_WORD, '%25')
  return STRAY_PERCENT.test(raw) ? escaped.replace(BESIDE_A_STRAY, '%25') : escaped
}
