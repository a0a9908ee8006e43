import {
  decode,
  firstBadEscape,
  isNestedUrl,
  MAX_DEPTH,
  plainEscapes,
  type ValueSpan,
} from '@percentguard/core/internal'
import { checkBy } from './check.js'
import { mapValues } from './map-values.js'

/** A second encoding leaves only `%25`, and the escapes of `+ , : @`, which a first one may keep. */
const ENCODED_ONCE = /%(?!2[5bc]|3a|40)/i
/** Would be a control, and is far more often text such as `5%12`. */
const PERCENT_AND_NUMBER = /%25(?:0[1-8]|1\d)/
/** A URL without its scheme, or a query. */
const NESTED = /^[\w-]+(?:\.[\w-]+)+(?::\d+)?\/|[?=]./

function isEncodedTwice(raw: string, part: ValueSpan['part']): boolean {
  if (!raw.includes('%25') || ENCODED_ONCE.test(raw) || PERCENT_AND_NUMBER.test(raw)) return false
  const decoded = decode(raw)
  if (part === 'query' && (isNestedUrl(decoded) || NESTED.test(decoded))) return false
  // An encoder writes no stray `%`, so a value that has one is text.
  return firstBadEscape(decoded) < 0
}

function encodedOnce({ raw, part }: ValueSpan): string {
  let peeled = raw
  for (let depth = 0; depth < MAX_DEPTH && isEncodedTwice(peeled, part); depth++)
    peeled = peeled.replaceAll('%25', '%')
  return peeled === raw ? raw : plainEscapes(peeled)
}

export const encodedTwice = checkBy(
  'encoded-twice',
  'A value is probably encoded twice. Keep values raw, and encode each once, as it goes into the URL.',
  (url) => mapValues(url, encodedOnce),
)
