import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import https from 'node:https'
import { guardServer, guardUpgrades } from '@percentguard/node'
import { describe, expect, test } from 'vitest'
import WebSocket, { WebSocketServer } from 'ws'
import cases from '../cases/requests.json'
import { FRAMEWORKS, listen, recorder, start } from '../support/apps.js'
import { exchange } from '../support/client.js'

const echo = (req, res) =>
  res.end(JSON.stringify({ url: req.url, received: req.percentGuard.received }))
const echoStream = (stream, headers) => {
  stream.respond()
  stream.end(JSON.stringify({ url: headers[':path'] }))
}

describe.each([
  ['node:http', () => http.createServer(echo), false],
  ['node:http2', () => http2.createServer(echo), true],
  [
    'node:http2 with both kinds of listener',
    () => http2.createServer(echo).on('stream', () => {}),
    true,
  ],
  [
    'node:http2 streams of a session',
    () => http2.createServer().on('session', (session) => session.on('stream', echoStream)),
    true,
  ],
  ['node:http2 streams', () => http2.createServer().on('stream', echoStream), true],
])('%s', (_, create, h2) => {
  test.each(cases.filter(({ target }) => !h2 || target[0] === '/'))(
    '$why',
    async ({ target, options, action, to, codes }) => {
      const { verdicts, onVerdict } = recorder()
      const rulesOnly = { ...options, findDisguises: false, onVerdict }
      const { send } = await listen(guardServer(create(), rulesOnly), h2)
      const { status, headers, json } = await send(target)
      expect(verdicts).toHaveLength(codes.length ? 1 : 0)
      if (action === 'reject') expect([status, json.code]).toEqual([json.status, verdicts[0].code])
      else if (action === 'redirect') expect([status, headers.location]).toEqual([308, to])
      else expect(json.url).toBe(to ?? target)
    },
  )

  test('an odd path reaches no listener, unless it is listed', async () => {
    const { send } = await listen(guardServer(create(), { allowEncodedSlashes: ['/db/:id'] }), h2)
    expect((await send('/admin%2Fs')).json.code).toBe('disguised-path')
    expect((await send('/my%2Dadmin/s')).status).toBe(400)
    expect((await send('/db/a%2Fb')).json.url).toBe('/db/a%2Fb')
  })

  test('a HEAD request is refused too', async () => {
    const { send } = await listen(guardServer(create()), h2)
    expect(await send('/%00', { method: 'HEAD' })).toMatchObject({ status: 400, text: '' })
  })
})

test('node:https', async () => {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' })
  const { port } = await listen(guardServer(https.createServer({ key: pem, cert: pem }, echo)))
  const status = async (path) =>
    (await once(https.get({ host: '127.0.0.1', port, path, ca: pem }), 'response'))[0].resume()
      .statusCode
  expect([await status('/a'), await status('/%00')]).toEqual([200, 400])
})

test('Expect: 100-continue does not get round the guard', async () => {
  const { port } = await listen(guardServer(http.createServer().on('checkContinue', echo)))
  const answer = await exchange(
    port,
    'POST /%00 HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nConnection: close\r\n\r\n',
  )
  expect(answer.toString()).toMatch(/^HTTP\/1.1 400/)
})

test('an app in place of a server is named as the mistake', () => {
  expect(() => guardServer(echo)).toThrow('guardServer(createServer(app))')
})

/** The URL that the WebSocket server saw, or the client's error. */
async function connect(port, path) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, {
    // `ws` would put the path through the URL parser.
    finishRequest: (request) => Object.assign(request, { path }).end(),
  })
  const outcome = await once(socket, 'message').then(
    ([data]) => String(data),
    (error) => error.message,
  )
  socket.terminate()
  return outcome
}

const acceptWebSockets = (server) =>
  new WebSocketServer({ server }).on('connection', (socket, req) => socket.send(req.url))

describe.each(FRAMEWORKS)('WebSockets beside $name', (stack) => {
  test('pass the middleware by, and guardUpgrades stops them', async () => {
    const { verdicts, onVerdict } = recorder()
    const { server, port, send } = await start(stack, { onVerdict })
    acceptWebSockets(server)
    expect(await connect(port, '/ws/%00')).toBe('/ws/%00')

    guardUpgrades(server, { onVerdict })
    expect(await connect(port, '/ws/%00')).toBe('Unexpected server response: 400')
    expect(await connect(port, '/%77s')).toBe('Unexpected server response: 400')
    expect(await connect(port, '/ws?q=5%')).toBe('/ws?q=5%25')
    expect((await send('/p/a%2Fb?q=5%')).json).toMatchObject({
      query: { q: '5%' },
      report: { received: '/p/a%2Fb?q=5%' },
    })
    expect(verdicts.map(({ action }) => action)).toEqual(['reject', 'reject', 'rewrite', 'rewrite'])
  })
})

describe.each([false, true])(
  'redirects.check on HTTP/2 streams (a request listener: %s)',
  (both) => {
    test.each([
      ['respond', '//example.org', '/'],
      ['respond', '/a b', '/a%20b'],
      ['respondWithFile', '//example.org', '/'],
    ])('%s to %s', async (method, Location, expected) => {
      const server = http2.createServer().on('stream', (stream) => {
        const headers = { ':status': 302, Location, 'x-kept': '1' }
        if (method === 'respond') stream.respond(headers, { endStream: true })
        else stream.respondWithFile('LICENSE', headers)
      })
      if (both) server.on('request', () => {})
      const { send } = await listen(guardServer(server, { redirects: { check: 'enforce' } }), true)
      expect((await send('/')).headers).toMatchObject({ location: expected, 'x-kept': '1' })
    })
  },
)

test('a target that a stream listener has changed is judged again', async () => {
  const change = (_stream, headers) => Object.assign(headers, { ':path': '/%00' })
  const server = guardServer(http2.createServer(echo).prependListener('stream', change))
  expect((await (await listen(server, true)).send('/a')).json.code).toBe('null-byte')
})
