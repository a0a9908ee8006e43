// The rule for a path's spelling on each adapter. core/odd-segments.test.ts has its table, and
// leaks.test.ts what it closes.
import Router from '@koa/router'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { FRAMEWORKS, recorder } from '../support/apps.js'
import { HONO, NODE, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'
import { captureWarnings } from '../support/warnings.js'

/** Each app has these routes, and a catch-all. All answer with the value or the URL that they got. */
const ROUTES = [
  ['get', '/packages/:value'],
  ['get', '/:lang/wiki/:value'],
  ['put', '/docs/:value'],
  ['get', '/:value'],
]

const APPS = {
  express(app, saw) {
    for (const [method, path] of ROUTES)
      app[method](path, (req, res) => res.end(saw(req.params.value)))
    app.use((req, res) => res.end(saw(req.originalUrl === req.url && req.url)))
  },
  koa(app, saw) {
    const router = new Router()
    for (const [method, path] of ROUTES)
      router[method](path, (ctx) => Object.assign(ctx, { body: saw(ctx.params.value) }))
    app.use(router.routes())
    app.use((ctx) => Object.assign(ctx, { body: saw(ctx.originalUrl === ctx.url && ctx.url) }))
  },
  fastify(app, saw) {
    for (const [method, path] of ROUTES) app[method](path, async ({ params }) => saw(params.value))
    app.all('/*', async ({ url }) => saw(url))
  },
  fetch(app, saw) {
    for (const [method, path] of ROUTES) app[method](path, (c) => c.text(saw(c.req.param('value'))))
    app.all('*', (c) => c.text(saw(c.req.url.replace(/^http:\/\/[^/]*/, ''))))
  },
  node: (_app, saw) => (req, res) => res.end(saw(req.url)),
}

describe.each([...FRAMEWORKS, HONO, NODE])('$name', (stack) => {
  /** Gives a function from a request to what the app saw, the redirect's target, or the status. */
  async function serve(options = {}) {
    let runs = 0
    const saw = (text) => {
      runs++
      return `saw ${text}`
    }
    const { send } = await visit(
      await serverOf(stack, (app) => APPS[stack.kind](app, saw), { ...options }),
    )
    return async (request, headers?) => {
      const [method, target] = request.split(' ')
      runs = 0
      const { status, text, headers: got } = await send(target, { method, headers })
      expect(runs, `the handlers that ran for ${request}`).toBe(status === 200 ? 1 : 0)
      return status === 200 ? text : (got.location ?? status)
    }
  }

  async function expectAll(options, table) {
    const get = await serve(options)
    for (const [request, expected] of Object.entries(table))
      expect.soft(await get(request), request).toBe(expected)
  }

  test('what nothing takes is refused before the app runs', () =>
    expectAll(undefined, {
      'DELETE /db/a%2Fb': 400,
      'GET /admin%2Fs': 400,
      'GET /%2561dmin/s.txt': 400,
      'PUT /db//a': 400,
      'GET /via/https://example.com/': 400,
      'GET /img%2F2026%2Fa.png?v=%2F&q=5%': 400,
      'GET //img//a': 400,
      'POST /my%2Dshop/x': 400,
      'GET /caf%c3%a9/x': 'saw /caf%c3%a9/x',
      'GET /u/pat%40example.com/100%25/a%2520b': 'saw /u/pat%40example.com/100%25/a%2520b',
      'GET http://localhost/a/b?c=%2F': 'saw /a/b?c=%2F',
    }))

  test.skipIf(stack === NODE)('a route takes its value, unharmed', () =>
    expectAll(undefined, {
      'GET /packages/@acme%2Fwidgets': 'saw @acme/widgets',
      'GET /packages/a%2Fb.tgz?q=5%': 'saw a/b.tgz',
      'GET /packages/Abcd%2F.': 'saw Abcd/.',
      'GET /packages/a%2F.%2Fmy%2Dapp': 'saw a/./my-app',
      'GET /packages/a%2F.;x': 400,
      'GET /packages/%252E': 400,
      'GET /packages/my%2Dapp': 400,
      'GET /packages/payroll%2Ecsv': 400,
      'GET /packages/caf%C3%A9%5F%7E': 400,
      'GET /packages/caf%C3%A9%2F100%25': 'saw café/100%',
      'HEAD /packages/a%2Fb': '',
      'GET /en/wiki/TCP%2FIP': 'saw TCP/IP',
      'GET /wiki/wiki/wiki%2Fwiki': 'saw wiki/wiki',
      'PUT /docs/a%2Fb': 'saw a/b',
      'OPTIONS /docs/a%2Fb': 'saw /docs/a%2Fb',
      'GET //packages/a%2Fb.tgz': 400,
      'OPTIONS /other/a%2Fb': 400,
      'GET /docs/a%2Fb': 400,
      'GET /a%2Fb/wiki/a%2Fb': 400,
      'GET /packages/a%2Fb/c': 400,
    }),
  )

  test('allowEncodedSlashes takes what no route does', () =>
    expectAll(
      { allowEncodedSlashes: ['/api/projects/:id', '/bucket/*'], guardedPaths: ['/bucket/own'] },
      {
        'DELETE /api/projects/a%2Fb/issues': 'saw /api/projects/a%2Fb/issues',
        'PUT /bucket/a//b%2Fc': 'saw /bucket/a//b%2Fc',
        'GET /api/projects/a/b%2Fc': 400,
        'GET /API/projects/a%2Fb': 400,
        'GET /bucket/own%2Fa': 400,
      },
    ))

  const separator = (action) => ({ path: { 'encoded-separator': action } })

  test('under strict, an entry allows the separator too, unless an override tightens it', () =>
    expectAll(
      {
        preset: 'strict',
        allowEncodedSlashes: ['/bucket/*'],
        overrides: [{ prefix: '/bucket/own', rules: separator('reject') }],
      },
      {
        'GET /bucket/a%2Fb': 'saw /bucket/a%2Fb',
        'GET /bucket/own/a%2Fb': 400,
        'GET /packages/a%2Fb': 400,
      },
    ))

  test('an override with a prefix that allows the separator counts as an entry', () =>
    expectAll(
      {
        rules: separator('allow'),
        overrides: [
          { rules: separator('allow') },
          { prefix: '/registry', rules: separator('allow') },
          { prefix: '/noted', rules: separator('report') },
          { prefix: '/other', rules: { path: { 'double-encoding': 'allow' } } },
        ],
      },
      {
        'GET /registry/a/b%2Fc': 'saw /registry/a/b%2Fc',
        'GET /noted/a/b%2Fc': 400,
        'GET /other/a/b%2Fc': 400,
        'GET /db/a/b%2Fc': 400,
      },
    ))

  test('each setting of disguised-path does what the manual says', async () => {
    const ODD = '/area/my%2Dadmin/s'
    const rule = (action) => ({ path: { 'disguised-path': action } })
    const excused = { prefix: '/area', mode: 'report' }
    const guardedPaths = ['/area/my-admin']
    const saw = `saw ${ODD}`
    for (const [options, ...expected] of [
      [{}, 400, 'reject/reject'],
      [{ mode: 'report' }, saw, 'allow/reject'],
      [{ mode: 'report', guardedPaths }, saw, 'allow/reject'],
      [{ rules: rule('report') }, saw, 'allow/allow'],
      [{ rules: rule('allow'), guardedPaths }, saw],
      [{ findDisguises: false }, saw],
      [{ findDisguises: false, guardedPaths }, 400, 'reject/reject'],
      [{ overrides: [excused] }, saw, 'allow/reject'],
      [{ overrides: [excused], guardedPaths }, 400, 'reject/reject'],
      [{ overrides: [{ prefix: '/area', rules: rule('allow') }] }, saw],
      [{ overrides: [{ prefix: '/other', rules: rule('allow') }] }, 400, 'reject/reject'],
      [
        { rules: rule('allow'), overrides: [{ prefix: guardedPaths[0], rules: rule('reject') }] },
        400,
        'reject/reject',
      ],
    ]) {
      const { verdicts, onVerdict } = recorder()
      const got = await (await serve({ ...options, onVerdict }))(`GET ${ODD}`)
      const told = verdicts.map(({ action, wouldBe }) => `${action}/${wouldBe}`)
      expect.soft([got, ...told], JSON.stringify(options)).toEqual(expected)
    }
  })

  test.skipIf(stack === HONO)('reporting leaves the host of an absolute target', async () => {
    for (const options of [{ mode: 'report' }, { rules: { path: { 'disguised-path': 'report' } } }])
      expect(await (await serve(options))('GET http://localhost/a/b')).toBe(
        'saw http://localhost/a/b',
      )
  })

  test('the finding points at the segment, and names no option', async () => {
    const { verdicts, onVerdict } = recorder()
    const get = await serve({ onVerdict })
    for (const target of ['/db/a%2Fb', '/a%2Fb/c', '//a']) await get(`PUT ${target}`)
    const found = verdicts
      .filter(({ code }) => code === 'disguised-path')
      .map(({ findings }) => findings[0])
    expect(
      found.map(({ index, message }) => [index, message.includes('allowEncodedSlashes')]),
    ).toEqual([
      [4, false],
      [1, false],
      [1, false],
    ])
  })

  test('an upgrade is rejected where it would be redirected', async () => {
    expect(
      await (await serve({ preset: 'canonical' }))('GET /my%2Dws/x', { upgrade: 'websocket' }),
    ).toBe(400)
  })

  test.each(['recommended', 'strict'])(
    'in production, the log gives the entry to copy, once a minute: %s',
    async (preset) => {
      vi.stubEnv('NODE_ENV', 'production')
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
      onTestFinished(() => {
        vi.unstubAllEnvs()
        warn.mockRestore()
      })
      const get = await serve({ preset })
      for (const request of [
        'GET /my%2Dshop/x',
        'GET /api//orders',
        'GET /admin%2Fs.txt',
        'GET /a/b%2F%00',
      ])
        await get(request)
      expect(warn.mock.calls.join()).not.toContain('allowEncodedSlashes')
      warn.mockClear()
      for (let count = 0; count < 7; count++) await get('GET /api/projects/a%2Fb/issues?token=x')
      for (const name of 'abcdefg') await get(`GET /${name}/a%2Fb`)
      expect(warn).toHaveBeenCalledTimes(5)
      expect(warn.mock.calls[1][0]).toMatch(/"\/a\/:name".*guardedPaths.*6 more/)
      const [[line]] = warn.mock.calls
      expect(line).not.toMatch(/token|a%2Fb/)
      expect(line).toContain('A check below /api/projects/ must then be in guardedPaths')
      const allowEncodedSlashes = JSON.parse(/allowEncodedSlashes: (\[.*?\])/.exec(line)[1])
      expect(allowEncodedSlashes).toEqual(['/api/projects/:name'])
      const allowed = await serve({ preset, allowEncodedSlashes })
      expect(await allowed('GET /api/projects/a%2Fb/issues')).toMatch(/^saw/)
    },
  )

  test.skipIf(stack === HONO)('no method of a response is wrapped', async () => {
    const ownFunctions = (...objects) =>
      JSON.stringify(
        objects.flatMap((one) =>
          Object.entries(Object.getOwnPropertyDescriptors(one))
            .filter(([, { value, get }]) => get || typeof value === 'function')
            .map(([key]) => key),
        ),
      )
    const build = {
      express: (app) => app.get('/p/:value', (_req, res) => res.end(ownFunctions(res))),
      koa: (app) => {
        const answer = (ctx) =>
          Object.assign(ctx, { body: ownFunctions(ctx.res, ctx, ctx.request, ctx.response) })
        app.use(new Router().get('/p/:value', answer).routes())
      },
      fastify: (app) => app.get('/p/:value', (_request, reply) => ownFunctions(reply.raw, reply)),
      node: () => (_req, res) => res.end(ownFunctions(res)),
    }[stack.kind]
    const bare = await visit(await serverOf(stack, build))
    const options = stack === NODE ? { allowEncodedSlashes: ['/p/:value'] } : {}
    const guarded = await visit(await serverOf(stack, build, options))
    for (const target of ['/p/a', '/p/pat%40example.com', '/p/a%2Fb'])
      expect((await guarded.send(target)).text).toBe((await bare.send(target)).text)
  })

  test.each(['/api/projects', 'api/:id', '/a/*/b', '/a*', '/a/:id?', 5])(
    'the entry %j is an error that shows a right one',
    async (entry) => {
      await expect(serve({ allowEncodedSlashes: [entry] })).rejects.toThrow(
        entry === 5 ? 'allowEncodedSlashes[0] must be a string' : 'like "/api/projects/:id"',
      )
    },
  )

  test.skipIf(stack === HONO)('an entry with no fixed text asks for guardedPaths', async () => {
    const warnings = captureWarnings()
    await serve({ allowEncodedSlashes: ['/:lang/wiki/:title', '/bucket/*'] })
    await serve({ allowEncodedSlashes: ['/*'], guardedPaths: [] })
    expect(warnings).toEqual([])
    await serve({ allowEncodedSlashes: ['/:package'] })
    await serve({ allowEncodedSlashes: ['/*'] })
    expect(warnings).toEqual(Array(2).fill(expect.stringContaining('guardedPaths: []')))
  })

  test('routes is for the Fetch adapter alone', async () => {
    await expect(serve({ routes: [{ path: '/a' }] })).rejects.toThrow('like { method: "GET"')
    const started = serve({ routes: [] })
    if (stack === HONO) expect(await (await started)('GET /packages/a%2Fb')).toBe(400)
    else await expect(started).rejects.toThrow('only for the Fetch adapter')
  })
})
