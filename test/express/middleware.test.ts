import http from 'node:http'
import { percentGuard, verifyForm } from '@percentguard/express'
import { describe, expect, test, vi } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { form } from '../support/client.js'

describe.each(versionsOf('express'))('$name', ({ framework: express }) => {
  const serve = (app) =>
    listen(http.createServer(app.set('env', 'test').use((req, res) => res.json(req.query))))

  test("Express's own error handler answers with the status", async () => {
    const { send } = await serve(express().use(percentGuard()))
    expect((await send('/%zz')).status).toBe(400)
  })

  test("a rewritten query goes through the app's own parser", async () => {
    const { send } = await serve(express().set('query parser', 'extended').use(percentGuard()))
    expect((await send('/?a[b]=x%20y%')).json).toEqual({ a: { b: 'x y%' } })
  })

  test('a guard under a prefix is a setup error', async () => {
    const { send } = await serve(express().use('/sub', percentGuard()))
    expect(await send('/sub/x')).toMatchObject({
      status: 500,
      text: expect.stringContaining('at the root'),
    })
  })

  test('a guard on a route is a setup error, and one after a route is not', async () => {
    expect((await (await serve(express().get('/a', percentGuard()))).send('/a')).text).toContain(
      'at the root',
    )
    const after = express()
      .get('/a', (_req, _res, next) => next())
      .use(percentGuard())
    expect((await (await serve(after)).send('/a')).status).toBe(200)
  })

  test('originalUrl keeps what earlier middleware took off the URL', async () => {
    const app = express().use(
      (req, _res, next) => Object.assign(req, { url: req.url.slice(3) }) && next(),
    )
    const { send } = await serve(
      app.use(percentGuard(), (req, res) => res.json([req.url, req.originalUrl])),
    )
    expect((await send('/en/s?q=%')).json).toEqual(['/s?q=%25', '/en/s?q=%25'])
    expect((await send('/en/%61')).headers.location).toBe('/en/a')
  })

  test('behind a guard at the root, a mounted one judges the whole target', async () => {
    const inner = express().use(
      percentGuard({
        rules: { path: { 'encoded-separator': 'reject' }, query: { 'plus-as-space': 'rewrite' } },
      }),
    )
    const { send } = await serve(express().use(percentGuard()).use('/sub', inner))
    expect((await send('/sub/x?q=%')).json).toEqual({ q: '%' })
    expect((await send('/sub/a%2Fb')).status).toBe(400)
    expect((await send('/sub/x?q=a+b')).headers.location).toBe('/sub/x?q=a%20b')
  })

  test('verifyForm without the guard is a setup error that holds no body', async () => {
    const app = express().use(express.urlencoded({ extended: false, verify: verifyForm }))
    const { send } = await serve(
      app.use((error, _req, res, _next) => res.json({ ...error, message: error.message })),
    )
    const { json } = await send('/', form('a=1'))
    expect([json.status, json.body, json.message]).toEqual([
      500,
      undefined,
      expect.stringContaining('verifyForm needs the guard'),
    ])
  })

  test('a slip in the wiring shows the right call', async () => {
    expect((await (await serve(express().use(percentGuard))).send('/')).text).toContain(
      'app.use(percentGuard())',
    )
    expect(
      (await (await serve(express().use(percentGuard(), verifyForm))).send('/')).text,
    ).toContain('{ verify: verifyForm }')
  })
})

test('a guarded path that includes basePath gets a warning', () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  for (const prefix of ['/apple', '/app/admin'])
    percentGuard({ basePath: '/app', guardedPaths: [prefix] })
  expect(warn.mock.calls).toEqual([[expect.stringContaining('"/app/admin"')]])
  warn.mockRestore()
})
