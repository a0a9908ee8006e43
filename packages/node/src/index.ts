import type { RequestReport } from '@percentguard/core/internal'

export * from '@percentguard/core'
export { type GuardOptions, guardServer, guardUpgrades } from './server/guard-server.js'
export type { RequestReport }

declare module 'http' {
  interface IncomingMessage {
    /** Behind `guardServer`: the target as received, and what the guard found. */
    percentGuard: RequestReport
  }
}

declare module 'http2' {
  interface Http2ServerRequest {
    /** Behind `guardServer`: the target as received, and what the guard found. */
    percentGuard: RequestReport
  }
}
