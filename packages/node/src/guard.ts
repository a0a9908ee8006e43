import { Guard, type GuardOptions, RequestState, type Screened } from '@percentguard/core/internal'
import { watchPipedFiles } from './files.js'
import { type FrameworkFacts, NodeRequest, type RawRequest, type RawResponse } from './incoming.js'
import { intercept } from './intercept.js'
import { watchDecoders } from './trace/decoders.js'

const MOUNTED =
  'the guard is mounted under a prefix, on a route or inside another framework. It judges the requests that reach it, but other spellings of the prefix pass it by. Install it first, at the root of the outermost app, with the adapter for that app.'

/** Registered, so that the ESM build knows the helpers of the CommonJS build for its own. */
const OURS = Symbol.for('percentguard.helper')

/** Core's guard, for Node's requests and responses. */
export class NodeGuard extends Guard {
  /** @throws {TypeError} for a wrong option. */
  constructor(options: GuardOptions<never> | undefined) {
    super(options, {
      warn: (message) => process.emitWarning(message),
      log,
      environment: () => process.env.NODE_ENV,
      watchDecoders,
    })
  }

  /** Judges a request, and watches its response if the options or the path call for that. */
  screenRequest(req: RawRequest, res: RawResponse | undefined, facts: FrameworkFacts): Screened {
    if (res && this.checksResponses) {
      intercept(res, ({ status, valuesOf }) => {
        const change = RequestState.of(req)?.checkResponse(status, valuesOf('location').map(String))
        return change && (change.answer ?? { headers: { Location: change.location } })
      })
    }
    if (facts.position === 'mounted' && !RequestState.of(req)) this.warnOnce(MOUNTED)
    const screened = this.screen(new NodeRequest(req, res, facts))
    const { search } = screened.state
    if (res && search && !search.isWatching) {
      search.isWatching = true
      // Where Express and its kin keep them. The adapters for other frameworks know better.
      search.currentParams = () => (req as { params?: unknown }).params
      watchPipedFiles(res, search)
    }
    return screened
  }

  /**
   * Adds helpers such as `safeRedirect` to the framework's responses, by `add`. One of the same name
   * from another library stays. `find` gives what a response has under a name now.
   */
  addHelpers(
    helpers: Record<string, object>,
    find: (name: string) => unknown,
    add: (name: string, helper: object) => void,
  ): void {
    for (const [name, helper] of Object.entries(helpers)) {
      const found = find(name)
      if (found === undefined) add(name, Object.assign(helper, { [OURS]: true }))
      else if (!(OURS in Object(found))) {
        this.warnOnce(
          `another library has set ${name} on the response, and it stays. For percentguard's own, use safeRedirectTarget or contentDisposition.`,
        )
      }
    }
  }
}

/** Writes to the request's own logger if it has one, and else to the console. */
function log(request: unknown, line: string): void {
  const { log: logger } = request as { log?: { level?: unknown; warn(line: string): void } }
  // pino and its kin have a `level`. The stand-in that Fastify uses with logging off has none.
  if (logger?.level !== undefined && typeof logger.warn === 'function') logger.warn(line)
  else console.warn(line)
}
