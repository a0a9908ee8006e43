// What the adapters need.
export { invalid } from '../options/shape.js'
export { type ListedRoute, matchPattern, routerOfList } from '../paths/pattern.js'
export { plainSpelling } from '../paths/plain.js'
export { type Match, type Role, type Router, readRoute, rolesByValues } from '../paths/routes.js'
export { isClean } from '../policy/inspect-target.js'
export { splitPath } from '../syntax/segments.js'
export { pathOf, splitTarget } from '../syntax/target.js'
export { decode } from '../text/decode.js'
export type { Adapter, DecodeListener } from './adapter.js'
export { failSetup, isFormType, screenForm } from './forms.js'
export { Guard } from './guard.js'
export { isPlainTarget, judgeSpelling, refuseDisguise } from './judge-spelling.js'
export { inspectUnrouted, type Placement } from './judge-target.js'
export { type Answer, OF_THE_BODY, type Outcome, type Refusal, type Rewrite } from './outcome.js'
export { checkResponse, safeRedirectAnswer } from './redirects.js'
export {
  keepScreening,
  reportOf,
  requireScreening,
  type Screening,
  screeningOf,
  startScreening,
} from './screening.js'
export { setupError } from './setup-error.js'
export { runTraced } from './trace.js'
export type {
  GuardOptions,
  RequestReport,
  ResponseHelpers,
  RouteOverride,
  SafeRedirectOptions,
} from './types.js'
