// Beside an adapter: `guardUpgrades` judges upgrades alone, and `guardServer` everything.
import http from 'node:http'
import { percentGuard } from '@percentguard/express'
import { guardServer, guardUpgrades } from '@percentguard/node'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS, listen, PUBLIC, start, versionsOf } from '../support/apps.js'

const UPGRADE = { headers: { connection: 'upgrade', upgrade: 'websocket' } }
const accept = (server) =>
  server.on('upgrade', (_req, socket) => socket.end('HTTP/1.1 101 OK\r\n\r\n'))

describe.each(FRAMEWORKS)('$name', (stack) => {
  test('guardUpgrades leaves other requests to the adapter', async () => {
    const options = { allowEncodedSlashes: ['/rooms/:id'] }
    const { server, send } = await start(stack, options)
    expect(guardUpgrades(accept(server), options)).toBe(server)
    expect((await send('/p/a%2Fb')).json.param).toBe('a/b')
    expect((await send('/p/%00')).json).toMatchObject({ code: 'null-byte', handled: true })
    const statuses = []
    for (const target of ['/p/a', '/rooms/a%2Fb', '/p/a%2Fb', '//p/a', '/p/%00'])
      statuses.push((await send(target, UPGRADE)).status)
    expect(statuses).toEqual([101, 101, 400, 400, 400])
  })

  test('guardServer judges every request itself, and knows no routes', async () => {
    const { server, send } = await start(stack)
    guardServer(server)
    expect((await send('/p/a%2Fb')).json).toMatchObject({ code: 'disguised-path', status: 400 })
  })

  test('a listener for Expect gets no odd path', async () => {
    const { server, send } = await start(stack)
    const seen = []
    guardServer(server.on('checkContinue', (req, res) => seen.push(req.url) && res.end()))
    expect((await send('/p/a%2Fb', { headers: { expect: '100-continue' } })).status).toBe(400)
    expect(seen).toEqual([])
  })
})

test.each(versionsOf('express'))(
  '$name: an adapter after the static server does not loosen guardServer',
  async ({ framework }) => {
    const app = framework().use(framework.static(PUBLIC), percentGuard())
    const { send } = await listen(guardServer(http.createServer(app)))
    expect((await send('/admin%2Fs.txt')).status).toBe(400)
  },
)

test("guardUpgrades takes the Fetch adapter's options too, but its routes take nothing", async () => {
  const routes = [{ method: 'GET', path: '/p/:id' }]
  const { send } = await listen(guardUpgrades(accept(http.createServer()), { routes }))
  expect((await send('/p/a%2Fb', UPGRADE)).status).toBe(400)
})

test('an app in place of a server is named as the mistake', () => {
  for (const { framework } of [...versionsOf('express'), ...versionsOf('fastify')])
    expect(() => guardUpgrades(framework())).toThrow('guardUpgrades(createServer(app))')
})
