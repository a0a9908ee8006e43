import { Socket } from 'node:net'
import {
  type Adapter,
  checkResponse,
  Guard,
  type GuardOptions,
  guardedRequestOf,
  invalid,
  type Placement,
  pathOf,
} from '@percentguard/core/internal'
import { intercept } from './intercept.js'
import type { RawRequest, RawResponse } from './raw.js'
import { read } from './read.js'
import { watchDecoders } from './trace/decoders.js'

/** What only the framework can tell. The rest is read from Node's own request. */
export interface Framework<Request, Response>
  extends Pick<Adapter<Request, Response>, 'routes' | 'route' | 'responseMark'>,
    Partial<Pick<Adapter<Request, Response>, 'cookie'>> {
  rawRequestOf(request: Request): RawRequest
}

const MOUNTED =
  'the guard is mounted under a prefix, on a route or inside another framework. It judges the requests that reach it, but other spellings of the prefix pass it by. Install it first, at the root of the outermost app, with the adapter for that app.'

/** Registered, so that the ESM build knows the helpers of the CommonJS build for its own. */
const OURS = Symbol.for('percentguard.helper')

/** Core's guard, for Node's requests and responses. */
export class NodeGuard<Request = unknown, Response = unknown> extends Guard<Request, Response> {
  /** @throws {TypeError} for a wrong option. */
  constructor(options: GuardOptions<never> | undefined, framework: Framework<Request, Response>) {
    const { rawRequestOf } = framework
    super(options, {
      method: (request) => read(rawRequestOf(request), 'method') as string,
      cookie: (request) => rawRequestOf(request).headers.cookie,
      header: (request, name) => headerOf(rawRequestOf(request), name),
      isUpgrade: (request) => isUpgrade(rawRequestOf(request)),
      mayBeDecoded: (request) => isBuiltInMemory(rawRequestOf(request)),
      warn: (message) => process.emitWarning(message),
      log,
      environment: () => process.env.NODE_ENV,
      watchDecoders,
      ...framework,
    })
  }

  /** For `redirects.check`, which is the only option that wraps the methods of a response. */
  watchRedirects(req: RawRequest, res: RawResponse): void {
    if (!this.checksResponses) return
    intercept(res, ({ status, valuesOf }) => {
      const guarded = guardedRequestOf(req)
      const change = guarded && checkResponse(guarded, status, valuesOf('location').map(String))
      return change && (change.answer ?? { headers: { Location: change.location } })
    })
  }

  /** For a guard under a prefix or on a route. With another guard before it, that does no harm. */
  warnOfMount(req: RawRequest): void {
    if (!guardedRequestOf(req)) this.reporter.warnOnce(MOUNTED)
  }

  /**
   * For a guard inside a mount or on a route, where the request holds only the `rest` of its target.
   * It judges the whole target, and comes too late for the rules to rewrite it.
   */
  receiveMounted(
    request: Request,
    response: Response,
    received: string,
    rest: string,
    canChangeSpelling: Placement['canChangeSpelling'],
  ) {
    const req = this.adapter.rawRequestOf(request) as RawRequest
    this.warnOfMount(req)
    const target = guardedRequestOf(req)?.target ?? received
    const [whole = 0, left = 0] = [target, rest].map((one) => pathOf(one)?.split('/').length)
    const mountDepth = Math.max(0, whole - left)
    const placement = { canRewrite: () => false, canChangeSpelling, mountDepth }
    return this.receive(request, response, received, target, placement)
  }

  /**
   * Adds helpers such as `safeRedirect` to the framework's responses, by `add`. One of the same name
   * from another library stays. `find` gives what a response has under a name now.
   */
  addHelpers(
    helpers: object,
    find: (name: string) => unknown,
    add: (name: string, helper: object) => void,
  ): void {
    for (const [name, helper] of Object.entries(helpers)) {
      const found = find(name)
      if (found === undefined) add(name, Object.assign(helper, { [OURS]: true }))
      else if (!(OURS in Object(found))) {
        this.reporter.warnOnce(
          `another library has set ${name} on the response, and it stays. For percentguard's own, use safeRedirectTarget or contentDisposition.`,
        )
      }
    }
  }
}

/** @throws {TypeError} if a guard that cannot use the option `routes` is given it. */
export function refuseRoutes(options: unknown): void {
  if (Object(options).routes !== undefined)
    invalid('routes', 'is only for the Fetch adapter. Here, use allowEncodedSlashes.')
}

/** HTTP/2 has `:authority` in the place of `Host`. */
const headerOf = ({ headers }: RawRequest, name: 'accept' | 'host') =>
  (name === 'host' && headers[':authority']?.toString()) || headers[name]

export const isAnswered = (res: RawResponse): boolean =>
  read(res, 'headersSent') || read(res, 'writableEnded')

/**
 * Node sets `upgrade` only where the server listens for it; others ignore such a header. HTTP/2 has
 * `:protocol` in its place.
 */
const isUpgrade = (req: RawRequest) =>
  Boolean('upgrade' in req && req.upgrade) ||
  ':protocol' in req.headers ||
  /websocket/i.test(req.headers.upgrade ?? '')

/**
 * As serverless-http builds them. Node's HTTP/1 parser lets no space or raw byte into a target, so
 * in such a request they come from the host's decoding. Over HTTP/2 they come from the client.
 */
const isBuiltInMemory = (req: RawRequest) =>
  req.httpVersion === '1.1' && !(req.socket instanceof Socket)

/** Writes to the request's own logger if it has one, and else to the console. */
function log(request: unknown, line: string): void {
  const { log: logger } = request as { log?: { level?: unknown; warn(line: string): void } }
  // pino and its kin have a `level`. The stand-in that Fastify uses with logging off has none.
  if (logger?.level !== undefined && typeof logger.warn === 'function') logger.warn(line)
  else console.warn(line)
}
