import type { Finding, Override, RuleCode } from '@percentguard/core'
import { CATALOGUE, parsePrefix, type ValueSpan } from '@percentguard/core/internal'
import { admitsSpellings, refusesOnlyDisguises, refusesSpellings } from './spelling-rules.js'
import { containsFinding } from './values.js'

/** What one finding needs in order to pass. */
export interface Exception {
  readonly finding: Pick<Finding, 'code' | 'part' | 'action'>
  /** The segments of the prefix. */
  readonly prefix: readonly string[]
  readonly name: string | undefined
  /** Whether it lets other spellings of a path through. */
  readonly admitsSpellings: boolean
}

const MAX_PREFIX_SEGMENTS = 4
/** Spares most segments the full prefix parser. */
const PLAIN_SEGMENT = /^\w[\w.-]*$/
const LOOKS_LIKE_AN_ID = /^\d+$|\d.*\d.*\d|\d[a-z]+\d|\d\d[a-z]|.{24}|.@/i

const ANY_ID = ':id'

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

export function exceptionFor(values: readonly ValueSpan[], finding: Finding): Exception {
  // A finding's own name may be cut short, or escaped.
  const name =
    finding.name === undefined ? undefined : values.find((value) => containsFinding(value, finding))
  return {
    finding,
    prefix: prefixOf(values, finding),
    name: name && (name.name ?? name.decoded),
    admitsSpellings: admitsSpellings(finding, values),
  }
}

/** Whether it is unsafe on any site. A prefix of nothing but `:id` covers the whole site too. */
export const reopensBypass = ({ finding, prefix, admitsSpellings }: Exception): boolean =>
  admitsSpellings &&
  (refusesOnlyDisguises(finding.code) || prefix.every((segment) => segment === ANY_ID))

/** The overrides for some exceptions: one for each prefix and name. */
export function overridesFor(exceptions: Iterable<Exception>): Override[] {
  const overrides = new Map<
    string,
    { prefix?: string; names?: string[]; rules: Record<string, Record<string, string>> }
  >()
  for (const { finding, prefix, name } of exceptions) {
    const { code, part, action } = finding
    const key = JSON.stringify([prefix, name])
    const override = overrides.get(key) ?? {
      ...(prefix.length > 0 && { prefix: `/${prefix.join('/')}` }),
      ...(name !== undefined && { names: [name] }),
      rules: {},
    }
    // Left as it is, a stray `%` in a query is read differently by each parser.
    const repairs = action === 'reject' && part === 'query' && code === 'malformed-escape'
    override.rules[part] = { ...override.rules[part], [code]: repairs ? 'rewrite' : 'allow' }
    overrides.set(key, override)
  }
  return [...overrides.values()]
}

/** No override can turn off a rule that ends the scan. */
export const canBeOverridden = ({ code }: Finding): boolean =>
  CATALOGUE[code as RuleCode].kind !== 'stop'

/** What to know before pasting some overrides. */
export function cautionsFor(overrides: readonly Override[]): string[] {
  const everywhere = overrides.some(({ prefix, names }) => !prefix && !names)
  const undecodable = overrides.some(
    ({ rules }) => rules?.path?.['malformed-escape'] ?? rules?.path?.['invalid-utf8'],
  )
  const spellings = overrides.some(({ rules }) =>
    Object.keys(rules?.path ?? {}).some(refusesSpellings),
  )
  return [
    ...(spellings
      ? [
          'An override for a path rule admits other spellings of every path under its prefix. If a check guards a longer prefix there, list that one in guardedPaths.',
        ]
      : []),
    ...(everywhere
      ? [
          'An override without "prefix" or "names" covers the whole site. Keep it only if you must, and list your guardedPaths.',
        ]
      : []),
    ...(undecodable
      ? [
          'Fastify, Express route parameters and static servers refuse a bad escape in a path by themselves.',
        ]
      : []),
  ]
}
