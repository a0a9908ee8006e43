import { extname } from 'node:path'
import { contentDisposition, type DispositionOptions, safeFilename } from '@percentguard/core'
import {
  requireGuarded,
  type SafeRedirectOptions,
  safeRedirectAnswer,
} from '@percentguard/core/internal'
import { defineReport, type NodeGuard } from '@percentguard/node/internal'
import type { Context } from 'koa'
import { send } from './refuse.js'

/** Once for each app: every `ctx` inherits from its context. */
export function extendKoa(ctx: Context, guard: NodeGuard): void {
  if (ctx.safeRedirect === safeRedirect) return
  guard.addHelpers(
    { safeRedirect, safeAttachment },
    (name) => ctx[name],
    (name, helper) => Reflect.set(ctx.app.context, name, helper),
  )
  if (!('percentGuard' in ctx.app.context))
    defineReport(ctx.app.context, (self) => Reflect.get(self, 'req') ?? self)
}

// Not `ctx.redirect`: it normalises the target, and Koa 2 reads `back` as the Referer.
function safeRedirect(this: Context, target: unknown, options?: SafeRedirectOptions): void {
  const guarded = requireGuarded(this.req, 'safeRedirect')
  send(this, safeRedirectAnswer(guarded, target, options, this.status))
}

function safeAttachment(this: Context, name: unknown, options?: DispositionOptions): void {
  const safe = safeFilename(name, options)
  // It sets the `Content-Type`.
  this.attachment(`file${extname(safe)}`)
  this.set('Content-Disposition', contentDisposition(safe, options))
}
