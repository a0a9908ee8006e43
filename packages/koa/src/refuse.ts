import type { Refusal } from '@percentguard/core/internal'
import type { ExtendableContext } from 'koa'

export function refuse(ctx: ExtendableContext, { raise, answer, error }: Refusal): void {
  if (raise) throw error
  ctx.status = answer.status
  ctx.set(answer.headers)
  ctx.body = answer.body
}
