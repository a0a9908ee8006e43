import { contentDisposition, type DispositionOptions, safeFilename } from '@percentguard/core'
import { RequestState, type SafeRedirectOptions } from '@percentguard/core/internal'
import type { Context } from 'koa'

/** As in `ctx.redirect`, one of these that is already set stays. */
const REDIRECT_STATUSES = [300, 301, 302, 303, 305, 307, 308]

// Not `ctx.redirect`: it normalises the target, and Koa 2 reads `back` as the Referer.
export function safeRedirect(this: Context, target: unknown, options?: SafeRedirectOptions): void {
  this.set('Location', RequestState.require(this.req, 'safeRedirect').safeLocation(target, options))
  this.status = options?.status ?? (REDIRECT_STATUSES.includes(this.status) ? this.status : 302)
  this.body = ''
}

export function safeAttachment(this: Context, name: string, options?: DispositionOptions): void {
  this.attachment(safeFilename(name))
  this.set('Content-Disposition', contentDisposition(name, options))
}
