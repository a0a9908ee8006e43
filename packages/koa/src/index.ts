import type { RequestReport, ResponseHelpers } from '@percentguard/core/internal'
import type {} from 'koa'

export * from '@percentguard/core'
export type { RequestReport, SafeRedirectOptions } from '@percentguard/core/internal'
export { checkForm } from './form.js'
export { type PercentGuardOptions, percentGuard, percentGuard as default } from './middleware.js'

declare module 'koa' {
  interface ExtendableContext extends ResponseHelpers<void> {
    /** The target as received, and what the guard found. */
    percentGuard: RequestReport
  }
}
