import { once } from 'node:events'
import http from 'node:http'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { onTestFinished } from 'vitest'
import { listen } from './apps.js'

const MOST_REDIRECTS = 4

/**
 * Starts a server on loopback, and gives a client for many requests to it. The client keeps its
 * sockets open, sends targets byte for byte, and accepts gzip.
 */
export async function visit(server) {
  const { port } = await listen(server)
  const agent = new http.Agent({ keepAlive: true })
  onTestFinished(() => agent.destroy())

  async function send(path, { method = 'GET', headers: more } = {}) {
    const sent = { 'accept-encoding': 'gzip', ...more }
    const request = http.request({ host: '127.0.0.1', port, agent, path, method, headers: sent })
    request.setTimeout(20_000, () => request.destroy(new Error(`${method} ${path} hung`)))
    const [response] = await once(request.end(), 'response')
    const { statusCode: status, headers } = response
    const bytes = await buffer(response)
    const isZipped = headers['content-encoding'] === 'gzip' && method !== 'HEAD'
    return { status, headers, text: String(isZipped ? gunzipSync(bytes) : bytes) }
  }

  /** The response after all redirects. It throws for a loop, and for one that leaves the site. */
  async function follow(target, request) {
    let response = await send(target, request)
    for (let count = 0; response.headers.location !== undefined; count++) {
      const { location } = response.headers
      if (count === MOST_REDIRECTS || !/^\/(?![/\\])/.test(location))
        throw new Error(`${target} redirects to ${location}, after ${count} other redirects`)
      response = await send(location, request)
    }
    return response
  }

  return { port, send, follow }
}
