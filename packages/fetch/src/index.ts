export * from '@percentguard/core'
export type { SafeRedirectOptions } from '@percentguard/core/internal'
export { type PercentGuardOptions, percentGuard, percentGuard as default } from './guard.js'
