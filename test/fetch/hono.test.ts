import { once } from 'node:events'
import { createAdaptorServer } from '@hono/node-server'
import { afterAll, beforeAll, describe } from 'vitest'
import { handle } from './app.js'
import { testServedApp } from './served.js'

// By default, Hono's server replaces the global Request and Response for good. So that comes last.
describe.each([false, true])('Hono on Node, overrideGlobalObjects: %s', (overrideGlobalObjects) => {
  let server
  beforeAll(async () => {
    server = createAdaptorServer({ fetch: handle, overrideGlobalObjects })
    await once(server.listen(0, '127.0.0.1'), 'listening')
  })
  afterAll(() => server.close())
  testServedApp(() => server.address().port, ['..'])
})
