import http from 'node:http'
import { text } from 'node:stream/consumers'
import { bodyParser } from '@koa/bodyparser'
import Router from '@koa/router'
import { checkForm, percentGuard } from '@percentguard/koa'
import { koaBody } from 'koa-body'
import { koaBody as koaBody6 } from 'koa-body6'
import mount from 'koa-mount'
import { describe, expect, test } from 'vitest'
import { listen, recorder, versionsOf } from '../support/apps.js'
import { form } from '../support/client.js'
import { captureWarnings } from '../support/warnings.js'

describe.each(versionsOf('koa'))('$name', ({ framework: Koa }) => {
  async function serve(...middleware) {
    const errors = []
    const app = new Koa().on('error', (error) => errors.push(error.message))
    for (const step of middleware) app.use(step)
    app.use((ctx) => Object.assign(ctx, { body: { href: ctx.href, search: ctx.URL.search } }))
    return { ...(await listen(http.createServer(app.callback()))), errors }
  }

  test.each(['/%zz', 'http://[/a'])(
    "Koa's own error handler answers %s with a 400",
    async (target) => {
      const { send } = await serve(percentGuard())
      expect(await send(target)).toMatchObject({
        status: 400,
        text: expect.stringMatching(/malformed-escape|invalid-target/),
      })
    },
  )

  // The parser of Node 24 refuses `xn--a`, and that of Node 26 accepts it.
  test.each(['xn--bcher-kva.example', 'xn--a', 'xn--', 'xn--a.1'])(
    "the host %s passes only if the runtime's URL parser accepts it",
    async (host) => {
      const { send } = await serve(percentGuard())
      const target = `http://${host}/b`
      expect(await send(target)).toMatchObject(
        URL.canParse(target)
          ? { status: 200, json: { href: 'http://localhost/b' } }
          : { status: 400, text: expect.stringContaining('invalid-target') },
      )
    },
  )

  test('a rewrite reaches href and a URL that was read before', async () => {
    const { send } = await serve((ctx, next) => ctx.URL && next(), percentGuard())
    expect((await send('/?q=%')).json).toEqual({
      href: 'http://localhost/?q=%25',
      search: '?q=%25',
    })
  })

  const router = () => new Router({ prefix: '/sub' })
  const goOn = (_, next) => next()

  test.each([
    ['under a prefix', (guard) => mount('/sub', guard)],
    ['on a router', (guard) => router().use(guard).get('/:a', goOn).routes()],
  ])('a guard %s judges what reaches it, and warns once', async (_, install) => {
    const warnings = captureWarnings()
    const { send } = await serve(install(percentGuard()))
    expect((await send('/sub/x')).status).toBe(200)
    expect((await send('/sub/x%00')).status).toBe(400)
    expect((await send('/sub/x?q=%')).headers.location).toBe('/sub/x?q=%25')
    expect(warnings).toEqual([expect.stringContaining('at the root')])
  })

  test('a guard after a mount, or mounted behind one at the root, is no error', async () => {
    const { send } = await serve(
      mount('/sub', (_, next) => next()),
      percentGuard(),
      mount('/sub', percentGuard()),
    )
    expect((await send('/sub/x?q=%')).status).toBe(200)
  })

  const keepsNoRawBody = async (ctx, next) => {
    ctx.request.body = new URLSearchParams(await text(ctx.req))
    return next()
  }

  test.each([
    ['app.use(checkForm())', [percentGuard(), checkForm]],
    ['needs the guard', [bodyParser(), checkForm()]],
    ['ran before the body parser', [percentGuard(), checkForm(), bodyParser()]],
    ['needs a body parser that keeps', [percentGuard(), keepsNoRawBody, checkForm()]],
  ])('a setup error says that checkForm() %s', async (message, middleware) => {
    const { send, errors } = await serve(...middleware)
    expect([(await send('/', form('a=1'))).status, errors]).toEqual([
      500,
      [expect.stringContaining(message)],
    ])
  })

  describe.each([
    [6, koaBody6],
    [8, koaBody],
  ])('with koa-body %i', (_, parser) => {
    test('and includeUnparsed, forms are judged', async () => {
      const { send } = await serve(percentGuard(), parser({ includeUnparsed: true }), checkForm())
      for (const body of ['a=1', '']) expect((await send('/', form(body))).status).toBe(200)
      expect((await send('/', form('a=%00'))).status).toBe(400)
    })

    test('and without it, the error names that option', async () => {
      const { send, errors } = await serve(percentGuard(), parser(), checkForm())
      expect((await send('/', form('a=1'))).status).toBe(500)
      expect(errors).toEqual([expect.stringContaining('includeUnparsed: true')])
    })

    test('report mode only warns of that, once', async () => {
      const warnings = captureWarnings()
      const { send } = await serve(percentGuard({ mode: 'report' }), parser(), checkForm())
      for (const body of ['a=1', 'a=2']) expect((await send('/', form(body))).status).toBe(200)
      expect(warnings).toEqual([expect.stringContaining('includeUnparsed: true')])
    })
  })

  test('checkForm() installed twice tells onVerdict once', async () => {
    const { verdicts, onVerdict } = recorder()
    const { send } = await serve(
      percentGuard({ onVerdict }),
      bodyParser(),
      checkForm(),
      checkForm(),
    )
    await send('/', form('a=%'))
    expect(verdicts).toMatchObject([{ code: 'malformed-escape' }])
  })

  test('as the manual says, a form of another media type is not judged', async () => {
    const parser = bodyParser({ extendTypes: { form: ['application/x-legacy'] } })
    const { send } = await serve(percentGuard(), parser, checkForm())
    const request = form('a=%00', { 'content-type': 'application/x-legacy' })
    expect((await send('/', request)).status).toBe(200)
  })

  test("a 404 from onVerdict ends the request, although that is Koa's first status", async () => {
    const onVerdict = (_, ctx) => Object.assign(ctx, { status: 404 })
    const { send } = await serve(percentGuard({ onVerdict }))
    expect(await send('/a%2520')).toMatchObject({ status: 404, text: 'Not Found' })
  })

  test('a form that the parser passes by is no setup error', async () => {
    const { send } = await serve(
      percentGuard(),
      bodyParser({ formLimit: 5, onError() {} }),
      checkForm(),
    )
    expect((await send('/', { ...form('a=1'), method: 'DELETE' })).status).toBe(200)
    expect((await send('/', form('a=123456'))).status).toBe(200)
  })

  test('a guard after a router that did not match is at the root', async () => {
    const warnings = captureWarnings()
    const { send } = await serve(router().get('/x', goOn).routes(), percentGuard())
    expect([(await send('/sub/y?q=%')).status, warnings]).toEqual([200, []])
  })

  test('the app may give a default to a body that was not parsed', async () => {
    const giveDefault = (ctx, next) => Object.assign(ctx.request, { body: {} }) && next()
    const { send } = await serve(percentGuard(), bodyParser(), checkForm(), giveDefault)
    expect((await send('/', { ...form('a=1'), method: 'GET' })).status).toBe(200)
  })
})
