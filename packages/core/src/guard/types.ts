import type { DispositionOptions } from '../filename/header.js'
import type { Override, PolicyOptions } from '../options/types.js'
import type { RedirectOptions } from '../redirect/check.js'
import type { Finding, Verdict } from '../rules/finding.js'

/**
 * The options of every adapter: the policy's, and these.
 * @example const options: GuardOptions = { mode: 'report' }
 */
export interface GuardOptions<Request> extends PolicyOptions {
  /**
   * Where a path may hold an encoded slash that no route takes, as before a proxy or a single-page
   * app. A `:name` takes one segment, and a final `*` all the rest, doubled slashes too.
   * @example allowEncodedSlashes: ['/api/projects/:id', '/bucket/*']
   */
  readonly allowEncodedSlashes?: readonly string[] | undefined
  /**
   * The prefix that a proxy strips. It is put before each repair's `Location` and the default
   * redirect fallback. Write `guardedPaths` and overrides without it.
   * @default ''
   */
  readonly basePath?: string | undefined
  /**
   * The guard answers a refusal itself, with a small page or RFC 9457 JSON. With `false`, the
   * framework's error handler gets a `PercentGuardError`.
   * @default true
   */
  readonly respond?: boolean | undefined
  /**
   * Refuse a spelling such as `/admin%2Fs.txt`, unless a route or `allowEncodedSlashes`
   * takes it as a value. `false` leaves `guardedPaths` in force.
   * @default true
   */
  readonly findDisguises?: boolean | undefined
  /** Where `safeRedirect` may lead, and whether all other redirects are checked too. */
  readonly redirects?: RedirectOptions & {
    /** Where a refused redirect goes instead. @default basePath + '/' */
    readonly fallback?: string | undefined
    /** Also check the `Location` of every other 3xx. `enforce` sends the fallback. @default 'off' */
    readonly check?: 'off' | 'report' | 'enforce' | undefined
    /**
     * Puts `basePath` before a target that begins with `/` and is not under it: in `safeRedirect`,
     * and with `check: 'enforce'` in every redirect.
     * @default false
     */
    readonly addBasePath?: boolean | undefined
  }
  /**
   * For development and tests: finds where the app decodes a request's value a second time, as the
   * finding `double-decoding`. It wraps the global decoders; when off, nothing global is touched.
   * @default false
   */
  readonly traceDoubleDecoding?: boolean | undefined
  /**
   * Called once for each target, odd segment, form, cookie header or redirect that has findings. It gets
   * a copy of the verdict, and a throw in it changes nothing. If it sends a response before it
   * returns, the request ends there. Without it, the guard logs.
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

/**
 * The options of one `safeRedirect` call.
 * @example res.safeRedirect(req.query.next, { status: 303, fallback: '/account' })
 */
export interface SafeRedirectOptions {
  /** @default 302; on Koa and Fastify, a redirect's status that was set before */
  readonly status?: number | undefined
  /** In place of `redirects.fallback`. It is checked like the target. */
  readonly fallback?: string | undefined
  /** In place of `redirects.allow`, so it can narrow that list as well as add to it. */
  readonly allow?: readonly string[] | undefined
}

/**
 * What the adapters add to Express's `res`, Koa's `ctx` and Fastify's `reply`.
 * @example const goHome = (res: ResponseHelpers<unknown>) => res.safeRedirect('/')
 */
export interface ResponseHelpers<Self> {
  /**
   * Redirects to a target from anywhere if it is relative or allowed, and else to the fallback.
   * @example res.safeRedirect(req.query.next)
   */
  safeRedirect(target: unknown, options?: SafeRedirectOptions): Self
  /**
   * Sets `Content-Disposition` for a download under any name.
   * @example res.safeAttachment('月报.pdf').send(bytes)
   */
  safeAttachment(name?: unknown, options?: DispositionOptions): Self
}

/**
 * A route's own rules or mode.
 * @example app.get('/pkg/:name', { config: { percentGuard: { mode: 'report' } } }, handler)
 */
export type RouteOverride = Pick<Override, 'rules' | 'mode'>
