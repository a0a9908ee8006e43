import type { Override } from '../options/types.js'
import { parsePrefix } from '../paths/prefix.js'
import { CATALOGUE, type RuleCode } from '../rules/catalogue.js'
import type { Finding } from '../rules/finding.js'
import type { ValueSpan } from '../syntax/values.js'
import { containsFinding } from './values.js'

/** What one finding needs in order to pass. */
export interface Exception {
  readonly finding: Pick<Finding, 'code' | 'part' | 'action'>
  /** The segments of the prefix. */
  readonly prefix: readonly string[]
  readonly name: string | undefined
}

const MAX_PREFIX_SEGMENTS = 4
/** Spares most segments the full prefix parser. */
const PLAIN_SEGMENT = /^\w[\w.-]*$/
const LOOKS_LIKE_AN_ID = /^\d+$|\d.*\d.*\d|\d[a-z]+\d|\d\d[a-z]|.{24}|.@/i

/** The plain segments before the finding. One that names a record and not a route is `:id`. */
export function prefixOf(values: readonly ValueSpan[], finding: Finding): string[] {
  const prefix: string[] = []
  for (const value of values.slice(0, MAX_PREFIX_SEGMENTS)) {
    if (value.part !== 'path' || value.index + value.raw.length >= finding.index) break
    if (LOOKS_LIKE_AN_ID.test(value.decoded.slice(0, 24))) prefix.push(':id')
    else if (
      PLAIN_SEGMENT.test(value.raw) ||
      parsePrefix(`/${value.raw}`)?.[0]?.spelling === value.raw
    )
      prefix.push(value.raw)
    else break
  }
  return prefix
}

export function exceptionFor(values: readonly ValueSpan[], finding: Finding): Exception {
  // A finding's own name may be cut short, or escaped.
  const name =
    finding.name === undefined ? undefined : values.find((value) => containsFinding(value, finding))
  return { finding, prefix: prefixOf(values, finding), name: name && (name.name ?? name.decoded) }
}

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
  return [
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
