// What the adapters need.
export type { EnteredLayer } from '../paths/router-evidence.js'
export { splitTarget } from '../syntax/target.js'
export type { DisguiseSearch } from './disguise-search.js'
export { Guard, type Screened } from './guard.js'
export { type Answer, OF_THE_BODY, type Refusal } from './outcome.js'
export type { DecodeListener, IncomingRequest } from './platform.js'
export { RequestState } from './request-state.js'
export { setupError } from './setup-error.js'
export type {
  GuardOptions,
  RequestReport,
  ResponseHelpers,
  RouteOverride,
  SafeRedirectOptions,
} from './types.js'
