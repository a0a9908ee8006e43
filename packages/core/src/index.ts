export type { Mode, Override, PolicyOptions, Rules } from './options/types.js'
export { createPolicy, type Policy } from './policy/create-policy.js'
export { canonicalize } from './repair/canonicalize.js'
export { type Action, type Part, type RuleCode, ruleCodes } from './rules/catalogue.js'
export { PercentGuardError } from './rules/error.js'
export type {
  Finding,
  FindingCode,
  RedirectRefusal,
  TargetVerdict,
  Verdict,
} from './rules/finding.js'
export type { PresetName } from './rules/presets.js'
