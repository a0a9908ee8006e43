import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ProbeInput } from './input.js'

export const MAX_REQUESTS = 800
export const MAX_BODY_BYTES = 1024 * 1024
/** The whole probe may take this many times as long as one answer. */
const TIME_FACTOR = 12
/** The pause between requests, in milliseconds. It starts when a server is busy, and then doubles. */
const PAUSE = { first: 20, longest: 1280 }

export interface Reply {
  readonly target: string
  readonly status: number
  readonly headers: http.IncomingHttpHeaders
  /** The start of the body. */
  readonly text: string
  /** Whether the body went on past the limit. */
  readonly isCut: boolean
}

/** A reason to send nothing more. Its message follows the word "because". */
export class Stop extends Error {}

/** The server closed the connection without a whole answer, as some do for an odd target. */
export class NoAnswer extends Stop {}

const CLOSED = /^(?:ECONNRESET|EPIPE|HPE_)/

/** Sends GET requests to one origin, each target byte for byte. `fetch` would normalise them. */
export class Client {
  requests = 0
  /** How often each status from 500 up, or 429, was the answer. */
  readonly serverErrors: Record<string, number> = {}
  private readonly start = Date.now()
  private pause = 0
  private nextTurn = 0
  private queue = Promise.resolve()

  constructor(private readonly input: ProbeInput) {}

  /** Whether enough requests and time are left to begin work that is optional. */
  get hasRoom(): boolean {
    return this.requests < MAX_REQUESTS * 0.6 && this.shareOfTime < 0.5
  }

  private get shareOfTime(): number {
    return (Date.now() - this.start) / (TIME_FACTOR * this.input.seconds * 1000)
  }

  /**
   * A rate limit answers 429, or 503 in nginx, and the app never sees the request. So such a request is
   * sent again, and all later ones go more slowly.
   *
   * @throws {Stop}
   */
  async get(target: string): Promise<Reply> {
    for (;;) {
      await this.takeTurn()
      const { pause } = this
      const reply = await this.send(target)
      const { status, headers } = reply
      if (status === 429 || status >= 500)
        this.serverErrors[status] = (this.serverErrors[status] ?? 0) + 1
      if (status !== 429 && status !== 503) return reply

      const seconds = Number(headers['retry-after']) || 0
      if (pause >= PAUSE.longest || seconds > this.input.seconds)
        throw new Stop(
          `the server answers ${status}, and a short wait does not help. If that is a rate limit, lift it for the probe`,
        )
      // Requests that were under way together double the pause only once.
      this.pause = Math.max(this.pause, pause * 2, PAUSE.first)
      this.nextTurn = Math.max(this.nextTurn, Date.now() + Math.max(this.pause, seconds * 1000))
    }
  }

  /** Waits out the pause. Requests leave in the order in which they were asked for. */
  private takeTurn(): Promise<void> {
    this.queue = this.queue.then(async () => {
      while (Date.now() < this.nextTurn) await sleep(this.nextTurn - Date.now())
      this.nextTurn = Date.now() + this.pause
    })
    return this.queue
  }

  private async send(target: string): Promise<Reply> {
    const { url, seconds } = this.input
    if (this.requests === MAX_REQUESTS)
      throw new Stop(
        `its ${MAX_REQUESTS} requests were not enough. Pass --expect, or probe a shorter path`,
      )
    if (this.shareOfTime > 1)
      throw new Stop(`it took more than ${TIME_FACTOR} times --timeout in all. Raise --timeout`)
    this.requests++
    const signal = AbortSignal.timeout(Math.round(seconds * 1000))
    const sent = {
      'user-agent': 'percentguard-probe',
      ...this.input.headers,
      'accept-encoding': 'identity',
    }
    // A connection for each request, so that one which a server closes is never taken for an answer.
    const options = { path: target, headers: sent, agent: false, signal }
    const request = (url.protocol === 'https:' ? https : http).get(url.origin, options)
    try {
      const [response] = (await once(request, 'response')) as [http.IncomingMessage]
      // From here on, a failure shows while the body is read.
      request.on('error', () => {})
      const { statusCode: status = 0, headers } = response
      return { target, status, headers, ...(await readStart(response)) }
    } catch (error) {
      if (signal.aborted) throw new Stop(`an answer did not end within ${seconds} s`)
      throw this.failureOf(error as NodeJS.ErrnoException)
    } finally {
      request.destroy()
    }
  }

  private failureOf({ code = '', message }: NodeJS.ErrnoException): Error {
    if (CLOSED.test(code)) return new NoAnswer('the server gave no whole HTTP answer')
    const { origin } = this.input.url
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
