// Judges an urlencoded body, under each guard that its request has met.
import { type Outcome, PASS } from './outcome.js'
import { allScreenings, policiesOf, type Screening, stateOf } from './screening.js'
import { setupError } from './setup-error.js'
import { applyVerdict } from './verdicts.js'

/** Anywhere in the media type, because Fastify 4 picks its parser that loosely. */
const FORM_TYPE = /^[^;]*application\/x-www-form-urlencoded/i

export const isFormType = (type: string | undefined): boolean =>
  type !== undefined && FORM_TYPE.test(type)

/**
 * `charset` is the one in which the parser will read the body. What the client declares does not
 * count: most parsers ignore it, and it would let the client choose its rules.
 */
export function screenForm(last: Screening, body: string | Uint8Array, charset?: string): Outcome {
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body)
  stateOf(last).trace?.add(text, 'form')
  for (const screening of allScreenings(last)) {
    const { target } = screening
    const verdict = policiesOf(screening).policy.inspectForm(text, { target, charset })
    const outcome = applyVerdict(screening, verdict)
    if (outcome.refusal) return outcome
  }
  return PASS
}

/**
 * For a mistake in the set-up that keeps a form from being judged. In report mode no request may
 * fail, so that only warns.
 * @throws a setup error otherwise, so that nothing gets by unseen.
 */
export function failSetup(last: Screening, problem: string): void {
  if (allScreenings(last).some((one) => policiesOf(one).modeOf(one.target) === 'enforce'))
    throw setupError(problem)
  last.guard.reporter.warnOnce(problem)
}
