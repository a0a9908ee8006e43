import type { RequestReport } from '@percentguard/node'

export * from '@percentguard/core'
export type { RequestReport } from '@percentguard/node'
export { type PercentGuardOptions, percentGuard, percentGuard as default } from './middleware.js'

declare global {
  namespace Express {
    interface Request {
      /** The target as received, and what the guard found. */
      percentGuard: RequestReport
    }
  }
}
