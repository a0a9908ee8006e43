import type { Mode } from '../options/types.js'
import { printable } from '../text/encode.js'
import { type Action, CATALOGUE, type Part, type RuleCode } from './catalogue.js'

/**
 * A rule's code, or one of the two findings that adapters add.
 * @example const code: FindingCode = 'unsafe-redirect'
 */
export type FindingCode = RuleCode | 'unsafe-redirect' | 'double-decoding'

/**
 * Why a redirect target was refused.
 * @example if (!result.ok && result.reason === 'off-site') warn()
 */
export type RedirectRefusal =
  'invalid' | 'off-site' | 'scheme' | 'credentials' | 'control-character' | 'ambiguous'

/**
 * One thing that a rule found. Safe to log: it holds no value and no control character.
 * @example
 * // { code: 'null-byte', part: 'query', action: 'reject', index: 6, name: 'q', excerpt: '%00', … }
 * createPolicy().inspect('/s?q=a%00').findings[0]
 */
export interface Finding {
  readonly code: FindingCode
  readonly part: Part | 'location'
  /** What the rule asks for when the policy is enforced. */
  readonly action: Exclude<Action, 'allow'>
  /** Where it stands in the string that was inspected. */
  readonly index: number
  /** The decoded name of the pair, as at most 64 printable ASCII characters. Absent without `=`. */
  readonly name?: string
  /** The offending escapes alone. Empty where no one place is at fault. */
  readonly excerpt: string
  /** How to write it properly. The wording may change. */
  readonly message: string
  /** On `unsafe-redirect`. */
  readonly reason?: RedirectRefusal
  /** On `double-decoding`: `file:line:column`. */
  readonly callSite?: string
}

/**
 * The judgement of a target, a form, a cookie header or a redirect.
 * @example if (verdict.wouldBe === 'reject') console.warn(verdict.code)
 */
export interface Verdict {
  /** What to do now. Always `allow` in report mode. */
  readonly action: Exclude<Action, 'report'>
  /** The action when the policy is enforced. */
  readonly wouldBe: Exclude<Action, 'report'>
  /** The code of the first of the strongest findings, if there is any finding. */
  readonly code: FindingCode | undefined
  /** One for each code, part and name; 32 at most, the deciding one always among them. */
  readonly findings: readonly Finding[]
}

/**
 * The judgement of a request target.
 * @example createPolicy().inspect('/s?q=70%').target // '/s?q=70%25'
 */
export interface TargetVerdict extends Verdict {
  /** As received, unless `action` is `rewrite` or `redirect`. */
  readonly target: string
}

export const NO_FINDINGS: readonly Finding[] = Object.freeze([])

export const ALLOWED: Verdict = Object.freeze({
  action: 'allow',
  wouldBe: 'allow',
  code: undefined,
  findings: NO_FINDINGS,
})

export function createFinding(
  code: RuleCode,
  part: Part,
  action: Finding['action'],
  index: number,
  excerpt: string,
  name?: string,
): Finding {
  const { message } = CATALOGUE[code]
  return name === undefined
    ? { code, part, action, index, excerpt, message }
    : { code, part, action, index, name, excerpt, message }
}

/** A decoded name as a finding gives it. */
export const nameLabel = (name: string): string => printable(name, 64)

/** The verdict that the `deciding` finding leads to. */
export function verdictOf(deciding: Finding, mode: Mode, findings = [deciding]): Verdict {
  const wouldBe = deciding.action === 'report' ? 'allow' : deciding.action
  return { action: mode === 'report' ? 'allow' : wouldBe, wouldBe, code: deciding.code, findings }
}

/** The finding that gave a verdict its code. */
export function decidingOf({ findings, code, wouldBe }: Verdict): Finding | undefined {
  return findings.find(
    (finding) => finding.code === code && (wouldBe === 'allow' || finding.action === wouldBe),
  )
}

/** The same verdict with another action, for a request that a redirect would not help. */
export function withAction<T extends Verdict>(verdict: T, action: 'rewrite' | 'reject'): T {
  const findings = verdict.findings.map((one) =>
    one.action === 'redirect' ? { ...one, action } : one,
  )
  const now = verdict.action === 'allow' ? 'allow' : action
  return { ...verdict, action: now, wouldBe: action, findings }
}
