import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'

export const MAX_REQUESTS = 500
export const MAX_BODY_BYTES = 1024 * 1024

export interface Reply {
  readonly status: number
  readonly location: string | undefined
  /** The start of the body. */
  readonly text: string
  /** Whether the body went on past the limit. */
  readonly isCut: boolean
}

/** A reason to send nothing more. Its message follows the word "because". */
export class Stop extends Error {}

/** The server closed the connection without a whole answer, as some do for an odd target. */
export class NoAnswer extends Error {}

const CLOSED = /^(?:ECONNRESET|EPIPE|HPE_)/

/** Sends GET requests to one origin, each target byte for byte. `fetch` would normalise them. */
export class Client {
  requests = 0
  private readonly origin: URL
  private readonly headers: Readonly<Record<string, string>>
  private readonly seconds: number

  /** `seconds` is the time for one whole answer. */
  constructor(origin: string, headers: Readonly<Record<string, string>>, seconds: number) {
    this.origin = new URL(origin)
    this.headers = { 'user-agent': 'percentguard-probe', ...headers, 'accept-encoding': 'identity' }
    this.seconds = seconds
  }

  /** @throws {Stop | NoAnswer} */
  async get(target: string): Promise<Reply> {
    this.requests++
    const signal = AbortSignal.timeout(this.seconds * 1000)
    // A connection for each request, so that one which a server closes is never taken for an answer.
    const options = { path: target, headers: this.headers, agent: false, signal }
    const request = (this.origin.protocol === 'https:' ? https : http).get(this.origin, options)
    try {
      const [response] = (await once(request, 'response')) as [http.IncomingMessage]
      // From here on, a failure shows while the body is read.
      request.on('error', () => {})
      const { statusCode: status = 0, headers } = response
      if (status === 429) throw new Stop('the server answered 429, Too Many Requests')
      return { status, location: headers.location, ...(await readStart(response)) }
    } catch (error) {
      if (signal.aborted) throw new Stop(`an answer did not end within ${this.seconds} s`)
      throw error instanceof Stop ? error : this.failureOf(error as NodeJS.ErrnoException)
    } finally {
      request.destroy()
    }
  }

  private failureOf({ code = '', message }: NodeJS.ErrnoException): Error {
    if (CLOSED.test(code)) return new NoAnswer()
    const { origin } = this.origin
    if (/CERT|SIGNATURE|SELF_SIGNED/.test(code)) {
      return new Stop(
        `the certificate of ${origin} is not trusted (${code}). If it is your own, name its authority's file in NODE_EXTRA_CA_CERTS`,
      )
    }
    if (code === 'EPROTO') return new Stop(`${origin} does not speak TLS. Try http://`)
    return new Stop(`${origin} cannot be reached (${code || message}). Check that it is running`)
  }
}

async function readStart(body: AsyncIterable<Buffer>): Promise<Pick<Reply, 'text' | 'isCut'>> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of body) {
    chunks.push(chunk)
    size += chunk.length
    if (size > MAX_BODY_BYTES) break
  }
  const text = Buffer.concat(chunks, Math.min(size, MAX_BODY_BYTES)).toString()
  return { text, isCut: size > MAX_BODY_BYTES }
}
