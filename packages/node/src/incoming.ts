import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2'
import type { IncomingRequest } from '@percentguard/core/internal'

export type RawRequest = IncomingMessage | Http2ServerRequest
export type RawResponse = ServerResponse | Http2ServerResponse

/** What only the framework can tell of a request. */
export interface FrameworkFacts
  extends Pick<IncomingRequest, 'request' | 'received' | 'preview' | 'route'> {
  /** If it is not `req.url`. */
  readonly target?: string
  /** Before any router; after one; or also under a prefix or on a route, where requests pass it by. */
  readonly position: 'root' | 'routed' | 'mounted'
  /** The status that the app has set. It counts as an answer where the framework sends that later. */
  readonly pendingStatus?: () => unknown
}

/** Node's request as the guard reads it. What most requests never need is read only when asked. */
export class NodeRequest implements IncomingRequest {
  readonly raw: RawRequest
  readonly request: unknown
  readonly method: string | undefined
  readonly received: string
  readonly target: string
  readonly isRouted: boolean
  readonly preview: IncomingRequest['preview']
  readonly route: IncomingRequest['route']
  private readonly res: RawResponse | undefined
  private readonly pendingStatus: FrameworkFacts['pendingStatus']

  constructor(raw: RawRequest, res: RawResponse | undefined, facts: FrameworkFacts) {
    this.raw = raw
    this.request = facts.request
    this.method = raw.method
    this.received = facts.received
    this.target = facts.target ?? (raw.url as string)
    this.isRouted = facts.position !== 'root'
    this.preview = facts.preview
    this.route = facts.route
    this.res = res
    this.pendingStatus = facts.pendingStatus
  }

  get isUpgrade(): boolean {
    const { raw } = this
    // Node sets `upgrade` only where the server listens for it; others ignore such a header.
    return Boolean('upgrade' in raw && raw.upgrade) || /websocket/i.test(raw.headers.upgrade ?? '')
  }

  responseMark(): unknown {
    const { res } = this
    // An upgrade has no response, and is answered on its socket.
    if (!res) return this.raw.socket?.writable
    return res.headersSent || res.writableEnded || this.pendingStatus?.()
  }

  header(name: 'cookie' | 'content-type'): string | undefined {
    return this.raw.headers[name]
  }
}
