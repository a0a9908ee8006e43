import type { RequestReport } from './options.js'

export * from '@percentguard/core'
export type { GuardOptions, RequestReport } from './options.js'
export { guardServer } from './server/guard-server.js'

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
