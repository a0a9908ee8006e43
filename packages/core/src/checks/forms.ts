// Judges an urlencoded body, under each guard that its request has met.

import type { GuardedRequest } from '../guard/guarded-request.js'
import type { Refusal } from '../guard/outcome.js'
import { setupError } from '../guard/setup-error.js'
import { inspectForm } from '../policy/inspect-fields.js'
import { Scope } from '../policy/scope.js'

/** Anywhere in the media type, because Fastify 4 picks its parser that loosely. */
const FORM_TYPE = /^[^;]*application\/x-www-form-urlencoded/i

export const isFormType = (type: string | undefined): boolean =>
  type !== undefined && FORM_TYPE.test(type)

/**
 * `charset` is the one in which the parser will read the body. What the client declares does not
 * count: most parsers ignore it, and it would let the client choose its rules.
 */
export function refuseForm(
  last: GuardedRequest,
  body: string | Uint8Array,
  charset?: string,
): Refusal | undefined {
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body)
  last.trace?.add(text, 'form')
  for (const guarded of last.all) {
    const verdict = inspectForm(guarded.config, text, guarded.target, charset)
    const refusal = verdict.code && guarded.enforce(verdict)
    if (refusal) return refusal
  }
  return undefined
}

/**
 * For a mistake in the set-up that keeps a form from being judged. In report mode no request may
 * fail, so that only warns.
 * @throws a setup error otherwise, so that nothing gets by unseen.
 */
export function failSetup(last: GuardedRequest, problem: string): void {
  if (last.all.some(({ config, target }) => new Scope(config, target).mode === 'enforce'))
    throw setupError(problem)
  last.guard.reporter.warnOnce(problem)
}
