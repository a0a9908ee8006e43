import type { RawRequest } from '../options.js'
import type { Refusal, Visit } from './visit.js'

const CHARSET = /;\s*charset\s*=\s*"?([\w-]+)/i

/** Anywhere in the media type, because Fastify 4 picks its parser that loosely. */
const FORM_TYPE = /^[^;]*application\/x-www-form-urlencoded/i

export const hasForm = (req: RawRequest): boolean =>
  FORM_TYPE.test(req.headers['content-type'] ?? '')

/** Judges a request's urlencoded body under the policy of each guard that has seen the request. */
export function screenForm(
  visit: Visit<unknown>,
  body: string | Uint8Array,
  charset?: string,
): Refusal | undefined {
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body)
  const declared = charset ?? CHARSET.exec(visit.req.headers['content-type'] ?? '')?.[1]
  const refusal = visit.earlier && screenForm(visit.earlier, text, declared)
  if (refusal) return refusal
  visit.trace?.add(text, 'form')
  return visit.settle(visit.policy.inspectForm(text, { target: visit.target, charset: declared }))
}
