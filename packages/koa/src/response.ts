import { extname } from 'node:path'
import { contentDisposition, safeFilename } from '@percentguard/core'
import { type ResponseHelpers, safeRedirectAnswer } from '@percentguard/core/internal'
import { defineReport, type NodeGuard } from '@percentguard/node/internal'
import type { Context } from 'koa'
import { send } from './refuse.js'

const helpers: ResponseHelpers<void> & ThisType<Context> = {
  // Not `ctx.redirect`: it normalises the target, and Koa 2 reads `back` as the Referer.
  safeRedirect(target, options) {
    send(this, safeRedirectAnswer(this.req, target, options, this.status))
  },

  safeAttachment(name, options) {
    const safe = safeFilename(name, options)
    // It sets the `Content-Type`.
    this.attachment(`file${extname(safe)}`)
    this.set('Content-Disposition', contentDisposition(safe, options))
  },
}

/** Once for each app: every `ctx` inherits from its context. */
export function extendKoa(ctx: Context, guard: NodeGuard): void {
  if (ctx.safeRedirect === helpers.safeRedirect) return
  guard.addHelpers(
    helpers,
    (name) => ctx[name],
    (name, helper) => Reflect.set(ctx.app.context, name, helper),
  )
  if (!('percentGuard' in ctx.app.context))
    defineReport(ctx.app.context, (self) => Reflect.get(self, 'req') ?? self)
}
