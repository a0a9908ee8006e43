import http from 'node:http'
import { percentGuard, verifyForm } from '@percentguard/express'
import { describe, expect, test, vi } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { form } from '../support/client.js'
import { captureWarnings } from '../support/warnings.js'

describe.each(versionsOf('express'))('$name', ({ framework: express }) => {
  const serve = (app) =>
    listen(http.createServer(app.set('env', 'test').use((req, res) => res.json(req.query))))

  test("Express's own error handler answers with the status", async () => {
    const { send } = await serve(express().use(percentGuard({ respond: false })))
    expect((await send('/%zz')).status).toBe(400)
  })

  test("a rewritten query goes through the app's own parser", async () => {
    const { send } = await serve(express().set('query parser', 'extended').use(percentGuard()))
    expect((await send('/?a[b]=x%20y%')).json).toEqual({ a: { b: 'x y%' } })
  })

  test('a rewrite of the path leaves a missing query empty', async () => {
    const { send } = await serve(
      express()
        .use(percentGuard({ rules: { path: { 'letter-case': 'rewrite' } } }))
        .get('/a', (req, res) => res.json(req.query)),
    )
    expect((await send('/A')).json).toEqual({})
  })

  test.each([
    ['under a prefix', (app, guard) => app.use('/sub', guard)],
    ['in a sub-app', (app, guard) => app.use('/sub', express().use(guard))],
    ['on a route', (app, guard) => app.get('/sub/:a', guard)],
  ])('a guard %s judges what reaches it, and warns once', async (_, install) => {
    const warnings = captureWarnings()
    const { send } = await serve(install(express(), percentGuard()))
    expect((await send('/sub/x?q=%20')).json).toEqual({ q: ' ' })
    expect((await send('/sub/x%00')).status).toBe(400)
    expect((await send('/sub/x?q=%')).headers.location).toBe('/sub/x?q=%25')
    expect(warnings).toEqual([expect.stringContaining('at the root')])
  })

  test('a guard after a route is at the root', async () => {
    const warnings = captureWarnings()
    const app = express().get('/a', (_req, _res, next) => next())
    const { send } = await serve(app.use(percentGuard()))
    expect([(await send('/a?q=%')).json, warnings]).toEqual([{ q: '%' }, []])
  })

  test('originalUrl keeps what earlier middleware took off the URL', async () => {
    const app = express().use(
      (req, _res, next) => Object.assign(req, { url: req.url.slice(3) }) && next(),
    )
    const { send } = await serve(
      app.use(percentGuard({ preset: 'canonical' }), (req, res) =>
        res.json([req.url, req.originalUrl]),
      ),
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
