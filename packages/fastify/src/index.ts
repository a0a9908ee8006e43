import type { RequestReport, ResponseHelpers, RouteOverride } from '@percentguard/core/internal'
import type {} from 'fastify'

export * from '@percentguard/core'
export type { RequestReport, SafeRedirectOptions } from '@percentguard/core/internal'
export { type PercentGuardOptions, percentGuard, percentGuard as default } from './plugin.js'
export type { RouteOverride }

declare module 'fastify' {
  interface FastifyRequest {
    /** The target as received, and what the guard found. */
    percentGuard: RequestReport
  }
  interface FastifyReply extends ResponseHelpers<FastifyReply> {}
  interface FastifyContextConfig {
    /** Other rules, or another mode, for this route. */
    percentGuard?: RouteOverride
  }
}
