// What the adapters share. For the percentguard packages only: nothing here is stable.
export { Guard } from './guard.js'
export type { RawRequest } from './options.js'
export type { Policies } from './request/policies.js'
export type { Refusal } from './request/visit.js'
export { safeLocation } from './response/redirects.js'
export { mountedError, setupError } from './setup-error.js'
