import { contentDisposition, type DispositionOptions, safeFilename } from '@percentguard/core'
import { RequestState, type SafeRedirectOptions } from '@percentguard/core/internal'
import type { Response } from 'express'

// Not `res.redirect`: it encodes the target again, and Express 4 reads `back` as the Referer.
export function safeRedirect(
  this: Response,
  target: unknown,
  options?: SafeRedirectOptions,
): Response {
  const location = RequestState.require(this.req, 'safeRedirect').safeLocation(target, options)
  return this.status(options?.status ?? 302)
    .set('Location', location)
    .end()
}

export function safeAttachment(
  this: Response,
  name: string,
  options?: DispositionOptions,
): Response {
  return this.attachment(safeFilename(name)).set(
    'Content-Disposition',
    contentDisposition(name, options),
  )
}
