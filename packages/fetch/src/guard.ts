import { Guard, type GuardOptions, type SafeRedirectOptions } from '@percentguard/core/internal'
import { incomingOf, withTarget } from './request.js'
import { replacementFor, responseOf } from './response.js'

/**
 * The options of `percentGuard`. `onVerdict` gets the `Request`.
 * @example const options: PercentGuardOptions = { guardedPaths: ['/admin'] }
 */
export type PercentGuardOptions = GuardOptions<Request>

export interface FetchGuard {
  /**
   * Gives the response of `next`, or else a 308 or problem JSON. After a rewrite, `next` gets a new
   * `Request`. It may give `undefined`, as a handler on Bun does after a WebSocket upgrade.
   * @example const response = await guard(request, (request) => app.fetch(request))
   */
  <Result extends Response | undefined>(
    request: Request,
    next: (request: Request) => Result | Promise<Result>,
  ): Promise<Result | Response>
  /**
   * Redirects to a target from anywhere if it is relative or allowed, and else to the fallback.
   * @example return guard.safeRedirect(request, new URL(request.url).searchParams.get('next'))
   */
  safeRedirect(request: Request, target: unknown, options?: SafeRedirectOptions): Response
}

/**
 * Makes a guard that judges each request's percent-encoding. Put it round the whole app.
 * @throws {TypeError} for a wrong option.
 * @example const guard = percentGuard({ guardedPaths: ['/admin'] })
 */
export function percentGuard(options?: PercentGuardOptions): FetchGuard {
  const guard = new Guard(options, {
    warn: (message) => console.warn(message),
    log: (_request, line) => console.warn(line),
    environment,
  })

  async function guardRequest<Result extends Response | undefined>(
    request: Request,
    next: (request: Request) => Result | Promise<Result>,
  ): Promise<Result | Response> {
    const { state, refusal, rewrite } = guard.screen(incomingOf(request))
    if (refusal) return responseOf(refusal.answer)
    const passed = rewrite ? withTarget(request, rewrite.target) : request
    state.keepOn(passed)
    const response = await next(passed)
    if (!response || !guard.checksResponses) return response
    return replacementFor(response, state) ?? response
  }

  function safeRedirect(
    request: Request,
    target: unknown,
    options?: SafeRedirectOptions,
  ): Response {
    // Frameworks copy requests, so this one may be new to the guard.
    return responseOf(guard.stateOf(incomingOf(request)).safeRedirect(target, options))
  }

  return Object.assign(guardRequest, { safeRedirect })
}

declare const process: { env: { NODE_ENV?: string } }

function environment(): string | undefined {
  try {
    // Written out in full, because bundlers replace these very words with the value.
    return process.env.NODE_ENV
  } catch {
    // The runtime has no `process`, or does not permit this.
    return undefined
  }
}
