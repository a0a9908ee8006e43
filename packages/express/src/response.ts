import { extname } from 'node:path'
import { contentDisposition, safeFilename } from '@percentguard/core'
import { type ResponseHelpers, safeRedirectAnswer } from '@percentguard/core/internal'
import { sendOnResponse } from '@percentguard/node/internal'
import type { Response } from 'express'

export const helpers: ResponseHelpers<Response> & ThisType<Response> = {
  // Not `res.redirect`: it encodes the target again, and Express 4 reads `back` as the Referer.
  safeRedirect(target, options) {
    sendOnResponse(this, safeRedirectAnswer(this.req, target, options))
    return this
  },

  safeAttachment(name, options) {
    const safe = safeFilename(name, options)
    // It sets the `Content-Type`. A chain without Express, such as Connect's, does not have it.
    this.attachment?.(`file${extname(safe)}`)
    return this.setHeader('Content-Disposition', contentDisposition(safe, options))
  },
}
