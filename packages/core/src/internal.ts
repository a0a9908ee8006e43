// For the other percentguard packages only. Nothing here is stable.

export { isNestedUrl } from './detect/layers.js'
export * from './guard/index.js'
export {
  compileGuardOptions,
  type GuardConfig,
  REDIRECT_CHECKS,
  type RedirectConfig,
} from './guard/options.js'
export {
  type Config,
  DEFAULT_LIMITS,
  MODES,
  PRESET_NAMES,
} from './options/compile.js'
export { withoutRewrites, withRouteOverride } from './options/derive.js'
export { checkObject, invalid, quote } from './options/shape.js'
export { parsePrefix } from './paths/prefix.js'
export { policyOf } from './policy/create-policy.js'
export { checkAllowList } from './redirect/allow-list.js'
export { judgeRedirect } from './redirect/judge.js'
export { actionsOf, CATALOGUE, PARTS } from './rules/catalogue.js'
export { decidingOf, NO_FINDINGS, nameLabel } from './rules/finding.js'
export { parseUrl, splitReference } from './syntax/reference.js'
export { pathEndOf, pathOf } from './syntax/target.js'
export { forEachValue, type ValueSpan } from './syntax/values.js'
export { decode, MAX_DEPTH } from './text/decode.js'
export { escapeAll, printable } from './text/encode.js'
export { firstBadEscape } from './text/escapes.js'
