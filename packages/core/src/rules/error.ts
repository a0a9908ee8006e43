import { statusOf } from './catalogue.js'
import type { Finding, FindingCode } from './finding.js'

const BRAND = Symbol.for('percentguard.error')

/**
 * A refusal of bad input. With `respond: false`, the guard hands it to the framework, which answers
 * with its `status`.
 * @example
 * app.use((error, req, res, next) => {
 *   if (!(error instanceof PercentGuardError)) return next(error)
 *   res.status(error.status).json({ code: error.code })
 * })
 */
export class PercentGuardError extends Error {
  /** 400, or 414 for `too-long`. */
  status: number
  /** The same as `status`, under the name that Fastify reads. */
  statusCode: number
  /** The message holds no request text, so a client may see it. */
  expose = true
  readonly code: FindingCode
  /** Where the deciding finding stands in the input. */
  readonly index: number
  readonly findings: readonly Finding[]

  constructor(deciding: Finding, findings: readonly Finding[] = [deciding]) {
    const { code, part, index, message } = deciding
    super(`${message} (${code} in the ${part}, at index ${index})`)
    this.status = this.statusCode = statusOf(code)
    this.code = code
    this.index = index
    this.findings = findings
  }

  static {
    Object.defineProperties(PercentGuardError.prototype, {
      name: { value: 'PercentGuardError', writable: true, configurable: true },
      // body-parser assigns the whole request body to an error from `verify`, and loggers print it.
      body: { get: () => undefined, set: () => {} },
      [BRAND]: { value: true },
    })
    // One process may load both the ESM and the CommonJS build.
    Object.defineProperty(PercentGuardError, Symbol.hasInstance, {
      value(this: typeof Error, value: unknown) {
        if (!(typeof value === 'object' && value !== null && BRAND in value)) return false
        return (
          this === (PercentGuardError as unknown) ||
          Object.prototype.isPrototypeOf.call(this.prototype, value)
        )
      },
    })
  }
}
