// For the other percentguard packages only. Nothing here is stable.

export { compileGuardOptions, type GuardConfig, type RedirectConfig } from './guard/options.js'
export { type Config, withoutRewrites, withRouteOverride } from './options/compile.js'
export { checkObject, invalid, quote } from './options/shape.js'
export { policyOf } from './policy/create-policy.js'
export { checkAllowList, type Destination } from './redirect/allow-list.js'
export { judgeRedirect } from './redirect/judge.js'
export { decidingOf, NO_FINDINGS, nameLabel } from './rules/finding.js'
export { pathEndOf, pathOf } from './syntax/target.js'
export { forEachValue, type ValueSpan } from './syntax/values.js'
export { decode } from './text/decode.js'
export { printable } from './text/encode.js'
export { firstBadEscape } from './text/escapes.js'
