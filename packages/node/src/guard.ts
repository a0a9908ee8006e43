import { Guard, type GuardOptions, RequestState, type Screened } from '@percentguard/core/internal'
import { watchPipedFiles } from './files.js'
import { type FrameworkFacts, NodeRequest, type RawRequest, type RawResponse } from './incoming.js'
import { intercept } from './intercept.js'
import { watchDecoders } from './trace/decoders.js'

/** Core's guard, for Node's requests and responses. */
export class NodeGuard extends Guard {
  /** @throws {TypeError} for a wrong option. */
  constructor(options: GuardOptions<never> | undefined) {
    super(options, { warn: (message) => process.emitWarning(message), log, watchDecoders })
  }

  /** Judges a request, and watches its response if the options or the path call for that. */
  screenRequest(req: RawRequest, res: RawResponse | undefined, facts: FrameworkFacts): Screened {
    if (res && this.checksResponses) {
      intercept(res, ({ status, valuesOf }) =>
        RequestState.of(req)?.checkResponse(status, valuesOf('location').map(String)),
      )
    }
    const screened = this.screen(new NodeRequest(req, facts))
    const { search } = screened.state
    if (res && search && !search.isWatching) {
      search.isWatching = true
      // Where Express and its kin keep them. The adapters for other frameworks know better.
      search.currentParams = () => (req as { params?: unknown }).params
      watchPipedFiles(res, search)
    }
    return screened
  }
}

/** Writes to the request's own logger if it has one, and else to the console. */
function log(request: unknown, line: string): void {
  const { log: logger } = request as { log?: { level?: unknown; warn(line: string): void } }
  // pino and its kin have a `level`. The stand-in that Fastify uses with logging off has none.
  if (logger?.level !== undefined && typeof logger.warn === 'function') logger.warn(line)
  else console.warn(line)
}
