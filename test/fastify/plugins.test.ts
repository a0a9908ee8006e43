// The Fastify adapter beside other plugins.
import fastifyExpress from '@fastify/express'
import middie from '@fastify/middie'
import websocket from '@fastify/websocket'
import { percentGuard } from '@percentguard/fastify'
import fastify from 'fastify'
import { expect, test } from 'vitest'
import { listen } from '../support/apps.js'
import { exchange } from '../support/client.js'

const serve = async (app) => listen((await app.ready()).server)

const upgrade = (target) =>
  `GET ${target} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${btoa('0123456789abcdef')}\r\n\r\n`

test.each([
  ['after', [percentGuard, websocket]],
  ['before', [websocket, percentGuard]],
])('a refused upgrade is closed, with @fastify/websocket %s the guard', async (_, plugins) => {
  const app = fastify()
  for (const plugin of plugins) await app.register(plugin)
  app.get('/ws/:room', { websocket: true }, (socket) => socket.terminate())
  const { port } = await serve(app)
  // `exchange` ends only when the server has closed the socket.
  expect(String(await exchange(port, upgrade('/ws/a%00')))).toMatch(/^HTTP\/1.1 400 /)
  expect(String(await exchange(port, upgrade('/ws/a')))).toMatch(/^HTTP\/1.1 101 /)
  await app.close()
})

test.each([
  ['middie', middie],
  ['@fastify/express', fastifyExpress],
])('`received` is the target as sent, with %s registered first', async (_, plugin) => {
  const app = fastify().register(plugin).register(percentGuard)
  const { send } = await serve(
    app.get('/s', async ({ percentGuard, query }) => [percentGuard.received, query.q]),
  )
  expect((await send('/s?q=a%20b%')).json).toEqual(['/s?q=a%20b%', 'a b%'])
})
