import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2'
import type { Finding, PolicyOptions, Verdict } from '@percentguard/core'

export type RawRequest = IncomingMessage | Http2ServerRequest
export type RawResponse = ServerResponse | Http2ServerResponse

/**
 * The options of every adapter: the policy's, and these.
 * @example const options: GuardOptions = { guardedPaths: ['/admin'], respond: true }
 */
export interface GuardOptions<Request = RawRequest> extends PolicyOptions {
  /**
   * The prefix that a proxy strips. It is put before each repair's `Location` and the default
   * redirect fallback. Write `guardedPaths` and overrides without it.
   * @default ''
   */
  readonly basePath?: string
  /**
   * Answer a rejection as RFC 9457 JSON with its `code`, without the framework's error path.
   * @default false
   */
  readonly respond?: boolean
  /**
   * Called once for each target, form, cookie header or redirect that has findings. A throw or a
   * rejected promise never changes the response. Without it, report mode logs.
   * @example onVerdict: ({ code, wouldBe }) => counter.inc({ code, wouldBe })
   */
  readonly onVerdict?: (
    verdict: Verdict & { readonly target?: string },
    request: Request,
  ) => unknown
}

/**
 * What the guard knows of a request.
 * @example verifySignature(req.percentGuard.received)
 */
export interface RequestReport {
  /** The target byte for byte, before any rewrite. */
  readonly received: string
  /** All findings so far: the target's, then those of cookies, the form and redirects. */
  readonly findings: readonly Finding[]
}
