// A gateway may hand serverless-http a path that it has decoded.
import http from 'node:http'
import http2 from 'node:http2'
import { percentGuard } from '@percentguard/express'
import { guardServer } from '@percentguard/node'
import express from 'express'
import serverless from 'serverless-http'
import { expect, test } from 'vitest'
import { listen } from '../support/apps.js'

function lambda(options?, serverlessOptions?) {
  const app = express().use(percentGuard(options))
  app.get('/p/:name', (req, res) => res.json([req.params.name, req.url]))
  const handle = serverless(app, serverlessOptions)
  return async (target) => {
    const [rawPath, rawQueryString = ''] = target.split('?')
    const event = { version: '2.0', rawPath, rawQueryString, requestContext: { http: {} } }
    const { statusCode, headers, body } = await handle(event, {})
    return statusCode === 308 ? headers.location : (JSON.parse(body).code ?? JSON.parse(body))
  }
}

test.each([
  ['/p/René Roy', ['René Roy', '/p/René Roy']],
  ['/p/月报😀', ['月报😀', '/p/月报😀']],
  ['/p/é\0', 'illegal-character'],
  ['/p/é\\a', 'illegal-character'],
  ['/p/é?q=5%', ['é', '/p/é?q=5%25']],
  ['/p/é 5%', 'malformed-escape'],
  ['/p/é%00', 'null-byte'],
  ['/p/é%61', 'encoded-alphanumeric'],
  ['/é/admin%2Fs', 'disguised-path'],
  ['//p/é', 'disguised-path'],
])('%j gives %j', async (path, expected) => {
  expect(await lambda()(path)).toEqual(expected)
})

test('a redirect encodes the path again', async () => {
  expect(await lambda({ preset: 'canonical' })('//p/é%61')).toBe('/p/%C3%A9a')
})

test('a decoded path is not rewritten', async () => {
  const rules = { path: { 'encoded-alphanumeric': 'rewrite' } }
  expect(await lambda({ rules })('/p/é%61')).toBe('illegal-character')
})

test('a prefix in guardedPaths must arrive encoded', async () => {
  expect(await lambda({ guardedPaths: ['/p/café'] })('/p/café')).toBe('disguised-path')
})

test("the manual's way to encode the path again keeps each value", async () => {
  for (const name of ['Zoë Ng', '100%', 'pat@example.com'])
    expect((await lambda()(encodeURI(`/p/${name}`)))[0]).toBe(name)
})

test("a redirect keeps serverless-http's basePath only if the guard has it too", async () => {
  const basePath = '/prod'
  const send = (options) => lambda({ preset: 'canonical', ...options }, { basePath })
  expect(await send({})('/prod/p/%61')).toBe('/p/a')
  expect(await send({ basePath })('/prod/p/%61')).toBe('/prod/p/a')
  expect(await send({ basePath })('/prod/p/a')).toEqual(['a', '/p/a'])
})

test.each(['request', 'stream'])(
  'raw bytes over HTTP/2 are still refused before %s',
  async (event) => {
    const { send } = await listen(guardServer(http2.createServer().on(event, () => {})), true)
    expect((await send('/p/Ren\xe9')).json.code).toBe('illegal-character')
  },
)

test('so is a raw character in a request that has come over a socket', async () => {
  const guard = percentGuard()
  const app = (req, res) => guard(Object.assign(req, { url: '/é' }), res, () => res.end())
  expect((await (await listen(http.createServer(app))).send('/')).status).toBe(400)
})
