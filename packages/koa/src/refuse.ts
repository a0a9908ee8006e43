import type { Answer, Refusal } from '@percentguard/core/internal'
import { keepingVary } from '@percentguard/node/internal'
import type { ExtendableContext } from 'koa'

export function refuse(ctx: ExtendableContext, refusal: Refusal): void {
  if (refusal.raise) throw refusal.error
  if (!refusal.answered) send(ctx, refusal.answer)
}

export function send(ctx: ExtendableContext, answer: Answer): void {
  ctx.status = answer.status
  ctx.set(keepingVary(answer, ctx.res.getHeader('vary')))
  ctx.body = answer.body
}
