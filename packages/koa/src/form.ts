import {
  failSetup,
  isFormType,
  refuseForm,
  requireGuarded,
  setupError,
} from '@percentguard/core/internal'
import type { Middleware, Request } from 'koa'
import { refuse } from './refuse.js'

/**
 * Middleware that judges urlencoded bodies under the policy of the request's guard. Install it after
 * a body parser that keeps the raw body: `@koa/bodyparser`, or `koa-body` with `includeUnparsed`.
 * @example app.use(percentGuard()).use(bodyParser()).use(checkForm())
 */
export function checkForm(...mistake: []): Middleware {
  if (mistake.length > 0)
    throw setupError(
      'checkForm() takes no arguments, and gives the middleware: app.use(checkForm()).',
    )
  return function checkFormMiddleware(ctx, next) {
    const { req } = ctx
    const guarded = requireGuarded(req, 'checkForm()')
    if (!isFormType(req.headers['content-type'])) return next()
    const { body, rawBody: kept } = ctx.request as { body?: unknown; rawBody?: unknown }
    // koa-body 6 keeps it on the parsed body.
    const rawBody: unknown = kept ?? Object(body)[Symbol.for('unparsedBody')]
    if (typeof rawBody === 'string' || rawBody instanceof Uint8Array) {
      const refusal = refuseForm(guarded, rawBody)
      if (refusal) return refuse(ctx, refusal)
    } else if (body === undefined) {
      // The parser has passed this request by, as it does a GET, or is yet to come. Only its
      // assignment tells which.
      Object.defineProperty(ctx.request, 'body', { configurable: true, set: assignBody })
    } else if (req.readableDidRead) {
      failSetup(
        guarded,
        'checkForm() needs a body parser that keeps the raw body, such as @koa/bodyparser. With koa-body, set includeUnparsed: true.',
      )
    }
    return next()
  }
}

function assignBody(this: Request, value: unknown): void {
  if (this.req.readableDidRead) {
    failSetup(
      requireGuarded(this.req, 'checkForm()'),
      'checkForm() ran before the body parser. Install it after: app.use(bodyParser()).use(checkForm()).',
    )
  }
  Object.defineProperty(this, 'body', {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  })
}
