import { contentDisposition, type DispositionOptions } from '@percentguard/core'
import {
  requireGuarded,
  type SafeRedirectOptions,
  safeRedirectAnswer,
} from '@percentguard/core/internal'
import type { FastifyReply } from 'fastify'
import { send } from './refuse.js'

export function safeRedirect(
  this: FastifyReply,
  target: unknown,
  options?: SafeRedirectOptions,
): FastifyReply {
  // Not `reply.redirect`: it keeps any status that was set before, and NestJS always sets one.
  const guarded = requireGuarded(this.request.raw, 'safeRedirect')
  return send(this, safeRedirectAnswer(guarded, target, options, this.statusCode))
}

export function safeAttachment(
  this: FastifyReply,
  name: unknown,
  options?: DispositionOptions,
): FastifyReply {
  return this.header('Content-Disposition', contentDisposition(name, options))
}
