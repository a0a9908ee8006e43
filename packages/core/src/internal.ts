// For the other percentguard packages only. Nothing here is stable.
export { type Config, withoutRewrites, withRouteOverride } from './options/compile.js'
export { compileGuardOptions, type GuardConfig } from './options/guard-options.js'
export { policyOf } from './policy/create-policy.js'
export { NO_FINDINGS } from './rules/finding.js'
export { pathEndOf, pathOf } from './syntax/target.js'
export { printable } from './text/encode.js'
export { firstBadEscape } from './text/escapes.js'
