import http from 'node:http'
import path from 'node:path'
import { unescape as decode } from 'node:querystring'
import { onTestFinished } from 'vitest'
import { listen } from './apps.js'
import { deny } from './site.js'

/**
 * A proxy in front of `server`, whose login covers all below `prefix`. Like nginx, it compares the
 * decoded path with regard to letter case, and passes the target on as it was sent.
 * A request with any `Authorization` header is signed in.
 */
export async function behindLogin(prefix, server) {
  const { port } = await listen(server)
  const agent = new http.Agent({ keepAlive: true })
  onTestFinished(() => agent.destroy())
  return http.createServer((req, res) => {
    const { url, method, headers } = req
    const isCovered = path.posix.normalize(decode(url.split('?')[0])).startsWith(`${prefix}/`)
    if (isCovered && !headers.authorization) return deny(req, res)
    http
      .request({ host: '127.0.0.1', port, agent, path: url, method, headers }, (answer) =>
        answer.pipe(res.writeHead(answer.statusCode, answer.headers)),
      )
      .on('error', (error) => res.destroy(error))
      .end()
  })
}
