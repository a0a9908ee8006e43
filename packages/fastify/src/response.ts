import { contentDisposition } from '@percentguard/core'
import { type ResponseHelpers, safeRedirectAnswer } from '@percentguard/core/internal'
import type { FastifyReply } from 'fastify'
import { send } from './refuse.js'

export const helpers: ResponseHelpers<FastifyReply> & ThisType<FastifyReply> = {
  // Not `reply.redirect`: it keeps any status that was set before, and NestJS always sets one.
  safeRedirect(target, options) {
    return send(this, safeRedirectAnswer(this.request.raw, target, options, this.statusCode))
  },

  safeAttachment(name, options) {
    return this.header('Content-Disposition', contentDisposition(name, options))
  },
}
