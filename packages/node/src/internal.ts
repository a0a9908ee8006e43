// What the adapters share. For the percentguard packages only: nothing here is stable.
export { Guard } from './guard.js'
export type {
  GuardOptions,
  RawRequest,
  RequestReport,
  ResponseHelpers,
  SafeRedirectOptions,
} from './options.js'
export { hasForm, screenForm } from './request/form.js'
export type { Policies } from './request/policies.js'
export { type Refusal, requireVisit, visitOf } from './request/visit.js'
export { intercept } from './response/intercept.js'
export { safeLocation } from './response/redirects.js'
export { mountedError, setupError } from './setup-error.js'
