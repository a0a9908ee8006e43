import type { DisguiseSearch, Refusal } from '@percentguard/core/internal'
import { refuseFile } from '@percentguard/node/internal'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { refuse } from './refuse.js'

/** Asks about the route that matched, and watches for a file. The path is not plain. */
export function findDisguise(
  search: DisguiseSearch,
  request: FastifyRequest,
  reply: FastifyReply,
): Refusal | undefined {
  search.currentParams = () => request.params
  // On this reply alone: an `onSend` hook would slow every request, and may come after compression.
  const { send } = reply
  reply.send = (...args) => {
    const refusal = refuseFile(search, args[0], reply)
    if (!refusal) return send.apply(reply, args)
    if (refusal.raise) reply.code(refusal.answer.status)
    refuse(reply, refusal, (error) => reply.send(error))
    return reply
  }
  const { url } = request.routeOptions
  return url === undefined ? undefined : search.checkRoute(url).refusal
}
