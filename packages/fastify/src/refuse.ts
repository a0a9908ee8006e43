import type { Refusal } from '@percentguard/node/internal'
import type { FastifyReply, HookHandlerDoneFunction } from 'fastify'

export function refuse(reply: FastifyReply, refusal: Refusal, done: HookHandlerDoneFunction): void {
  if (refusal instanceof Error) done(refusal)
  else
    reply
      .code(refusal.status)
      .headers(refusal.headers)
      .send(refusal.body || undefined)
}
