// The built Fetch adapter, inside Hono, on the runtimes that are not Node.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { build } from 'esbuild'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import WebSocket from 'ws'
import { testServedApp } from '../fetch/served.js'
import { sendHttp1 } from '../support/client.js'

const workerd = createRequire(import.meta.url)('workerd')

/** A runtime's binary. pnpm puts the package that holds it beside the runtime's own package. */
function binaryOf(name, scope, file) {
  const folder = path.join(realpathSync(`test/node_modules/${name}`), '..', scope)
  return readdirSync(folder)
    .map((build) => path.join(folder, build, file))
    .find(existsSync)
}

/** The network `internet`, which a worker's own `fetch` would use, is given no address at all. */
const WORKERD_CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "app", worker = (
      modules = [(name = "main.js", esModule = embed "main.js")],
      compatibilityDate = "${workerd.compatibilityDate}",
    )),
    (name = "internet", network = (allow = [])),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "app")],
);`

// Each prints one line of JSON with its port.
const RUNTIMES = [
  {
    name: 'Bun',
    resolves: ['..', '%2e%2e'],
    command: [binaryOf('bun', '@oven', 'bin/bun'), '--no-install', 'main.js'],
    main: `const fetch = withOwn((request, server) =>
        server.upgrade(request, { data: request.url })
          ? undefined
          : Response.json([request.url, server.requestIP(request)?.address]))
      const websocket = { open: (socket) => socket.send(socket.data), message() {} }
      const { port } = Bun.serve({ hostname: '127.0.0.1', port: 0, fetch, websocket })
      console.log(JSON.stringify({ port }))`,
  },
  {
    name: 'Deno',
    resolves: [],
    command: [
      binaryOf('deno', '@deno', 'deno'),
      'run',
      '--no-remote',
      '--allow-net=127.0.0.1',
      'main.js',
    ],
    main: `const onListen = ({ port }) => console.log(JSON.stringify({ port }))
      Deno.serve({ hostname: '127.0.0.1', port: 0, onListen }, withOwn((request, { remoteAddr }) => {
        const { url } = request
        if (!request.headers.has('upgrade')) return Response.json([url, remoteAddr.hostname])
        const { socket, response } = Deno.upgradeWebSocket(request)
        socket.onopen = () => socket.send(url)
        return response
      }))`,
  },
  {
    name: 'workerd',
    resolves: [],
    command: [workerd.default, 'serve', '--control-fd=1', 'config.capnp'],
    main: 'export default { fetch: handle }',
  },
]

describe.each(RUNTIMES)('$name', ({ name, command: [program, ...args], main, resolves }) => {
  let folder
  let child
  let port

  beforeAll(async () => {
    folder = mkdtempSync(path.join(tmpdir(), 'percentguard-'))
    writeFileSync(path.join(folder, 'config.capnp'), WORKERD_CONFIG)
    await build({
      stdin: {
        contents: `import { handle, withOwn } from './app.js'\n${main}`,
        resolveDir: 'test/fetch',
      },
      bundle: true,
      platform: 'neutral',
      // Without this, the paths in the project's tsconfig.json would lead to the source.
      tsconfigRaw: {},
      outfile: path.join(folder, 'main.js'),
    })
    const env = { HOME: folder, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' }
    child = spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] })
    const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next()
    if (!line) throw new Error(`${name} ended before it listened.`)
    port = JSON.parse(line).port
  })

  afterAll(async () => {
    if (child?.kill('SIGKILL')) await once(child, 'exit')
    rmSync(folder, { recursive: true, force: true })
  })

  testServedApp(() => port, resolves)

  test.skipIf(name === 'workerd')(
    "a repair keeps the client's address, and an upgrade",
    async () => {
      const { json } = await sendHttp1(port, '/own?q=70%')
      expect(json).toEqual(['http://localhost/own?q=70%25', '127.0.0.1'])
      const socket = new WebSocket(`ws://127.0.0.1:${port}/own?q=70%`)
      const [url] = await once(socket, 'message')
      socket.terminate()
      expect(String(url)).toMatch(/\/own\?q=70%25$/)
    },
  )
})

test("guardServer guards Bun's http server", async () => {
  const script = `import { createServer } from 'node:http'
    import { guardServer } from ${JSON.stringify(path.resolve('dist/esm/node.js'))}
    const server = guardServer(createServer((req, res) => res.end(req.url)))
    server.on('upgrade', (req, socket) => socket.end('HTTP/1.1 101 OK\\r\\n\\r\\n'))
    server.listen(0, '127.0.0.1', () => console.log(String(server.address().port)))`
  const child = spawn(RUNTIMES[0].command[0], ['--no-install', '-e', script], {
    env: { NODE_ENV: 'test', DO_NOT_TRACK: '1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => child.kill('SIGKILL'))
  const port = Number((await once(createInterface(child.stdout), 'line'))[0])
  expect((await sendHttp1(port, '/s?q=70%')).text).toBe('/s?q=70%25')
  const headers = { connection: 'upgrade', upgrade: 'websocket' }
  expect((await sendHttp1(port, '/a', { headers })).status).toBe(101)
  for (const target of ['/admin%2Fs.txt', '/a%00', '/caf\xc3\xa9'])
    for (const request of [{}, { headers }])
      expect((await sendHttp1(port, target, request)).status, target).toBe(400)
})
