import type { Refusal } from '@percentguard/core/internal'
import type { FastifyReply, HookHandlerDoneFunction } from 'fastify'

export function refuse(
  reply: FastifyReply,
  { raise, answer, error }: Refusal,
  done: HookHandlerDoneFunction,
): void {
  if (raise) done(error)
  else
    reply
      .code(answer.status)
      .headers(answer.headers)
      .send(answer.body || undefined)
}
