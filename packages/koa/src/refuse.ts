import type { Refusal } from '@percentguard/node/internal'
import type { ExtendableContext } from 'koa'

export function refuse(ctx: ExtendableContext, { answer, error }: Refusal): void {
  if (!answer) throw error
  ctx.status = answer.status
  ctx.set(answer.headers)
  ctx.body = answer.body
}
