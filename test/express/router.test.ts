// What the guard learns from Express's router, which documents none of it.
import http from 'node:http'
import { percentGuard } from '@percentguard/express'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { listen, PUBLIC, recorder, versionsOf } from '../support/apps.js'

const pass = (_req, _res, next) => next()

describe.each(versionsOf('express'))('$name', ({ name, framework: express }) => {
  const rest = name === 'Express 4' ? '*' : '*rest'
  const use = (path) => (app) => app.use(path, pass)
  const get = (path) => (app) => app.get(path, pass)
  const nested = (outer, inner) => (app) => app.use(outer, express.Router().use(inner, pass))

  async function serve(layers, options) {
    const app = express().use(percentGuard({ respond: true, ...options }))
    for (const add of layers) add(app)
    const { send } = await listen(http.createServer((req, res) => app(req, res, () => res.end())))
    const outcome = async (target, method) => {
      const { status, headers, json } = await send(target, { method })
      return status === 200 ? 'passes' : (headers.location ?? json.code)
    }
    return { app, outcome }
  }

  const REJECTED = 'disguised-path'

  test.each([
    ['a mount', [use('/admin')], '/admin%2Fs.txt?q=%2F', '/admin/s.txt?q=%2F'],
    ['a backslash', [use('/admin')], '/admin%5Cs.txt', '/admin/s.txt'],
    ['the absolute form', [use('/admin')], 'http://localhost//admin', '/admin'],
    ['escaped punctuation', [use('/@admin')], '/%40admin/a%40b', '/@admin/a%40b'],
    ['a list of mounts', [use(['/a', '/b'])], '/b%2Fx', '/b/x'],
    ['a nested router', [nested('/api', '/admin')], '/api/admin%2Fx', '/api/admin/x'],
    ['a wildcard route', [get(`/admin/${rest}`)], '//admin/a%2Fb', '/admin/a%2Fb'],
    ['a regular expression', [get(/^\/admin\//)], '/admin%2Fa', '/admin/a'],
    ['only what the mount matched', [use('/api')], '//api/projects/a%2Fb', '/api/projects/a%2Fb'],
    ['the slashes after a mount', [use('/bucket')], '//bucket//a', '/bucket//a'],
    ['a mount that is entered', [use('/api')], '/api/queues/%2F/jobs', 'passes'],
    ['a route without a wildcard', [get('/admin/x')], '/admin%2Fx', 'passes'],
    [
      'an error handler',
      [(app) => app.use('/a', (error, _req, _res, next) => next(error))],
      '/a%2Fb',
      'passes',
    ],
    ['a route of its own', [get('/:slug'), use('/admin')], '/admin%2Fs.txt', REJECTED],
    ['a route of its own, later', [use('/admin'), get('/:slug')], '/admin%2Fs.txt', REJECTED],
    [
      'parameters that take each piece',
      [get('/db/:id'), use('/db/:id/:file')],
      '/db/a%2Fb',
      'passes',
    ],
    [
      'a piece that is literal text',
      [use('/t/:tenant'), use('/t/:tenant/billing')],
      '/t/a%2Fbilling',
      REJECTED,
    ],
    [
      'a piece that is one of two words',
      [get('/:slug'), use(/^\/(admin|staff)/)],
      '/staff%2Fx',
      REJECTED,
    ],
    ['a mount named like a host', [use('/example.org')], '//%2Fexample.org/a', '/example.org/a'],
  ])('%s', async (_, layers, target, expected) => {
    expect(await (await serve(layers)).outcome(target)).toBe(expected)
  })

  test('a route counts for its own methods only', async () => {
    const { outcome } = await serve([get('/db/:id'), use('/db/a'), get(`/w/${rest}`)])
    expect(await outcome('/db/a%2Fb', 'GET')).toBe(REJECTED)
    expect(await outcome('/db/a%2Fb', 'DELETE')).toBe('/db/a/b')
    expect(await outcome('/w%2Fx', 'HEAD')).toBe('/w/x')
    expect(await outcome('/w%2Fx', 'POST')).toBe('passes')
  })

  test('a mount that is added after the first request counts', async () => {
    const { app, outcome } = await serve([])
    expect(await outcome('/late%2Fx')).toBe('passes')
    app.use('/late', pass)
    expect(await outcome('/late%2Fx')).toBe('/late/x')
  })

  test('a plain path never looks at the router, and leaves the response alone', async () => {
    const own = []
    const { app, outcome } = await serve([use('/admin')])
    app.use((_req, res, next) => own.push(Object.hasOwn(res, 'writeHead')) && next())
    const match = vi.spyOn((app._router ?? app.router).stack.at(-2), 'match')
    await outcome('/caf%C3%A9/a%20b.txt?next=%2F%2F')
    expect([match.mock.calls.length, own]).toEqual([1, [false]])
    await outcome('/a%2Fb')
    expect([match.mock.calls.length, own]).toEqual([4, [false, true]])
  })

  test('a guard in a sub-app asks that app, and matches its prefixes from its mount', async () => {
    const shop = express().use(percentGuard({ guardedPaths: ['/admin'], respond: true }))
    const { outcome } = await serve([(app) => app.use('/shop', shop.use('/staff', pass))])
    expect(await outcome('/shop/staff%2Fx')).toBe('/shop/staff/x')
    expect(await outcome('/shop/admin%2Fs.txt')).toBe(REJECTED)
    expect(await outcome('/shop/admin/s.txt')).toBe('passes')
  })

  test('the redirect keeps what earlier middleware took off the URL', async () => {
    const app = express()
      .use((req, _res, next) => Object.assign(req, { url: req.url.slice(3) }) && next())
      .use(percentGuard())
      .use('/admin', pass)
    const { send } = await listen(http.createServer(app))
    expect((await send('/en/admin%2Fx')).headers.location).toBe('/en/admin/x')
    expect((await send('//e/admin%2Fx')).status).toBe(400)
  })

  test('with a router that cannot be read, it warns once and relies on the file', async () => {
    const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
    onTestFinished(() => warn.mockRestore())
    const app = express()
      .use((req, _res, next) => Object.defineProperty(req, 'app', { value: {} }) && next())
      .use(percentGuard(), express.static(PUBLIC))
    const { send } = await listen(http.createServer(app))
    for (const target of ['/admin%2Fs.txt', '//admin/s.txt'])
      expect((await send(target)).headers.location).toBe('/admin/s.txt')
    expect(warn.mock.calls).toEqual([[expect.stringContaining("cannot read this app's router")]])
  })

  test('the finding says why', async () => {
    const { verdicts, onVerdict } = recorder()
    await (await serve([use('/my-admin')], { onVerdict })).outcome('/my%2Dadmin')
    expect(verdicts).toMatchObject([
      {
        action: 'redirect',
        code: 'disguised-path',
        target: '/my-admin',
        findings: [{ action: 'redirect', message: expect.stringContaining('skips a mount') }],
      },
    ])
  })
})
