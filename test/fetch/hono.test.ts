import { once } from 'node:events'
import { createAdaptorServer } from '@hono/node-server'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { sendHttp1 } from '../support/client.js'
import { testServedApp } from './served.js'

/** The handler of `app.js`, with another package in the place of `hono`. */
async function handlerOn(name) {
  const hono = await vi.importActual(name)
  vi.resetModules()
  vi.doMock('hono', () => hono)
  return (await import('./app.js')).handle
}

// By default, Hono's server replaces the global Request and Response for good. So that comes last.
describe.each([
  ['hono', false],
  ['hono5', false],
  ['hono', true],
  ['hono5', true],
])('%s on Node, overrideGlobalObjects: %s', (name, overrideGlobalObjects) => {
  let server
  beforeAll(async () => {
    server = createAdaptorServer({ fetch: await handlerOn(name), overrideGlobalObjects })
    await once(server.listen(0, '127.0.0.1'), 'listening')
  })
  afterAll(() => server.close())
  testServedApp(() => server.address().port, ['..'], { refusesItself: true })

  test.each([
    ['/s?q=70%', 'TRACE'],
    ['http://pat:secret@localhost/s?q=70%', 'GET'],
  ])('%s with %s cannot be copied, so its repair is a redirect', async (target, method) => {
    const request = { method, headers: { 'x-set-up': '{}' } }
    const { status, headers } = await sendHttp1(server.address().port, target, request)
    expect([status, headers.location]).toEqual([308, '/s?q=70%25'])
  })
})
