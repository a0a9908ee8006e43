import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import https from 'node:https'
import { guardServer, guardUpgrades } from '@percentguard/node'
import { describe, expect, onTestFinished, test } from 'vitest'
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

test('an event that the guard does not judge reaches its listeners with all arguments', () => {
  const heard = []
  const server = guardServer(http.createServer()).on('toString', (...args) => heard.push(args))
  expect([server.emit('toString', 1, 2, 3), server.emit('unheard')]).toEqual([true, false])
  expect(heard).toEqual([[1, 2, 3]])
})

describe.each([guardServer, guardUpgrades])('a CONNECT over HTTP/2, behind %o', (guard) => {
  const LISTENERS = {
    connect: (server, seen) =>
      server.on('request', echo).on('connect', (req, res) => seen.push(req.url) && res.end()),
    stream: (server, seen) =>
      server.on('stream', (stream, headers) => {
        seen.push(headers[':path'])
        stream.respond({}, { endStream: true })
      }),
    'connect and stream': (server, seen) => LISTENERS.connect(server, seen).on('stream', () => {}),
  }
  const webSocket = (path) => ({ ':method': 'CONNECT', ':protocol': 'websocket', ':path': path })

  async function open(addListeners) {
    const seen = []
    const { verdicts, onVerdict } = recorder()
    const server = http2.createServer({ settings: { enableConnectProtocol: true } })
    const options = { preset: 'canonical', onVerdict }
    const { port } = await listen(guard(addListeners(server, seen), options))
    const client = http2.connect(`http://127.0.0.1:${port}`)
    onTestFinished(() => client.destroy())
    await once(client, 'remoteSettings')
    const statusOf = async (headers) =>
      (await once(client.request(headers).end().resume(), 'response'))[0][':status']
    return { seen, verdicts, statusOf }
  }

  test.each(Object.keys(LISTENERS))('a WebSocket is judged as an upgrade: %s', async (name) => {
    const { seen, verdicts, statusOf } = await open(LISTENERS[name])
    const statuses = []
    // A GET of `/%77s` would be redirected.
    for (const path of ['/ws', '/ws?q=5%', '/ws/%00', '/%77s'])
      statuses.push(await statusOf(webSocket(path)))
    expect(statuses).toEqual([200, 200, 400, 400])
    expect(seen).toEqual(['/ws', '/ws?q=5%25'])
    expect(verdicts.map(({ action }) => action)).toEqual(['rewrite', 'reject', 'reject'])
  })

  test.each(Object.keys(LISTENERS))('a tunnel is not judged: %s', async (name) => {
    const { verdicts, statusOf } = await open(LISTENERS[name])
    expect(await statusOf({ ':method': 'CONNECT', ':authority': 'localhost:1' })).toBe(200)
    expect(verdicts).toEqual([])
  })

  test('a WebSocket that has no listener still gets 405', async () => {
    const { statusOf } = await open((server) => server.on('request', echo))
    expect(await statusOf(webSocket('/ws'))).toBe(405)
  })
})

test.each([guardServer, guardUpgrades])('%o does not judge a tunnel over HTTP/1', async (guard) => {
  const accept = (_req, socket) => socket.end('HTTP/1.1 200 OK\r\n\r\n')
  const { port } = await listen(guard(http.createServer().on('connect', accept)))
  const answer = await exchange(port, 'CONNECT localhost:1 HTTP/1.1\r\nHost: localhost:1\r\n\r\n')
  expect(answer.toString()).toMatch(/^HTTP\/1.1 200/)
})

test('guardUpgrades leaves other HTTP/2 streams alone', async () => {
  const { send } = await listen(guardUpgrades(http2.createServer().on('stream', echoStream)), true)
  expect((await send('/%00')).json.url).toBe('/%00')
})
