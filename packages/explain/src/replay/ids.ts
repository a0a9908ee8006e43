import { decode, splitPath } from '@percentguard/core/internal'
import { ANY_ID, looksLikeAnId } from '../exceptions.js'

/** Such as `/@acme`. One entry takes all of these, so each refusal there counts as a check. */
export const isScope = (prefix: string): boolean => /^\/@[^/]*$/.test(prefix)

/** A check on `/t/1/billing` is surely on `/t/2/billing` too, so it is named `/t/:id/billing`. */
export function forAnyId(prefix: string): string {
  const segments = splitPath(prefix).map((segment, at) =>
    looksLikeAnId(decode(segment)) && !(at === 0 && isScope(`/${segment}`)) ? ANY_ID : segment,
  )
  return `/${segments.join('/')}`
}
