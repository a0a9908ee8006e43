// `guardServer` knows no routes. Before an adapter, it leaves a path's spelling to that adapter.
import { once } from 'node:events'
import http from 'node:http'
import * as forExpress from '@percentguard/express'
import { percentGuard } from '@percentguard/koa'
import { guardServer } from '@percentguard/node'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS, listen, start, versionsOf } from '../support/apps.js'

describe.each(FRAMEWORKS)('$name', (stack) => {
  test('with the adapter, it passes what that passes, from the first request on', async () => {
    const { server, send } = await start(stack)
    guardServer(server)
    expect((await send('/p/a%2Fb')).json.param).toBe('a/b')
    expect((await send('/admin%2Fs')).json).toMatchObject({ code: 'disguised-path', handled: true })
    expect((await send('http://localhost/p/a')).json.url).toBe('/p/a')
  })

  test('it still decides an upgrade', async () => {
    const { server, send } = await start(stack)
    guardServer(server.on('upgrade', (_req, socket) => socket.end('HTTP/1.1 101 OK\r\n\r\n')))
    const headers = { connection: 'upgrade', upgrade: 'websocket' }
    expect((await send('/p/a', { headers })).status).toBe(101)
    expect((await send('/p/a%2Fb', { headers })).status).toBe(400)
  })

  test('it knows the app after a library has taken over its listener, as Socket.IO does', async () => {
    const { server, send } = await start(stack)
    const [app] = guardServer(server).listeners('request')
    server.removeAllListeners('request').on('request', (req, res) => app(req, res))
    expect((await send('/p/a%2Fb')).json.param).toBe('a/b')
  })

  test('an adapter that has been taken off the server does not count', async () => {
    const { server, send } = await start(stack)
    guardServer(server)
      .removeAllListeners('request')
      .on('request', (_req, res) => res.end('secret'))
    expect((await send('/admin%2Fs')).json?.code).toBe('disguised-path')
  })

  test('nor does one inside a function that may answer by itself', async () => {
    const [app] = (await start(stack)).server.listeners('request')
    const outer = (req, res) => (req.url.startsWith('/p/') ? app(req, res) : res.end('secret'))
    const { server, send } = await start(stack)
    guardServer(server.removeAllListeners('request').on('request', outer))
    expect((await send('/admin%2Fs')).json?.code).toBe('disguised-path')
  })

  test("another app's adapter does not count", async () => {
    await start(stack)
    const { server, send } = await start(stack, {}, { guards: [] })
    guardServer(server)
    expect((await send('/p/a%2Fb')).json.code).toBe('disguised-path')
    expect((await send('/p/a%2Fb', { method: 'OPTIONS' })).status).toBe(400)
    expect((await send('/admin%2Fs.txt')).headers.location).toBe('/admin/s.txt')
  })
})

test.each(versionsOf('express'))(
  '$name: an adapter under a prefix does not count',
  async ({ framework }) => {
    const app = framework()
      .use('/sub', forExpress.percentGuard())
      .use((_req, res) => res.end())
    const { send } = await listen(guardServer(http.createServer(app)))
    expect((await send('/admin%2Fs')).status).toBe(400)
  },
)

test.each(FRAMEWORKS)('$name: a listener for Expect gets no odd path', async (stack) => {
  const { server, send } = await start(stack)
  const seen = []
  guardServer(server.on('checkContinue', (req, res) => seen.push(req.url) && res.end()))
  expect((await send('/p/a%2Fb', { headers: { expect: '100-continue' } })).status).toBe(400)
  expect(seen).toEqual([])
})

test.each(versionsOf('koa'))(
  '$name: CORS may answer before the adapter',
  async ({ framework: Koa }) => {
    const cors = async (ctx, next) => {
      await once(AbortSignal.timeout(1), 'abort')
      return ctx.method === 'OPTIONS' ? Object.assign(ctx, { status: 204 }) : next()
    }
    const app = new Koa().use(cors).use(percentGuard({ allowEncodedSlashes: ['/p/:id'] }))
    app.use((ctx) => Object.assign(ctx, { body: ctx.url }))
    const { send } = await listen(guardServer(http.createServer(app.callback())))
    expect((await send('/p/a%2Fb', { method: 'OPTIONS' })).status).toBe(204)
    expect((await send('/p/a%2Fb')).text).toBe('/p/a%2Fb')
  },
)
