import { contentDisposition, type DispositionOptions, safeFilename } from '@percentguard/core'
import { RequestState, type SafeRedirectOptions } from '@percentguard/core/internal'
import type { NodeGuard } from '@percentguard/node/internal'
import type { Context } from 'koa'
import { send } from './refuse.js'

/** Once for each app: every `ctx` inherits from its context. */
export function addHelpers(ctx: Context, guard: NodeGuard): void {
  if (ctx.safeRedirect === safeRedirect) return
  guard.addHelpers(
    { safeRedirect, safeAttachment },
    (name) => ctx[name],
    (name, helper) => Reflect.set(ctx.app.context, name, helper),
  )
}

// Not `ctx.redirect`: it normalises the target, and Koa 2 reads `back` as the Referer.
function safeRedirect(this: Context, target: unknown, options?: SafeRedirectOptions): void {
  const state = RequestState.require(this.req, 'safeRedirect')
  send(this, state.safeRedirect(target, options, this.status))
}

function safeAttachment(this: Context, name: string, options?: DispositionOptions): void {
  this.attachment(safeFilename(name, options))
  this.set('Content-Disposition', contentDisposition(name, options))
}
