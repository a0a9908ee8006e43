import type { GuardOptions, ListedRoute, SafeRedirectOptions } from '@percentguard/core/internal'
import { Guard, routesOfList, safeRedirectAnswer } from '@percentguard/core/internal'
import { targetsInProxy } from './next.js'
import { canBeCopied, isUpgrade, targetOf, withTarget } from './request.js'
import { replacementFor, responseOf } from './response.js'

/**
 * The options of `percentGuard`. `onVerdict` gets the `Request`.
 * @example const options: PercentGuardOptions = { routes: app.routes }
 */
export interface PercentGuardOptions extends GuardOptions<Request> {
  /**
   * The app's routes, whose named parameters may hold an encoded slash. The list is read when a
   * request needs it, so a route that is added later counts.
   */
  readonly routes?: readonly ListedRoute[]
}

export interface FetchGuard {
  /**
   * Gives the response of `next`, or else the guard's refusal or a 308. After a rewrite, `next` gets a
   * request with the repaired URL. It may give `undefined`, as on Bun after a WebSocket upgrade.
   * @example const response = await guard(request, (request) => app.fetch(request))
   */
  <Result extends Response | undefined, R extends Request = Request>(
    request: R,
    next: (request: R) => Result | Promise<Result>,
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
 * @example const guard = percentGuard({ routes: app.routes })
 */
export function percentGuard(options?: PercentGuardOptions): FetchGuard {
  const guard = new Guard<Request>(options, {
    rawRequestOf: (request) => request,
    method: (request) => request.method,
    cookie: (request) => request.headers.get('cookie') ?? undefined,
    header: ({ headers, url }, name) =>
      headers.get(name) ?? (name === 'host' ? new URL(url).host : undefined),
    isUpgrade,
    routes: () => routesOfList(options?.routes ?? []),
    warn: (message) => console.warn(message),
    log: (_request, line) => console.warn(line),
    environment,
  })

  async function guardRequest<Result extends Response | undefined, R extends Request>(
    request: R,
    next: (request: R) => Result | Promise<Result>,
  ): Promise<Result | Response> {
    const sent = targetOf(request)
    const { received = sent, target = sent } = targetsInProxy(request) ?? {}
    // A rewrite needs a new `Request`. Without one it becomes a redirect, as it does after routing.
    const canRewrite = () => canBeCopied(request)
    const placement = { canRewrite, canChangeSpelling: canRewrite }
    const guarded = guard.receive(request, undefined, received, target, placement)
    const { refusal, rewrite } = guarded.admit()
    if (refusal) return responseOf(refusal.answer, request)
    const passed = rewrite ? withTarget(request, rewrite.received) : request
    if (rewrite) guarded.keepOn(passed)
    if (!guard.checksResponses) return next(passed)
    const response = await next(passed)
    return (response && replacementFor(response, passed)) ?? response
  }

  const safeRedirect: FetchGuard['safeRedirect'] = (request, target, options) => {
    // Frameworks copy requests, so this one may be new to the guard.
    const received = targetOf(request)
    guard.receive(request, undefined, received, received)
    return responseOf(safeRedirectAnswer(request, target, options), request)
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
