import { checkBy } from './mistake.js'
import { respell } from './respell.js'

const ADDRESS = /^[\w.-]+\+[\w.+-]*(?:@|%40)[\w.-]+$/
/** Only the first `+` is meant. Later ones are the spaces between groups of digits. */
const PHONE = /^\+(?=[1-9](?:(?:[ +().-]|%2[089])*\d){6,14}$)/
/** The `+` of `10:00+02:00`, with or without a date before it, and of `GMT+2`. */
const TIME_ZONE =
  /^((?:\d{4}-\d\d-\d\d(?:[T +]|%20))?\d\d(?:(?::|%3A)\d\d){1,2}(?:\.\d+)?|GMT|UTC)\+(?=(?:0?\d|1[0-4])(?:(?::|%3A)?(?:00|30|45))?$)/i

const inQuery = (spell: (raw: string) => string) => (url: string) =>
  respell(url, ({ raw, part }) => (part === 'query' ? spell(raw) : raw))

export const plusInAddress = checkBy(
  'plus-in-address',
  'The "+" in what looks like an e-mail address will be read as a space. Write it as %2B: buildQuery({ email }) does.',
  inQuery((raw) => (ADDRESS.test(raw) ? raw.replaceAll('+', '%2B') : raw)),
)

export const plusInValue = checkBy(
  'plus-in-value',
  'The "+" in what looks like a phone number or a time zone will be read as a space. Write it as %2B: buildQuery does.',
  inQuery((raw) => raw.replace(PHONE, '%2B').replace(TIME_ZONE, '$1%2B')),
)
