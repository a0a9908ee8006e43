import http from 'node:http'
import { text } from 'node:stream/consumers'
import { bodyParser } from '@koa/bodyparser'
import Router from '@koa/router'
import { checkForm, percentGuard } from '@percentguard/koa'
import mount from 'koa-mount'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { form } from '../support/client.js'

describe.each(versionsOf('koa'))('$name', ({ framework: Koa }) => {
  async function serve(...middleware) {
    const errors = []
    const app = new Koa().on('error', (error) => errors.push(error.message))
    for (const step of middleware) app.use(step)
    app.use((ctx) => Object.assign(ctx, { body: { href: ctx.href, search: ctx.URL.search } }))
    return { ...(await listen(http.createServer(app.callback()))), errors }
  }

  test.each(['/%zz', 'http://[/a', 'http://xn--a/b'])(
    "Koa's own error handler answers %s with a 400",
    async (target) => {
      const { send } = await serve(percentGuard())
      expect(await send(target)).toMatchObject({
        status: 400,
        text: expect.stringMatching(/malformed-escape|invalid-target/),
      })
    },
  )

  test('a rewrite reaches href and a URL that was read before', async () => {
    const { send } = await serve((ctx, next) => ctx.URL && next(), percentGuard())
    expect((await send('/?q=%')).json).toEqual({
      href: 'http://localhost/?q=%25',
      search: '?q=%25',
    })
  })

  test('a guard under a prefix is a setup error', async () => {
    const { send, errors } = await serve(mount('/sub', percentGuard()))
    expect((await send('/sub/x')).status).toBe(500)
    expect(errors).toEqual([expect.stringContaining('at the root')])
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

  test('a form that the parser passes by is no setup error', async () => {
    const { send } = await serve(
      percentGuard(),
      bodyParser({ formLimit: 5, onError() {} }),
      checkForm(),
    )
    expect((await send('/', { ...form('a=1'), method: 'DELETE' })).status).toBe(200)
    expect((await send('/', form('a=123456'))).status).toBe(200)
  })

  test('a guard on a router is a setup error, and one after a router that did not match is not', async () => {
    const router = () => new Router({ prefix: '/sub' })
    const inside = await serve(
      router()
        .use(percentGuard())
        .get('/x', () => {})
        .routes(),
    )
    expect([(await inside.send('/sub/x')).status, inside.errors]).toEqual([
      500,
      [expect.stringContaining('at the root')],
    ])
    expect(
      (
        await (
          await serve(
            router()
              .get('/x', () => {})
              .routes(),
            percentGuard(),
          )
        ).send('/sub/y')
      ).status,
    ).toBe(200)
  })

  test('the app may give a default to a body that was not parsed', async () => {
    const giveDefault = (ctx, next) => Object.assign(ctx.request, { body: {} }) && next()
    const { send } = await serve(percentGuard(), bodyParser(), checkForm(), giveDefault)
    expect((await send('/', { ...form('a=1'), method: 'GET' })).status).toBe(200)
  })
})
