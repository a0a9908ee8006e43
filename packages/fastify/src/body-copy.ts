import { Readable } from 'node:stream'
import type { RequestPayload } from 'fastify'

/**
 * Passes a body on unchanged and keeps a copy. It reads only when its reader does, so the parser's
 * own limit bounds the copy, and a body that nothing parses is left alone.
 */
export class BodyCopy extends Readable {
  /** Whether a later hook transforms the body on its way to the parser. */
  piped = false
  private readonly source: RequestPayload
  private readonly isWanted: () => boolean
  private bytes = Buffer.alloc(0)
  private size = 0
  private started = false

  constructor(source: RequestPayload, isWanted: () => boolean) {
    super()
    this.source = source
    this.isWanted = isWanted
    // A parser that has given up no longer listens, and the client may still abort.
    this.on('error', () => {})
  }

  /** Fastify compares this with `Content-Length` where an earlier hook has inflated the body. */
  get receivedEncodedLength(): number | undefined {
    return this.source.receivedEncodedLength
  }

  /** All that a parser can have seen. An inflater stops at its end mark, before the body may end. */
  get body(): Buffer {
    return this.bytes.subarray(0, this.size)
  }

  override pipe<T extends NodeJS.WritableStream>(
    destination: T,
    options?: { end?: boolean | undefined },
  ): T {
    this.piped = true
    return super.pipe(destination, options)
  }

  override _read(): void {
    const { source } = this
    if (!this.started) {
      this.started = true
      source.on('data', (chunk: Buffer | string) => {
        if (this.isWanted()) this.keep(typeof chunk === 'string' ? Buffer.from(chunk) : chunk)
        if (!this.push(chunk)) source.pause()
      })
      source.on('end', () => this.push(null))
      source.on('error', (error) => this.destroy(error))
    }
    source.resume()
  }

  /** One growing buffer, so that a body sent a byte at a time takes no more memory than another. */
  private keep(chunk: Buffer): void {
    const size = this.size + chunk.length
    if (size > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], Math.max(size, 2 * this.size))
    this.size += chunk.copy(this.bytes, this.size)
  }
}
