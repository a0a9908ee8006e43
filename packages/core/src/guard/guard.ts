import type { Placement } from '../decision/incoming.js'
import { Reporter, type VerdictListener } from '../log/reporter.js'
import { withRouteOverride } from '../options/derive.js'
import { compileGuardOptions, type GuardConfig } from '../options/guard-config.js'
import { invalid } from '../options/shape.js'
import type { Adapter, DecoderWatch, RouteWithOverride } from './adapter.js'
import { GuardedRequest } from './guarded-request.js'
import { setupError } from './setup-error.js'
import type { GuardOptions } from './types.js'
import { warningsOf } from './warnings.js'

/** One call of `percentGuard`: its checked options, and its log. */
export class Guard<Request = unknown, Response = unknown> {
  readonly config: GuardConfig
  readonly adapter: Adapter<Request, Response>
  readonly reporter: Reporter
  readonly decoders: DecoderWatch | undefined
  /** Whether the adapter is to show each response to `checkResponse`. */
  readonly checksResponses: boolean
  private readonly guardedPaths: readonly string[] | undefined
  private readonly ofRoutes = new Map<RouteWithOverride['override'], Map<string, GuardConfig>>()

  /** @throws {TypeError} for a wrong option. */
  constructor(options: GuardOptions<never> | undefined, adapter: Adapter<Request, Response>) {
    // A framework hands a request to a `percentGuard` that was installed without being called.
    if ('headers' in Object(options))
      throw setupError(
        'it was given a request in place of options. Call it first, as in app.use(percentGuard()).',
      )
    const config = compileGuardOptions(options)
    if (config.traceDoubleDecoding && !adapter.watchDecoders)
      invalid('traceDoubleDecoding', 'works only in the adapters for Node. Leave it out here.')
    this.adapter = adapter
    this.reporter = new Reporter(options?.onVerdict as VerdictListener | undefined, adapter)
    this.checksResponses = config.redirects.check !== 'off'
    this.decoders = config.traceDoubleDecoding ? adapter.watchDecoders?.() : undefined
    this.guardedPaths = options?.guardedPaths
    this.config = this.warnAbout(config)
  }

  /** Takes a request in. Nothing is judged until the adapter calls `admit` on the result. */
  receive(
    request: Request,
    response: Response,
    received: string,
    target: string,
    placement?: Placement,
  ): GuardedRequest {
    return new GuardedRequest(this, request, response, received, target, placement)
  }

  /** @throws {TypeError} if the route's own `{ rules, mode }` are wrong. */
  configOfRoute({ pattern, override }: RouteWithOverride): GuardConfig {
    const byPattern = this.ofRoutes.get(override) ?? new Map<string, GuardConfig>()
    const config =
      byPattern.get(pattern) ?? this.warnAbout(withRouteOverride(this.config, pattern, override))
    this.ofRoutes.set(override, byPattern.set(pattern, config))
    return config
  }

  private warnAbout(config: GuardConfig): GuardConfig {
    for (const warning of warningsOf(config, this.guardedPaths)) this.reporter.warnOnce(warning)
    return config
  }
}
