import { createHash } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import querystring from 'node:querystring'
import { Readable } from 'node:stream'
import { buffer, text } from 'node:stream/consumers'
import zlib, { gunzipSync, gzipSync } from 'node:zlib'
import { percentGuard } from '@percentguard/fastify'
import fastify5 from 'fastify'
import compress9 from 'fastify-compress9'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { FORM, form } from '../support/client.js'

const serve = async (app) => listen((await app.ready()).server)

describe.each(versionsOf('fastify'))('$name', ({ framework: fastify, plugins }) => {
  const withParser = (options, parserOptions) =>
    fastify(options)
      .register(plugins.formbody, parserOptions)
      .register(percentGuard)
      .post('/', async () => 'ok')
  const gzip = { 'content-encoding': 'gzip' }

  test("a route's config applies to its fields", async () => {
    const config = {
      percentGuard: { rules: { form: { 'null-byte': 'allow', 'malformed-escape': 'reject' } } },
    }
    const { send } = await serve(withParser().post('/own', { config }, async () => 'ok'))
    const statuses = []
    for (const target of ['/own', '/'])
      for (const body of ['a=%00', 'a=%']) statuses.push((await send(target, form(body))).status)
    expect(statuses).toEqual([200, 400, 400, 200])
  })

  test("a parser's own larger limit holds, and all of the body is judged", async () => {
    const { send } = await serve(withParser({ bodyLimit: 100 }, { bodyLimit: 1e6 }))
    expect((await send('/', form(`a=${'b'.repeat(2e5)}`))).status).toBe(200)
    expect((await send('/', form(`a=${'b'.repeat(2e5)}%00`))).json.code).toBe('null-byte')
  })

  test('with no hook that inflates, Content-Encoding hides nothing', async () => {
    const rules = { form: { 'malformed-escape': 'reject' } }
    const app = fastify().register(plugins.formbody).register(percentGuard, { rules })
    const { send } = await serve(app.post('/', async () => 'ok'))
    const codeOf = async (body) => (await send('/', form(body, gzip))).json?.code
    expect(await codeOf('a=1')).toBe(undefined)
    expect(await codeOf('é=%00')).toBe('null-byte')
    expect(await codeOf('a=é%zz')).toBe('malformed-escape')
  })

  test('what the app does not inflate, the guard does not inflate', async () => {
    const { send } = await serve(withParser({ bodyLimit: 1000 }))
    const bomb = zlib.brotliCompressSync('a'.repeat(1e5))
    expect((await send('/', form(bomb, { 'content-encoding': 'br' }))).status).not.toBe(413)
  })

  test('a body is judged although its inflater ends before it does', async () => {
    const app = fastify().register(plugins.formbody).register(percentGuard)
    await app.register(plugins.compress)
    const { port } = await serve(app.post('/', async () => 'ok'))
    const headers = { 'content-type': FORM, ...gzip }
    const request = http.request({ host: '127.0.0.1', port, method: 'POST', headers })
    request.write(Buffer.concat([gzipSync('a=%00'), Buffer.alloc(2)]))
    const [response] = await once(request, 'response')
    expect(await text(response)).toContain('null-byte')
    request.destroy()
  })

  test('a body that no parser reads is left for the handler', async () => {
    const app = fastify()
      .register(percentGuard)
      .post('/', (request) => text(request.raw))
    app.addContentTypeParser(FORM, (_request, _payload, done) => done(null))
    expect((await (await serve(app)).send('/', form('a=1'))).text).toBe('a=1')
  })

  test.each([
    [
      'a hook',
      (app) =>
        app.register(plugins.formbody).addHook('preParsing', async (_request, _reply, payload) => {
          const bytes = await buffer(payload)
          const inflated = Readable.from([gunzipSync(bytes)])
          return Object.assign(inflated, { receivedEncodedLength: bytes.length })
        }),
    ],
    [
      'the parser',
      (app) =>
        app.addContentTypeParser(FORM, { parseAs: 'buffer' }, async (_request, bytes) =>
          querystring.parse(String(gunzipSync(bytes))),
        ),
    ],
  ])('a form that %s inflates without a stream is judged by its values', async (_, install) => {
    const app = install(await fastify().register(percentGuard))
    const { send } = await serve(app.post('/', async ({ body }) => body))
    expect((await send('/', form(gzipSync('a=100%25'), gzip))).json).toEqual({ a: '100%' })
    for (const body of ['a=%00', 'a=1&a=%00', '%00'])
      expect((await send('/', form(gzipSync(body), gzip))).json.code).toBe('null-byte')
  })

  test('a stream that only makes a checksum is not taken for the body', async () => {
    const app = (await withParser()).addHook('preParsing', async (_request, _reply, payload) => {
      payload.pause().pipe(createHash('sha256')).resume()
      return payload.pause()
    })
    const { send } = await serve(app)
    expect((await send('/', form('a=1'))).status).toBe(200)
    expect((await send('/', form('a=%00'))).json.code).toBe('null-byte')
  })
})

// Node has zstd from version 22.15.
test.runIf(zlib.zstdCompressSync)('a zstd form is judged as the parser sees it', async () => {
  const { formbody } = versionsOf('fastify').at(-1).plugins
  const app = await fastify5().register(percentGuard).register(formbody).register(compress9)
  const { send } = await serve(app.post('/', async ({ body }) => body))
  async function post(...blocks) {
    const encoder = zlib.createZstdCompress()
    for (const block of blocks)
      await new Promise((done) => encoder.write(block, () => encoder.flush(done)))
    return send('/', form(await buffer(encoder.end()), { 'content-encoding': 'zstd' }))
  }
  expect((await post('a=b+c')).json).toEqual({ a: 'b c' })
  expect((await post('a=%0', '0')).json.code).toBe('null-byte')
})
