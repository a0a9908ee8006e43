import type { Answer, Refusal } from '@percentguard/core/internal'
import type { ExtendableContext } from 'koa'

export function refuse(ctx: ExtendableContext, refusal: Refusal): void {
  if (refusal.raise) throw refusal.error
  if (!refusal.answered) send(ctx, refusal.answer)
}

export function send(ctx: ExtendableContext, { status, headers, body }: Answer): void {
  ctx.status = status
  ctx.set(headers)
  ctx.body = body
}
