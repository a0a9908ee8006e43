import { extname } from 'node:path'
import { contentDisposition, type DispositionOptions, safeFilename } from '@percentguard/core'
import {
  requireGuarded,
  type SafeRedirectOptions,
  safeRedirectAnswer,
} from '@percentguard/core/internal'
import { sendOnResponse } from '@percentguard/node/internal'
import type { Response } from 'express'

// Not `res.redirect`: it encodes the target again, and Express 4 reads `back` as the Referer.
export function safeRedirect(
  this: Response,
  target: unknown,
  options?: SafeRedirectOptions,
): Response {
  const guarded = requireGuarded(this.req, 'safeRedirect')
  sendOnResponse(this, safeRedirectAnswer(guarded, target, options))
  return this
}

export function safeAttachment(
  this: Response,
  name: unknown,
  options?: DispositionOptions,
): Response {
  const safe = safeFilename(name, options)
  // It sets the `Content-Type`. A chain without Express, such as Connect's, does not have it.
  this.attachment?.(`file${extname(safe)}`)
  return this.setHeader('Content-Disposition', contentDisposition(safe, options))
}
