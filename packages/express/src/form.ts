import type { IncomingMessage, ServerResponse } from 'node:http'
import { refuseForm, requireGuarded, setupError } from '@percentguard/core/internal'
import { intercept } from '@percentguard/node/internal'
import { inOneLine } from './error.js'

const NOT_A_FORM = /^(?:[^;]*[/+]json\s*(?:;|$)|multipart\/)/i

/**
 * Judges urlencoded bodies under the policy of the request's guard. The parser keeps its size limit
 * and gets the same bytes.
 * @example app.use(express.urlencoded({ verify: verifyForm }))
 */
export function verifyForm(
  req: IncomingMessage,
  res: ServerResponse,
  body: Uint8Array,
  // With four parameters that count, Express would take it for an error handler and never call it.
  charset: string | undefined = undefined,
): void {
  if (!ArrayBuffer.isView(body)) {
    throw setupError(
      'verifyForm is an option of the parser: express.urlencoded({ verify: verifyForm }).',
    )
  }
  const guarded = requireGuarded(req, 'verifyForm')
  if (NOT_A_FORM.test(req.headers['content-type'] ?? '')) return
  const refusal = refuseForm(guarded, body, charset)
  if (!refusal) return
  // Only a throw stops the parser, so the error path runs even with `respond`, which has the last word.
  if (!refusal.raise && !refusal.answered) intercept(res, () => refusal.answer)
  throw refusal.error && inOneLine(refusal.error)
}
