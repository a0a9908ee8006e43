import { compileOptions } from '../options/compile.js'
import { invalid, quote } from '../options/shape.js'
import type { PolicyOptions } from '../options/types.js'
import type { TargetVerdict, Verdict } from '../rules/finding.js'
import { inspectCookies, inspectForm } from './inspect-fields.js'
import { inspectTarget } from './inspect-target.js'
import { Scope } from './scope.js'

/**
 * Compiled options. Its functions never throw for what a client sends, and take linear time.
 * @example const { action, code } = policy.inspect(req.url, { method: req.method })
 */
export interface Policy {
  /**
   * Judges a request target as it came off the wire. `method` matters for `OPTIONS *`, and because
   * only a GET or HEAD is redirected to a path with other segments.
   * @example policy.inspect('/a/%2e%2e/b').code // 'hidden-traversal'
   */
  inspect(target: string, request?: { readonly method?: string | undefined }): TargetVerdict
  /**
   * Judges an urlencoded body. The request's `target` selects overrides. With a `charset` of
   * ISO-8859-1, escapes need not be UTF-8.
   * @example policy.inspectForm('name=a%00', { target: '/signup' }).action // 'reject'
   */
  inspectForm(
    body: string | Uint8Array,
    request?: { readonly target?: string | undefined; readonly charset?: string | undefined },
  ): Verdict
  /**
   * Judges the values in a `Cookie` header. The request's `target` selects overrides.
   * @example policy.inspectCookies('id=a%00').code // 'null-byte'
   */
  inspectCookies(
    header: string | undefined,
    request?: { readonly target?: string | undefined },
  ): Verdict
}

/**
 * Applies the rules to text. It is no guard: it knows no routes, and passes `/admin%2Fsecret.txt`
 * unless `guardedPaths` lists `/admin`. For a server, use an adapter or `guardServer`.
 * @throws {TypeError} for a wrong option, naming the nearest valid one.
 * @example
 * const policy = createPolicy({ guardedPaths: ['/admin'] })
 * policy.inspect('/admin%2Fsecret.txt').code // 'disguised-path'
 */
export function createPolicy(options?: PolicyOptions): Policy {
  const config = compileOptions(options)
  return {
    inspect: (target, request) =>
      inspectTarget(config, typeof target === 'string' ? target : '', request?.method),
    inspectForm(body, request) {
      if (typeof body !== 'string' && !ArrayBuffer.isView(body)) {
        invalid('inspectForm', `takes the raw body as text or bytes, not ${quote(body)}.`)
      }
      const text = typeof body === 'string' ? body : new TextDecoder().decode(body)
      return inspectForm(config, text, request?.target, request?.charset)
    },
    inspectCookies: (header, request) =>
      inspectCookies(new Scope(config, request?.target), header ?? ''),
  }
}
