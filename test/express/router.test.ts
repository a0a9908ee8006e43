// What the guard learns from Express's router, which documents none of it.
import http from 'node:http'
import { percentGuard } from '@percentguard/express'
import connect from 'connect'
import { describe, expect, test, vi } from 'vitest'
import { listen, PUBLIC, versionsOf } from '../support/apps.js'
import { captureWarnings } from '../support/warnings.js'

const pass = (_req, _res, next) => next()
const REJECTED = 'disguised-path'

describe.each(versionsOf('express'))('$name', ({ name, framework: express }) => {
  const is4 = name === 'Express 4'
  const rest = is4 ? '*' : '*rest'
  const [use, get, all] = ['use', 'get', 'all'].map(
    (how) => (path) => (app) => app[how](path, pass),
  )
  const nested = (outer, inner) => (app) => app.use(outer, inner(express.Router()))

  async function serve(layers, options?) {
    const app = express().use(percentGuard(options))
    for (const add of layers) add(app)
    const { send } = await listen(http.createServer((req, res) => app(req, res, () => res.end())))
    const outcome = async (target, method?) => {
      const { status, headers, json } = await send(target, { method })
      return status === 200 ? 'passes' : (headers.location ?? json.code)
    }
    return { app, send, outcome }
  }

  test.each([
    ['a route in a router', nested('/db', get('/:id')), '/db/a%2Fb'],
    ['a route in two routers', nested('/a', nested('/:b', get('/:id'))), '/a/b/c%2Fd'],
    ["a parameter of a route's mount", nested('/db/:id', get('/x')), '/db/a%2Fb/x'],
    ['the same, for the route /', nested('/db/:id', get('/')), '/db/a%2Fb'],
    ['a route below a regular expression', nested(/^\/(en|de)/, get('/w/:id')), '/en/w/a%2Fb'],
    ['one of a list of routes', get(['/s', '/db/:id']), '/db/a%2Fb'],
    ['a route for all methods', all('/db/:id'), '/db/a%2Fb'],
    ['the same in a router', nested('/db', all('/:id')), '/db/a%2Fb'],
    ['an optional parameter', get(is4 ? '/:lang?/w/:id' : '{/:lang}/w/:id'), '/w/a%2Fb'],
    ['two parameters in a segment', get('/f/:name.:format/:id'), '/f/a.b/b%2Fc'],
    ['text in the segment', get('/@:name'), '/@a%2Fb'],
    ['a parameter before a wildcard', get(`/db/:id/${rest}`), '/db/a%2Fb/c/d'],
    ['a list of mounts', nested(['/s/:x', '/db/:id'], get('/x')), '/db/a%2Fb/x'],
    ['a mount with text in its segment', nested('/v:n', get('/:id')), '/v1/a%2Fb'],
    [
      'a mount with text after a slash and before a value',
      nested('/p/v:n/@:id', get('/')),
      '/p/v1/@a%2Fb',
    ],
    ['two values in the segment of a mount', nested('/p/:a-:b', get('/')), '/p/x-a%2Fb'],
    ['a name that stands twice', get('/p/:a/q/:a'), '/p/x/q/a%2Fb'],
    ['a route without the final slash', get('/db/:id'), '/db/a%2Fb/'],
  ])('%s takes its segment', async (_, layer, target) => {
    expect(await (await serve([layer])).outcome(target)).toBe('passes')
  })

  const hidden = (make) => (app) => app.use('/db', make(get('/:id')))
  const wrapped = (add) => {
    const router = add(express.Router())
    return (req, res, next) => router(req, res, next)
  }

  test.each([
    ['a mount', use('/db/:id'), '/db/a%2Fb'],
    ['a wildcard', get(`/db/${rest}`), '/db/a%2Fb'],
    ['a parameter that is a wildcard', get(is4 ? '/db/:id(.+)' : '/db/*id'), '/db/a%2Fb'],
    ['a wildcard route for all methods', all(`/db/:id/${rest}`), '/db/a%2Fb/c'],
    ['the same in a router', nested('/db', all(`/:id/${rest}`)), '/db/a%2Fb/c'],
    ['a parameter after a wildcard', get(`/${rest}/:id`), '/x/a%2Fb'],
    ['a regular expression', get(/^\/db\/(?<id>[^/]+)$/), '/db/a%2Fb'],
    ['a parameter after parameters', nested('/:a', get('/:b')), '/x/a%2Fb'],
    ['the same, with two in a segment', get('/:a.:b/:c'), '/x.y/a%2Fb'],
    ['a parameter after a group', nested(/^\/(\w+)/, get('/:b')), '/x/a%2Fb'],
    ['a group in a mount', nested(/^\/db\/([^/]+)/, get('/x')), '/db/a%2Fb/x'],
    ['a list with a wildcard, for all methods', all(['/s', `/db/:id/${rest}`]), '/db/a%2Fb/c'],
    ['a wildcard in a mount', nested(`/db/${rest}/y`, get('/x')), '/db/a%2Fb/y/x'],
    ['a regular expression as a mount', nested(/^\/\w+/, get('/:b')), '/x/a%2Fb'],
    ['a route in a sub-app', hidden((add) => add(express())), '/db/a%2Fb'],
    ['a route in a wrapped router', hidden(wrapped), '/db/a%2Fb'],
  ])('%s takes nothing', async (_, layer, target) => {
    expect(await (await serve([layer])).outcome(target)).toBe(REJECTED)
  })

  test.runIf(is4)('a group without a name is no fixed text', async () => {
    expect(await (await serve([get('/([^/]+)/:id')])).outcome('/x/a%2Fb')).toBe(REJECTED)
  })

  test.runIf(!is4)('a name may have any letter', async () => {
    const { outcome } = await serve([get('/:año/:slug'), get('/p/q/:año')])
    expect([await outcome('/x/a%2Fb'), await outcome('/p/q/a%2Fb')]).toEqual([REJECTED, 'passes'])
  })

  const errorHandler = (app) => app.use('/t/a', (error, _req, _res, next) => next(error))

  test.each([
    ['a mount', use('/t/:id/billing'), '/t/a%2Fbilling', REJECTED],
    ['a mount in a router', nested('/t', use('/a')), '/t/a%2Fb', REJECTED],
    ['a wildcard route', get(`/t/a/${rest}`), '/t/a%2Fb', REJECTED],
    ['one of two words', use(/^\/t\/(admin|staff)/), '/t/staff%2Fx', REJECTED],
    ['a match that ends inside a name', use(/^\/t\/a\/b/), '/t/a%2Fbc', 'passes'],
    ['a match that ends at a dot', use(/^\/t\/admin/), '/t/%2561dmin.tar', REJECTED],
    ['a match in the middle', use(/\/x(?=\/y)/), '/t/x%2Fy', 'passes'],
    ['a mount of parameters', use('/t/:id/:file'), '/t/a%2Fb', REJECTED],
    ['a route without a wildcard', get('/t/a/b'), '/t/a%2Fb', REJECTED],
    ['an error handler', errorHandler, '/t/a%2Fb', 'passes'],
    ['a mount with punctuation', use('/@admin'), '/%40admin/a', REJECTED],
  ])('a value that spells %s', async (_, layer, target, expected) => {
    expect(await (await serve([get('/t/:id'), layer])).outcome(target)).toBe(expected)
  })

  test('a route that is added after the first request counts', async () => {
    const { app, outcome } = await serve([])
    expect(await outcome('/late/a%2Fb')).toBe(REJECTED)
    app.get('/late/:id', pass)
    expect(await outcome('/late/a%2Fb')).toBe('passes')
  })

  test('a plain path never looks at the router, and a value costs a pass for each spelling', async () => {
    const { app, outcome } = await serve([get('/db/:id')])
    const match = vi.spyOn((app._router ?? app.router).stack.at(-1), 'match')
    await outcome('/caf%C3%A9/a%20b.txt?next=%2F%2F')
    expect(match).toHaveBeenCalledTimes(1)
    await outcome('/db/a%2Fb')
    expect(match).toHaveBeenCalledTimes(1 + 3)
  })

  test('a guard in a sub-app asks that app, and matches its prefixes from its mount', async () => {
    captureWarnings()
    const shop = express().use(percentGuard({ guardedPaths: ['/admin'] }))
    shop.get('/:id', pass).use((req, res) => res.json([req.url, req.originalUrl]))
    const app = express().use(['/shop', '/:any/x'], shop).use('/shop', shop)
    const { send } = await listen(http.createServer(app))
    expect((await send('/shop/a%2Fb')).status).toBe(200)
    expect((await send('/shop/a/b%2Fc')).status).toBe(400)
    expect((await send('/shop/admin%2Fs.txt')).status).toBe(400)
    expect((await send('/other/x/a%2Fb')).status).toBe(400)
    expect((await send('/shop/ADMIN')).status).toBe(400)
    expect((await send('http://localhost/shop/a?b')).json).toEqual(['/a?b', '/shop/a?b'])
  })

  test.each([
    ['copies its properties, as OpenTelemetry does', (handle) => handle, 200],
    ['hides it', () => ({}), 400],
  ])('a guard in a sub-app whose wrapper %s', async (_, shown, status) => {
    captureWarnings()
    const shop = express().use(percentGuard())
    shop.get(['/p/:id', '/shop/p/:id'], (_req, res) => res.end())
    for (const layer of (shop._router ?? shop.router).stack) {
      const { handle } = layer
      layer.handle = Object.assign((req, res, next) => handle(req, res, next), shown(handle))
    }
    const { send } = await listen(http.createServer(express().use('/shop', shop)))
    expect((await send('/shop/p/a%2Fb')).status).toBe(status)
  })

  test('a second guard under a prefix sees the routes of the app', async () => {
    const second = (app) => app.use('/db', percentGuard())
    expect(await (await serve([second, get('/db/:id')])).outcome('/db/a%2Fb')).toBe('passes')
  })

  test('a mounted guard judges the whole path, and cannot take a host off it', async () => {
    captureWarnings()
    const guard = () => percentGuard()
    const app = express()
      .use('/sub/:id', guard())
      .use('/:t', express().use(guard()).get('/@:p/:q', pass))
    const { send } = await listen(http.createServer(app))
    expect((await send('/sub/a%0A/x')).json.code).toBe('control-character')
    for (const target of ['http://localhost/sub/a/x', '/my%2Dt/a/@b%2Fc/z'])
      expect((await send(target)).json?.code, target).toBe(REJECTED)
  })

  test.each([
    ['that is all its own', (url) => url.replace('/old', '/new//'), '/old/a', 404],
    ['on top of an odd one', (url) => url.replace('.png', '.jpg'), '/img%2Fa.png', 400],
  ])('a change by earlier middleware %s', async (_, change, target, status) => {
    const app = express()
      .use((req, _res, next) => Object.assign(req, { url: change(req.url) }) && next())
      .use(percentGuard())
    expect((await (await listen(http.createServer(app))).send(target)).status).toBe(status)
  })

  test('a router that cannot be read takes nothing', async () => {
    const app = express()
      .use((req, _res, next) => Object.defineProperty(req, 'app', { value: {} }) && next())
      .use(percentGuard())
      .get('/db/:id', pass)
    const { send } = await listen(http.createServer(app))
    for (const target of ['/db/a%2Fb', 'http://localhost/db/a'])
      expect((await send(target)).json.code).toBe(REJECTED)
  })

  test.each([false, true])(
    'an absolute target enters nested mounts as a path, and each layer once (wrapped: %s)',
    async (isWrapped) => {
      const seen = []
      const note = (label) => (req, _res, next) => seen.push(`${label} ${req.url}`) && next()
      const app = express().set('env', 'test').use(note('before'), percentGuard())
      app.use('/area', express.Router().use('/admin', note('admin')))
      app.use('/fail', (_req, _res, next) => next(Object.assign(new Error(), { status: 418 })))
      app.use(note('last'))
      // As tracing libraries do.
      for (const layer of isWrapped ? (app._router ?? app.router).stack : []) {
        const { handle } = layer
        layer.handle = Object.assign((req, res, next) => handle(req, res, next), handle)
      }
      const { send } = await listen(http.createServer(app))
      expect((await send('http://localhost/area/admin/s?q')).status).toBe(404)
      expect(seen).toEqual([
        'before http://localhost/area/admin/s?q',
        'admin /s?q',
        'last /area/admin/s?q',
      ])
      expect((await send('http://localhost/fail')).status).toBe(418)
    },
  )

  test("a file's callback is never run under a response that the guard has ended", async () => {
    const answer = (req, res) =>
      res.sendFile(
        req.url.slice('/dl/'.length),
        { root: PUBLIC },
        (error) => error && res.status(404).send('no'),
      )
    const { outcome } = await serve([(app) => app.get(`/dl/${rest}`, answer)])
    expect(await outcome('/dl/admin//s.txt')).toBe(REJECTED)
    expect(await outcome('/dl/admin/s.txt')).toBe('passes')
  })
})

test('Connect cannot be shown a path without its host, and a plain chain can', async () => {
  const guard = percentGuard()
  const echo = (req, res) => res.end(req.url)
  const inConnect = await listen(http.createServer(connect().use(guard).use(echo)))
  expect((await inConnect.send('http://localhost/a')).json.code).toBe(REJECTED)
  const inChain = await listen(
    http.createServer((req, res) => guard(req, res, () => echo(req, res))),
  )
  expect((await inChain.send('http://localhost/a')).text).toBe('/a')
})
