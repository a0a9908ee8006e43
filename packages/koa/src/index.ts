import type { RequestReport } from '@percentguard/node'
import type {} from 'koa'

export * from '@percentguard/core'
export type { RequestReport } from '@percentguard/node'
export { type PercentGuardOptions, percentGuard, percentGuard as default } from './middleware.js'

declare module 'koa' {
  interface ExtendableContext {
    /** The target as received, and what the guard found. */
    percentGuard: RequestReport
  }
}
