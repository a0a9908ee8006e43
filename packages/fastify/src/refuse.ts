import type { Answer, Refusal } from '@percentguard/core/internal'
import { keepingVary } from '@percentguard/node/internal'
import type { FastifyReply, HookHandlerDoneFunction } from 'fastify'

export function refuse(reply: FastifyReply, refusal: Refusal, done: HookHandlerDoneFunction): void {
  closeIfUpgrade(reply)
  if (refusal.raise) done(refusal.error)
  else if (!refusal.answered) send(reply, refusal.answer)
}

export function send(reply: FastifyReply, answer: Answer): FastifyReply {
  reply.code(answer.status).headers(keepingVary(answer, reply.getHeader('vary')))
  return reply.send(answer.body || undefined)
}

/**
 * Node leaves the socket of an upgrade to whoever took it. @fastify/websocket closes it only if its
 * own `onRequest` hook has run, which a refusal prevents.
 */
function closeIfUpgrade({ request, raw }: FastifyReply): void {
  if (!('upgrade' in request.raw && request.raw.upgrade)) return
  const { socket } = request.raw
  raw.once('finish', () => socket.end(() => socket.destroy()))
}
