// For the other percentguard packages only. Nothing here is stable.

export { failSetup, isFormType, refuseForm } from './checks/forms.js'
export { checkResponse, safeRedirectAnswer } from './checks/redirects.js'
export { decodeAll, decoderFor, decoderOf } from './codec/charset.js'
export { applyRules } from './decision/apply-rules.js'
export { decide, needsNoLaterStep } from './decision/decide.js'
export type { Incoming, Targets } from './decision/incoming.js'
export { isNestedUrl } from './detect/layers.js'
export type { Adapter, DecodeListener, Placement } from './guard/adapter.js'
export { Guard } from './guard/guard.js'
export {
  type GuardedRequest,
  guardedRequestOf,
  reportOf,
  requireGuarded,
} from './guard/guarded-request.js'
export { type Answer, OF_THE_BODY, type Outcome, type Refusal } from './guard/outcome.js'
export { setupError } from './guard/setup-error.js'
export type {
  GuardOptions,
  RequestReport,
  ResponseHelpers,
  RouteOverride,
  SafeRedirectOptions,
} from './guard/types.js'
export { type Advice, adviceFor } from './log/advice.js'
export { adviceInWords } from './log/log-line.js'
export { DEFAULT_LIMITS, MODES, PRESET_NAMES } from './options/compile.js'
export { compileGuardOptions, type GuardConfig, REDIRECT_CHECKS } from './options/guard-config.js'
export { invalid } from './options/shape.js'
export { cautionFor, entryFor } from './paths/entry.js'
export { mayDifferInCase } from './paths/fixed-text.js'
export * from './paths/outline.js'
export { type Pattern, patternOf } from './paths/pattern.js'
export { isPlain, oddnessOf, plainEscapes, plainSpelling } from './paths/plain.js'
export { isLiterallyUnder, isUnder, type Prefix, parsePrefix } from './paths/prefix.js'
export { ANYWHERE, readPath } from './paths/readings.js'
export { type ListedRoute, routesOfList } from './paths/route-list.js'
export * from './paths/routes.js'
export { isClean } from './policy/inspect-target.js'
export { Scope } from './policy/scope.js'
export { actionsOf, CATALOGUE, PARTS, ruleOf, statusOf } from './rules/catalogue.js'
export { parseUrl, splitReference } from './syntax/reference.js'
export { firstSegments, splitPath } from './syntax/segments.js'
export { pathOf, splitTarget, withSameChange } from './syntax/target.js'
export { forEachValue, type ValueSpan } from './syntax/values.js'
export { bytesOf } from './text/bytes.js'
export { decode, layersOf, MAX_DEPTH, sourceOffset } from './text/decode.js'
export { escapeAll, printable, upperHex } from './text/encode.js'
export { firstBadEscape } from './text/escapes.js'
