import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2'
import type { IncomingRequest } from '@percentguard/core/internal'

export type RawRequest = IncomingMessage | Http2ServerRequest
export type RawResponse = ServerResponse | Http2ServerResponse

/** What only the framework can tell of a request. */
export type FrameworkFacts = Pick<IncomingRequest, 'request' | 'received' | 'isRouted'> &
  Partial<Pick<IncomingRequest, 'target' | 'preview' | 'route'>>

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

  constructor(raw: RawRequest, facts: FrameworkFacts) {
    this.raw = raw
    this.request = facts.request
    this.method = raw.method
    this.received = facts.received
    this.target = facts.target ?? (raw.url as string)
    this.isRouted = facts.isRouted
    this.preview = facts.preview
    this.route = facts.route
  }

  get isUpgrade(): boolean {
    const { raw } = this
    // Node sets `upgrade` only where the server listens for it; others ignore such a header.
    return Boolean('upgrade' in raw && raw.upgrade) || /websocket/i.test(raw.headers.upgrade ?? '')
  }

  header(name: 'cookie' | 'content-type'): string | undefined {
    return this.raw.headers[name]
  }
}
