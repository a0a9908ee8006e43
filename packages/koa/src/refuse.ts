import type { Refusal } from '@percentguard/node/internal'
import type { ExtendableContext } from 'koa'

export function refuse(ctx: ExtendableContext, refusal: Refusal): void {
  if (refusal instanceof Error) throw refusal
  ctx.status = refusal.status
  ctx.set(refusal.headers)
  ctx.body = refusal.body
}
