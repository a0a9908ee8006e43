import { STATUS_CODES } from 'node:http'
import type { ServerHttp2Stream } from 'node:http2'
import type { Duplex } from 'node:stream'
import type { Answer } from '@percentguard/core/internal'
import type { RawResponse } from '../raw.js'

const headersOf = (answer: Answer, vary?: unknown) => ({
  ...keepingVary(answer, vary),
  'Content-Length': Buffer.byteLength(answer.body),
})

/** An answer's headers for a response that has a `Vary` already, such as the `Origin` that CORS sets. */
export const keepingVary = (
  { headers }: Pick<Answer, 'headers'>,
  vary: unknown,
): Answer['headers'] =>
  headers.Vary && vary ? { ...headers, Vary: `${vary}, ${headers.Vary}` } : headers

export function sendOnResponse(res: RawResponse, answer: Answer): void {
  res.statusCode = answer.status
  for (const [name, value] of Object.entries(headersOf(answer, res.getHeader('vary'))))
    res.setHeader(name, value)
  res.end(answer.body)
}

/** For an upgrade, where Node hands over the bare socket, with no listener for its errors. */
export function sendOnSocket(socket: Duplex, answer: Answer): void {
  const fields = Object.entries({ ...headersOf(answer), Connection: 'close' })
  const head = fields.map(([name, value]) => `${name}: ${value}\r\n`).join('')
  socket.on('error', () => socket.destroy())
  socket.end(
    `HTTP/1.1 ${answer.status} ${STATUS_CODES[answer.status]}\r\n${head}\r\n${answer.body}`,
    () => socket.destroy(),
  )
}

export function sendOnStream(stream: ServerHttp2Stream, answer: Answer): void {
  stream.on('error', () => stream.destroy())
  if (stream.destroyed || stream.closed) return
  stream.respond({ ':status': answer.status, ...headersOf(answer) })
  // The answer to a HEAD request has ended with its headers.
  if (!stream.writableEnded) stream.end(answer.body)
}
