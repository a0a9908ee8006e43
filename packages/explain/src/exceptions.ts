import type { Finding, Override, RuleCode } from '@percentguard/core'
import {
  type Advice,
  CATALOGUE,
  cautionFor,
  parsePrefix,
  splitPath,
  type ValueSpan,
} from '@percentguard/core/internal'
import { containsFinding } from './values.js'

/** What one finding needs in order to pass. */
export interface Exception {
  readonly finding: Pick<Finding, 'code' | 'part'>
  /** The action that the override gives the rule. */
  readonly action: NonNullable<Advice['override']>['action']
  /** The segments of the prefix. */
  readonly prefix: readonly string[]
  readonly name: string | undefined
}

/** Rules that refuse nothing but disguises, however narrow the prefix. */
const DISGUISES = ['disguised-path', 'dot-segment', 'hidden-traversal', 'too-deep']
/** Rules that refuse spellings of a path, among them honest ones such as `/bucket/a//b`. */
const SPELLINGS = [
  'double-encoding',
  'empty-segment',
  'encoded-alphanumeric',
  'illegal-character',
  'noncanonical-escape',
]

const MAX_PREFIX_SEGMENTS = 4
/** Spares most segments the full prefix parser. */
const PLAIN_SEGMENT = /^\w[\w.-]*$/
const LOOKS_LIKE_AN_ID = /^\d+$|\d.*\d.*\d|\d[a-z]+\d|\d\d[a-z]|.{24}|.@/i

export const ANY_ID = ':id'

/** Whether a decoded segment seems to name a record, and not a route. */
export const looksLikeAnId = (segment: string): boolean =>
  LOOKS_LIKE_AN_ID.test(segment.slice(0, 24))

/** How a prefix spells a segment, raw or decoded. `undefined` if no prefix can hold it. */
export const spellingInPrefix = (segment: string): string | undefined =>
  PLAIN_SEGMENT.test(segment)
    ? segment
    : parsePrefix(`/${segment.replaceAll(' ', '%20')}`)?.[0]?.spelling

/** The plain segments before the finding. One that names a record and not a route is `:id`. */
export function prefixOf(values: readonly ValueSpan[], finding: Finding): string[] {
  const prefix: string[] = []
  for (const value of values.slice(0, MAX_PREFIX_SEGMENTS)) {
    if (value.part !== 'path' || value.index + value.raw.length >= finding.index) break
    if (looksLikeAnId(value.decoded)) prefix.push(ANY_ID)
    else if (spellingInPrefix(value.raw) === value.raw) prefix.push(value.raw)
    else break
  }
  return prefix
}

function exceptionFor(values: readonly ValueSpan[], finding: Finding): Exception {
  // A finding's own name may be cut short, or escaped.
  const name =
    finding.name === undefined ? undefined : values.find((value) => containsFinding(value, finding))
  const { code, part, action } = finding
  // Left as it is, a stray `%` in a query is read differently by each parser.
  const repairs = action === 'reject' && part === 'query' && code === 'malformed-escape'
  return {
    finding: { code, part },
    action: repairs ? 'rewrite' : 'allow',
    prefix: prefixOf(values, finding),
    name: name && (name.name ?? name.decoded),
  }
}

/** For the override that the guard's own log gives, such as the one for `POST /wallet//auth`. */
export const exceptionOf = ({
  prefix,
  code,
  action,
}: NonNullable<Advice['override']>): Exception => ({
  finding: { code: code as RuleCode, part: 'path' },
  action,
  prefix: splitPath(prefix),
  name: undefined,
})

/** Some honest clients send `my%2Dorg`. None escapes a letter or a digit, as in `%61dmin`. */
export const escapesALetter = (findings: readonly Finding[]): boolean =>
  findings.some(({ code }) => code === 'encoded-alphanumeric')

export const admitsSpellings = ({ finding: { code, part } }: Exception): boolean =>
  part === 'path' && SPELLINGS.includes(code)

/** Other spellings are never allowed for the whole site, which a prefix of only `:id` covers too. */
export const isSafe = (exception: Exception): boolean =>
  !(exception.finding.part === 'path' && DISGUISES.includes(exception.finding.code)) &&
  !(admitsSpellings(exception) && exception.prefix.every((segment) => segment === ANY_ID))

/**
 * What these findings need in order to pass, unless one of them must stay. Other spellings of a path
 * are allowed only where the guard `checksSpelling` after the rules. An encoded slash needs no
 * exception, because an entry of `allowEncodedSlashes` allows it.
 */
export function exceptionsFor(
  findings: readonly Finding[],
  values: readonly ValueSpan[],
  checksSpelling: boolean,
): Exception[] | undefined {
  // No override can turn off a rule that ends the scan.
  if (findings.some(({ code }) => CATALOGUE[code as RuleCode].kind === 'stop')) return undefined
  const exceptions = findings
    .filter(({ code }) => code !== 'encoded-separator')
    .map((finding) => exceptionFor(values, finding))
  const canBeMade = (one: Exception) => isSafe(one) && (checksSpelling || !admitsSpellings(one))
  return exceptions.every(canBeMade) ? exceptions : undefined
}

/** The overrides for some exceptions: one for each prefix and name. */
export function overridesFor(exceptions: Iterable<Exception>): Override[] {
  const overrides = new Map<
    string,
    { prefix?: string; names?: string[]; rules: Record<string, Record<string, string>> }
  >()
  for (const { finding, action, prefix, name } of exceptions) {
    const { code, part } = finding
    const key = JSON.stringify([prefix, name])
    const override = overrides.get(key) ?? {
      ...(prefix.length > 0 && { prefix: `/${prefix.join('/')}` }),
      ...(name !== undefined && { names: [name] }),
      rules: {},
    }
    override.rules[part] = { ...override.rules[part], [code]: action }
    overrides.set(key, override)
  }
  return [...overrides.values()]
}

/** What to know before pasting some overrides and entries. */
export function cautionsFor(overrides: readonly Override[], entries: readonly string[]): string[] {
  const allows = (code: RuleCode) => overrides.some(({ rules }) => code in (rules?.path ?? {}))
  return [
    ...new Set(entries.map(cautionFor)),
    overrides.some(({ prefix, names }) => !prefix && !names) &&
      'An override without "prefix" or "names" covers the whole site. Keep it only if you must.',
    overrides.some(({ rules }) => rules?.path?.['empty-segment'] === 'rewrite') &&
      "With 'empty-segment': 'rewrite', the app sees the path with one slash, which may be another object. A login in a proxy before the app must then merge slashes too.",
    allows('illegal-character') &&
      'An override for illegal-character admits a raw # and raw letters such as é, which can hide a check below its prefix. List any such check in guardedPaths.',
    (allows('malformed-escape') || allows('invalid-utf8')) &&
      'Fastify, Express route parameters and static servers refuse a bad escape in a path by themselves.',
  ].filter((caution) => caution !== false)
}
