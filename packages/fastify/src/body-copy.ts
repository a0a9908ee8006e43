import type { RequestPayload } from 'fastify'

/**
 * Keeps a copy of a body as its parser gets it. A later hook may pipe the body through an inflater,
 * as @fastify/compress does. The copy is then of what comes out of that.
 *
 * It only listens while another reads. So the parser's own limit bounds the copy, nothing is
 * inflated that the app does not inflate, and a body that nothing parses is left alone.
 */
export class BodyCopy {
  /** Whether the copy is of what an inflater gave. */
  isInflated = false
  private readonly isWanted: () => boolean
  private source: RequestPayload
  private bytes = Buffer.alloc(0)
  private size = 0

  constructor(payload: RequestPayload, isWanted: () => boolean) {
    this.isWanted = isWanted
    this.source = payload
    this.listenTo(payload)
  }

  get body(): Buffer {
    return this.bytes.subarray(0, this.size)
  }

  private listenTo(stream: RequestPayload): void {
    // Unlike `on`, this does not start the flow.
    stream.prependListener('data', (chunk: Buffer | string) => {
      if (this.source === stream && this.isWanted())
        this.keep(typeof chunk === 'string' ? Buffer.from(chunk) : chunk)
    })
    const { pipe } = stream
    stream.pipe = <T extends NodeJS.WritableStream>(destination: T, options?: object): T => {
      // Fastify asks for this property on a stream that takes the body's place. A stream without it,
      // such as one that makes a checksum, is not what the parser reads.
      if ('receivedEncodedLength' in destination) {
        this.isInflated = true
        this.source = destination as unknown as RequestPayload
        this.listenTo(this.source)
      }
      return pipe.call(stream, destination, options) as T
    }
  }

  /** One growing buffer, so that a body sent a byte at a time takes no more memory than another. */
  private keep(chunk: Buffer): void {
    const size = this.size + chunk.length
    if (size > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], Math.max(size, 2 * this.size))
    this.size += chunk.copy(this.bytes, this.size)
  }
}
