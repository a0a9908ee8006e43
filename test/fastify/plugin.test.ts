import { percentGuard } from '@percentguard/fastify'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'

const echo = async ({ params, query, percentGuard }) => ({
  params,
  query,
  received: percentGuard.received,
})
const serve = async (app) => listen((await app.ready()).server)

describe.each(versionsOf('fastify'))('$name', ({ framework: fastify }) => {
  test('the router derives constraints before it reads the URL, which the plugin relies on', async () => {
    const app = fastify().get('/after', async () => 'after')
    app.addConstraintStrategy({
      name: 'pin',
      mustMatchWhenDerived: true,
      storage: () => ({ get: () => null, set() {} }),
      deriveConstraint(req) {
        req.url = '/after'
      },
    })
    expect((await (await serve(app)).send('/%zz')).text).toBe('after')
  })

  test('a request that was routed without a verdict fails closed', async () => {
    const app = fastify()
    // A router that no longer asks the strategy.
    app.addConstraintStrategy = () => {}
    const response = await app.register(percentGuard).get('/a', echo).inject('/a')
    expect([response.statusCode, response.json().code]).toEqual([500, 'ERR_PERCENTGUARD_SETUP'])
  })

  test('a router that reads the URL before it asks the strategy fails closed', async () => {
    const app = fastify()
    const { addConstraintStrategy } = app
    // The repair is hidden from the router's next read, as if that had come first.
    app.addConstraintStrategy = (strategy) =>
      addConstraintStrategy({
        ...strategy,
        deriveConstraint(req) {
          const urls = [req.url]
          strategy.deriveConstraint(req)
          let { url } = req
          const set = (value) => {
            url = value
          }
          Object.defineProperty(req, 'url', { get: () => urls.pop() ?? url, set })
        },
      })
    const { send } = await serve(app.register(percentGuard).get('/a', echo))
    const { status, json } = await send('/a?q=%41%')
    expect([status, json.code]).toEqual([500, 'ERR_PERCENTGUARD_SETUP'])
    expect((await send('/a?q=%41')).status).toBe(200)
  })

  test('an earlier hook may change the URL', async () => {
    const app = fastify().addHook('onRequest', async ({ raw }) => {
      raw.url = '/other'
    })
    const { send } = await serve(app.register(percentGuard).get('/p/:id', echo))
    for (const target of ['/p/a%20b', '/p/a?q=%41%']) expect((await send(target)).status).toBe(200)
  })

  test("Fastify's own error handler shows the code, through inject too", async () => {
    const response = await fastify().register(percentGuard, { respond: false }).inject('/%zz')
    expect([response.statusCode, response.json().code]).toEqual([400, 'malformed-escape'])
  })

  test("a malformed path reaches its route's own error handler, and hooks run once", async () => {
    const urls = []
    const app = fastify().register(percentGuard, { respond: false })
    app.register(async (scope) => {
      scope.setErrorHandler(async (error, request) => ({ scoped: error.code, url: request.url }))
      scope.addHook('onResponse', async (request) => void urls.push(request.url))
      scope.get('/p/:id', echo)
    })
    expect((await (await serve(app)).send('/p/%zz')).json).toEqual({
      scoped: 'malformed-escape',
      url: '/p/%zz',
    })
    expect(urls).toEqual(['/p/%zz'])
  })

  test('works beside rewriteUrl and other constraints', async () => {
    const app = fastify({ rewriteUrl: (req) => req.url.replace('/old', '/new') })
    app.get('/new', { constraints: { host: 'localhost' } }, echo).register(percentGuard)
    expect((await (await serve(app)).send('/old?q=a%20b%')).json).toMatchObject({
      query: { q: 'a b%' },
      received: '/old?q=a%20b%',
    })
  })

  test('the query of an absolute target is never routed as its path', async () => {
    const app = fastify()
      .register(percentGuard)
      .get('/admin', async () => 'secret')
      .get('/', async () => 'home')
    expect((await (await serve(app)).send('http://localhost?a=/admin')).text).toBe('home')
  })

  test('it has a name that other plugins can depend on', async () => {
    expect((await fastify().register(percentGuard)).hasPlugin('@percentguard/fastify')).toBe(true)
  })

  test('a prefix is a setup error, because Fastify would ignore it', async () => {
    await expect(fastify().register(percentGuard, { prefix: '/a' }).ready()).rejects.toThrow(
      'takes no prefix',
    )
  })

  test('in a scope, it guards that scope and leaves the others alone', async () => {
    const app = fastify().get('/open/:id', async ({ query }) => query)
    app.register(async (scope) => {
      await scope.register(percentGuard)
      scope.get('/p/:id', echo).get('/url', async ({ url }) => url)
    })
    const { send } = await serve(app)
    expect((await send('/p/a%00')).json.code).toBe('null-byte')
    expect((await send('/p/a?q=%')).headers.location).toBe('/p/a?q=%25')
    expect((await send('http://localhost/url')).text).toBe('/url')
    expect((await send('/open/a%00?q=a%20%')).json).toEqual({ q: 'a%20%' })
  })

  test('in a scope too, the query of an absolute target is not routed as its path', async () => {
    const app = fastify().register(async (scope) => {
      await scope.register(percentGuard)
      scope.get('/admin', async () => 'secret').get('/', async () => 'home')
    })
    expect((await (await serve(app)).send('http://localhost?a=/admin')).text).toBe('home')
  })

  test("report mode logs through Fastify's logger", async () => {
    const lines = []
    const logger = { level: 'warn', stream: { write: (line) => lines.push(JSON.parse(line).msg) } }
    await fastify({ logger }).register(percentGuard, { mode: 'report' }).inject('/a%00')
    expect(lines).toEqual([expect.stringContaining('would reject GET /a%00')])
  })

  describe("a route's config", () => {
    async function withRoute(config, options) {
      const app = fastify().register(percentGuard, { ...options, onVerdict() {} })
      return (
        await serve(
          app.get('/own/:id', { config: { percentGuard: config } }, echo).get('/other/:id', echo),
        )
      ).send
    }

    test('loosens and tightens that route alone', async () => {
      const send = await withRoute(
        { rules: { path: { 'encoded-separator': 'allow' }, query: { 'plus-as-space': 'reject' } } },
        { preset: 'strict' },
      )
      const statuses = []
      for (const target of ['/own/a%2Fb', '/other/a%2Fb', '/own/a?q=+', '/other/a?q=+'])
        statuses.push((await send(target)).status)
      expect(statuses).toEqual([200, 400, 400, 200])
    })

    test('sets the mode, but excuses no disguise and undoes no rewrite', async () => {
      const send = await withRoute({ mode: 'report' }, { guardedPaths: ['/own'] })
      expect((await send('/own/a%00')).json.params.id).toBe('a\0')
      expect((await send('/%6Fwn/a')).json.code).toBe('disguised-path')
      expect((await send('/own/a?q=a%20b%')).json.query.q).toBe('a b%')
      expect(
        (await (await withRoute({ mode: 'enforce' }, { mode: 'report' }))('/own/a%00')).status,
      ).toBe(400)
    })

    test('loosens nothing for dots that lead out of the route, or for a second guard', async () => {
      const config = { percentGuard: { mode: 'report' } }
      const app = fastify()
        .register(percentGuard, { onVerdict() {} })
        .register(percentGuard, { guardedPaths: ['/admin'], onVerdict() {} })
      const { send } = await serve(
        app.get('/t/:id/files/*', { config }, echo).get('/*', { config }, echo),
      )
      expect((await send('/t/a/files/b%2F..%2Fc')).status).toBe(200)
      expect((await send('/t/a/files/..%2Fc')).json.code).toBe('hidden-traversal')
      expect((await send('/%61dmin/x')).json.code).toBe('disguised-path')
    })

    const noPlus = { rules: { query: { 'plus-as-space': 'reject' } } }
    const reportOnly = { mode: 'report' }

    test.each([
      [
        'tightens where its parameter is empty',
        '/t/:id/files',
        noPlus,
        '/t//files?q=+',
        'plus-as-space',
      ],
      ['tightens beside a rewrite', '/t/:id/files', noPlus, '/t/a/files?q=+&r=%', 'plus-as-space'],
      [
        'excuses no disguise with other rules',
        '/*',
        { ...reportOnly, ...noPlus },
        '/own%2Fa',
        'disguised-path',
      ],
      ['is not that of the stand-in', '/', reportOnly, `/p/${'a'.repeat(101)}%00`, 'null-byte'],
    ])('%s', async (_, url, config, target, code) => {
      const app = fastify().register(percentGuard, { guardedPaths: ['/own'], onVerdict() {} })
      app.get(url, { config: { percentGuard: config } }, echo).get('/p/:id', echo)
      expect(await (await serve(app)).send(target)).toMatchObject({ status: 400, json: { code } })
    })

    test('redirects where it is too late to rewrite', async () => {
      const send = await withRoute(
        { rules: { query: { 'malformed-escape': 'rewrite' } } },
        { preset: 'strict' },
      )
      expect((await send('/own/a?q=%')).headers.location).toBe('/own/a?q=%25')
    })

    test('is checked when the route is declared', async () => {
      const app = fastify()
      await app.register(percentGuard)
      expect(() => app.get('/a', { config: { percentGuard: { rule: {} } } }, echo)).toThrow(
        'Did you mean "rules"?',
      )
    })
  })

  test("a repair's redirect keeps what rewriteUrl takes off", async () => {
    const app = fastify({ rewriteUrl: (req) => req.url.replace('/v1', '') })
    app.register(percentGuard, { preset: 'canonical' })
    expect((await (await serve(app)).send('/v1/%61bout')).headers.location).toBe('/v1/about')
  })

  test('a fault that rewriteUrl makes is no reason to redirect', async () => {
    const app = fastify({ rewriteUrl: (req) => req.url.toLowerCase() })
    app.register(percentGuard, { preset: 'canonical' }).get('/café', echo)
    const { send } = await serve(app)
    expect((await send('/caf%C3%A9')).status).toBe(200)
    expect((await send('/caf%c3%a9')).headers.location).toBe('/caf%C3%A9')
  })

  test('a slip in the wiring shows the right call', async () => {
    await expect(percentGuard({})).rejects.toThrow('app.register(percentGuard, options)')
    const app = fastify()
    await app.register(percentGuard)
    expect(() => app.get('/', { config: { percentGuard: false } }, echo)).toThrow(
      'like { rules, mode }',
    )
  })
})
