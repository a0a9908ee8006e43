import { contentDisposition, type DispositionOptions } from '@percentguard/core'
import { RequestState, type SafeRedirectOptions } from '@percentguard/core/internal'
import type { FastifyReply } from 'fastify'

export function safeRedirect(
  this: FastifyReply,
  target: unknown,
  options?: SafeRedirectOptions,
): FastifyReply {
  const location = RequestState.require(this.request.raw, 'safeRedirect').safeLocation(
    target,
    options,
  )
  if (options?.status) this.code(options.status)
  return this.redirect(location)
}

export function safeAttachment(
  this: FastifyReply,
  name: string,
  options?: DispositionOptions,
): FastifyReply {
  return this.header('Content-Disposition', contentDisposition(name, options))
}
