// A `+` is a space in a query, and a plus in a path. Mostly that is meant. These are the values in which it is not.
import { decode } from '@percentguard/core/internal'
import { checkBy } from './check.js'
import { mapValues } from './map-values.js'

const ADDRESSES = /^(?:[\w.-][\w.+-]*(?:@|%40)[\w.-]+(?:,|%2C|$))+$/i
/** Only the first `+` is meant. Later ones are the spaces between groups of digits. */
const PHONE = /^\+(?=[1-9](?:(?:[ +().-]|%2[089])*\d){6,14}$)/
/** The `+` of `10:00+02:00`, with or without a date before it, and of `GMT+2`. */
const TIME_ZONE =
  /^((?:\d{4}-\d\d-\d\d(?:[T +]|%20))?\d\d(?:(?::|%3A)\d\d){1,2}(?:\.\d+)?|GMT|UTC)\+(?=(?:0?\d|1[0-4])(?:(?::|%3A)?(?:00|30|45))?$)/i
/** `c++`, also before other words; `notepad++`; and a grade or an age such as `A+` and `18+`. */
const NAME = /(?<=(?:^|\+|%20)[cg])\+\+(?![a-z])|(?<=[a-z])\+\+$|(?<=^(?:[a-do]|ab|\d{1,3}))\+$/gi
const BASE64 = /^[A-Za-z\d+/]+(={1,2}|%3D%3D)?$/

/** Without its `=`, base64 differs from words by its length, its digits and its few `+`. */
function isBase64(raw: string): boolean {
  const [isInAlphabet, padding] = BASE64.exec(raw) ?? []
  if (!isInAlphabet) return false
  const isRandom = /[a-z][A-Z]/.test(raw) && /\d/.test(raw)
  return padding !== undefined || (isRandom && raw.length >= 10 * raw.split('+').length)
}

const escapePluses = (text: string) => text.replaceAll('+', '%2B')

function mendValue(raw: string): string {
  // A writer who left a space raw did not write other spaces as `+`.
  if (raw.includes(' ') || isBase64(raw)) return escapePluses(raw)
  // And one who escaped a plus meant a space by each raw `+`.
  if (/%2B/i.test(raw)) return raw
  return raw.replace(PHONE, '%2B').replace(TIME_ZONE, '$1%2B').replace(NAME, escapePluses)
}

const inQuery = (spell: (raw: string) => string) => (url: string) =>
  mapValues(url, ({ raw, part }) => (part === 'query' ? spell(raw) : raw))

export const plusInAddress = checkBy(
  'plus-in-address',
  'A "+" is probably a part of an e-mail address, but will be read as a space. Write it as %2B: buildQuery({ email }) does.',
  inQuery((raw) => (ADDRESSES.test(raw) ? escapePluses(raw) : raw)),
)

export const plusInValue = checkBy(
  'plus-in-value',
  'A "+" is probably meant as a plus, as in a phone number, a time zone, base64 or "c++". It will be read as a space. Write it as %2B: buildQuery does.',
  inQuery(mendValue),
)

const BETWEEN_WORDS = /[^+]\+[^+]/
/** `g++`, an address, a sum, `svg+xml`, a version or a time, and text whose spaces are written otherwise. */
const MEANS_A_PLUS = /\+\+|@|%40|^[\d+]+$|\+(?:xml|json)$|^[^+]*\d(?:[.:]|%3A)\d| |%20/i

/** A note and no mistake, because some servers do read `/my+file.pdf` as `my file.pdf`. */
export function plusesInPath(path: string): string[] {
  const segment = path.split('/').find((raw) => BETWEEN_WORDS.test(raw) && !MEANS_A_PLUS.test(raw))
  if (segment === undefined) return []
  return [
    `A "+" in a path is a plus, and no space: the app gets "${decode(segment)}". For a space, write %20. encodeComponent(text) does.`,
  ]
}
