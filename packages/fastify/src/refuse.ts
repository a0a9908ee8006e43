import type { Refusal } from '@percentguard/node/internal'
import type { FastifyReply, HookHandlerDoneFunction } from 'fastify'

export function refuse(
  reply: FastifyReply,
  { answer, error }: Refusal,
  done: HookHandlerDoneFunction,
): void {
  if (answer)
    reply
      .code(answer.status)
      .headers(answer.headers)
      .send(answer.body || undefined)
  else done(error)
}
