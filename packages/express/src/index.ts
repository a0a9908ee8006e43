import type { RequestReport, ResponseHelpers } from '@percentguard/core/internal'
import type { Response } from 'express'

export * from '@percentguard/core'
export type { RequestReport, SafeRedirectOptions } from '@percentguard/core/internal'
export { verifyForm } from './form.js'
export { type PercentGuardOptions, percentGuard, percentGuard as default } from './middleware.js'

// Not `import { Response as … }`: the bundler would drop that name, and `Response` is shadowed below.
type ExpressResponse = Response

declare global {
  namespace Express {
    interface Request {
      /** The target as received, and what the guard found. */
      percentGuard: RequestReport
    }
    interface Response extends ResponseHelpers<ExpressResponse> {}
  }
}
