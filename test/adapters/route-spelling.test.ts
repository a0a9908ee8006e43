// `letter-case` and `trailing-slash`, on each router that ignores case or a final slash. Most tests ask
// for `'letter-case': 'rewrite'`, which shows what the guard takes for fixed text. letter-case.test.ts has the default.
import http from 'node:http'
import Router from '@koa/router'
import * as forExpress from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import * as forKoa from '@percentguard/koa'
import { Hono } from 'hono'
import mount from 'koa-mount'
import { describe, expect, test, vi } from 'vitest'
import { listen, PUBLIC, recorder, versionsOf } from '../support/apps.js'
import { buildRoutes, LENIENT } from '../support/routed-app.js'
import { denyIf, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'
import { captureWarnings } from '../support/warnings.js'

const rule = (code, action) => ({ rules: { path: { [code]: action } } })

const REWRITE = rule('letter-case', 'rewrite')

/** Gives a function from a request to the URL that the app saw, the redirect's target, or the code. */
async function clientOf(server) {
  const { send } = await visit(server)
  return async (request, headers?) => {
    const [target, method] = request.split(' ').reverse()
    const { status, text, headers: got } = await send(target, { method, headers })
    if (status !== 200)
      return got.location ? `to ${got.location}` : (/"code":"(.*?)"/.exec(text)?.[1] ?? status)
    const { url, originalUrl } = JSON.parse(text)
    expect(originalUrl).toBe(url)
    return url
  }
}

describe.each(LENIENT)('$name', (stack) => {
  const serverWith = (routes, options) =>
    serverOf(
      stack,
      (app) => buildRoutes(stack, app, routes),
      options && {
        respond: true,
        ...options,
        rules: { path: { ...REWRITE.rules.path, ...options.rules?.path } },
      },
    )
  const serve = async (routes, options = {}) => clientOf(await serverWith(routes, options))

  test.each([
    [['get /admin/users'], '/ADMIN/Users?Q=A%2f', '/admin/users?Q=A%2f'],
    [['get /az'], '/Az', '/az'],
    [['get /az'], '/aZ', '/az'],
    [['post /hooks/pay'], 'POST /Hooks/Pay', '/hooks/pay'],
    [['get /users/:id'], '/users/Users', '/users/Users'],
    [['get /users/:id'], '/Users/Users', '/users/Users'],
    [['get /users/:id'], '/USERS/A%2Fb%c3%A9', '/users/A%2Fb%c3%A9'],
    [['get /static/*'], '/STATIC/Img/Logo-BxK3.png', '/static/Img/Logo-BxK3.png'],
    [['get /v:n/a'], '/V1X/A', '/v1X/a'],
    // Fastify minds the case of text after a parameter.
    [['get /f/:name.pdf'], '/f/A.PDF', stack.kind === 'fastify' ? 404 : '/f/A.pdf'],
    [['get /f/:a-to-:b'], '/f/A-To-B', stack.kind === 'fastify' ? 404 : '/f/A-to-B'],
    [['get /posts/:id?'], '/POSTS', '/posts'],
    [['get /posts/:id?'], '/POSTS/A', '/posts/A'],
    [['get /api/getUser'], '/api/getUser', '/api/getUser'],
    [['get /api/getUser'], '/API/GETUSER', '/api/getUser'],
    [['get /Admin'], '/admin', '/admin'],
    [['get /:code', 'get /other'], '/Api', '/Api'],
    [['get /admin/users', 'get /*'], '/ADMIN/users', '/admin/users'],
    [['get /admin/users'], 'OPTIONS /x/ADMIN', 404],
    [['all /admin/*'], '/ADMIN/x', 'letter-case'],
  ])('with %j, the app sees %s as %s', async (routes, request, expected) => {
    expect(await (await serve(routes))(request)).toBe(expected)
  })

  test('the values of the route stay', async () => {
    const { send } = await visit(await serverWith(['get /users/:id/v:n'], {}))
    expect(JSON.parse((await send('/USERS/Users/VV')).text).params).toEqual({ id: 'Users', n: 'V' })
  })

  test.each([
    [rule('letter-case', 'allow'), '/ADMIN/x?q=%25'],
    [rule('letter-case', 'report'), '/ADMIN/x?q=%25', 'allow/allow'],
    [{}, '/admin/x?q=%25', 'rewrite/rewrite'],
    [{ preset: 'strict' }, '/admin/x?q=%25', 'rewrite/rewrite'],
    [rule('letter-case', 'redirect'), 'to /admin/x?q=%25', 'redirect/redirect'],
    [
      { ...rule('letter-case', 'redirect'), basePath: '/b' },
      'to /b/admin/x?q=%25',
      'redirect/redirect',
    ],
    [rule('letter-case', 'reject'), 'letter-case', 'reject/reject'],
    [{ mode: 'report' }, '/ADMIN/x?q=%25', 'allow/rewrite'],
    [{ findDisguises: false }, '/admin/x?q=%25', 'rewrite/rewrite'],
    [
      { overrides: [{ prefix: '/admin', ...rule('letter-case', 'reject') }] },
      'letter-case',
      'reject/reject',
    ],
    [{ overrides: [{ prefix: '/ADMIN', ...rule('letter-case', 'allow') }] }, '/ADMIN/x?q=%25'],
    [{ guardedPaths: ['/admin'] }, 'disguised-path', 'reject/reject'],
  ])('under %j', async (options, ...expected) => {
    const { verdicts, onVerdict } = recorder()
    const got = await (await serve(['get /admin/x'], { ...options, onVerdict }))('/ADMIN/x?q=%25')
    expect([got, ...verdicts.map(({ action, wouldBe }) => `${action}/${wouldBe}`)]).toEqual(
      expected,
    )
  })

  test('a repair of the query and of the case come together', async () => {
    const { verdicts, onVerdict } = recorder()
    expect(await (await serve(['get /a/bc'], { onVerdict }))('/a/bC?q=%')).toBe('/a/bc?q=%25')
    expect(verdicts.at(-1)).toMatchObject({
      code: 'letter-case',
      target: '/a/bc?q=%25',
      findings: [{ index: 4 }],
    })
  })

  test('a prefix in guardedPaths keeps its capitals, and the rest does not', async () => {
    const get = await serve(['get /admin/users', 'get /other'], { guardedPaths: ['/Admin'] })
    expect([await get('/Admin/USERS'), await get('/OTHER')]).toEqual(['/Admin/users', '/other'])
  })

  test('no redirect is sent to an upgrade, or off the site', async () => {
    const rules = { path: { 'letter-case': 'redirect', 'illegal-character': 'allow' } }
    const get = await serve(['get /:a/admin'], { rules, findDisguises: false })
    expect(await get('/x/ADMIN', { upgrade: 'websocket' })).toBe('letter-case')
    expect(await get('/\\example.org/ADMIN')).toBe('letter-case')
  })

  test.each([
    ['allow', ['get /metrics'], '/metrics/', '/metrics/'],
    ['rewrite', ['get /metrics'], '/METRICS/?a=/', '/metrics?a=/'],
    ['rewrite', ['get /u/:id', 'get /*'], '/u/A/', '/u/A'],
    ['rewrite', ['get /docs/'], '/docs/', '/docs/'],
    ['rewrite', ['get /'], '/', '/'],
    ['redirect', ['post /metrics'], 'POST /metrics/', 'to /metrics'],
    ['reject', ['get /metrics'], '/metrics/', 'trailing-slash'],
    ['reject', ['get /metrics'], '/metrics', '/metrics'],
    ['reject', ['get /metrics'], '/metrics?a=%2520', '/metrics?a=%2520'],
    ['reject', ['get /f/*'], '/f/a/', '/f/a/'],
  ])('trailing-slash: %s, with %j, %s gives %s', async (action, routes, request, expected) => {
    expect(await (await serve(routes, rule('trailing-slash', action)))(request)).toBe(expected)
  })

  describe.runIf(stack.kind !== 'fastify')('where several routes may run', () => {
    test.each([
      [['get /:slug', 'get /admin'], '/ADMIN', 'letter-case'],
      [['post /users/login', 'get /users/:name'], '/users/Login', '/users/Login'],
      [['get /:a/:b', 'use /admin'], '/ADMIN/x', 'letter-case'],
      [['use /users/:id', 'get /users/me'], '/users/ME', 'letter-case'],
      [['use /users/:id', 'get /users/:id/me'], '/users/Pat/ME', '/users/Pat/me'],
      [['get /users/me', 'use /users/:id'], '/users/ME', '/users/me'],
      [['put /users/:id', 'post /users/me'], 'POST /users/ME', '/users/me'],
      [['delete /admin'], 'POST /ADMIN', 'letter-case'],
      [['all /admin/*', 'get /admin/users'], '/ADMIN/USERS', '/admin/users'],
      [['use /admin', 'get /admin/users'], '/ADMIN/USERS', '/admin/users'],
      [['use /admin/users', 'get /admin/:page'], '/admin/USERS', 'letter-case'],
      [['use /admin/users', 'get /admin/:page'], '/admin/OTHER', '/admin/OTHER'],
    ])('with %j, %s gives %s', async (routes, request, expected) => {
      expect(await (await serve(routes))(request)).toBe(expected)
    })

    test('a HEAD request counts the routes for GET and HEAD, and no others', async () => {
      const routes = ['post /a', 'get /b', 'head /c', 'get /:slug']
      const { send } = await visit(await serverWith(routes, rule('letter-case', 'reject')))
      const statuses = []
      for (const target of ['/A', '/B', '/C'])
        statuses.push((await send(target, { method: 'HEAD' })).status)
      expect(statuses).toEqual([200, 400, 400])
    })

    test('a redirect works where a rewrite would change who answers', async () => {
      const routes = ['get /:slug', 'get /admin']
      expect(await (await serve(routes, rule('letter-case', 'redirect')))('/ADMIN')).toBe(
        'to /admin',
      )
    })

    test('a route that is declared with the slash keeps it', async () => {
      const get = await serve(
        ['get /a', 'get /a/', 'get /b', 'put /b/'],
        rule('trailing-slash', 'reject'),
      )
      expect([await get('/a/'), await get('/b/')]).toEqual(['/a/', 'trailing-slash'])
    })
  })
})

const echo = (req, res) =>
  res.json({ url: req.baseUrl + req.url.replace(/^\/$/, ''), originalUrl: req.originalUrl })

describe.each(versionsOf('express'))('$name', (stack) => {
  const { framework: express } = stack
  const serve = async (build, options = {}) =>
    clientOf(await serverOf(stack, build, { ...REWRITE, ...options }))
  const router = (options?) => express.Router(options)

  test.each([
    ['a list of paths', (app) => app.get(['/s', '/admin/x'], echo), '/ADMIN/X', '/admin/x'],
    [
      'a list of mounts',
      (app) => app.use(['/s', '/admin'], router().get('/x', echo)),
      '/ADMIN/X',
      '/admin/x',
    ],
    [
      'nested routers',
      (app) => app.use('/a/:b', router().use('/v:n', router().get('/d', echo))),
      '/A/B/VV/D',
      '/a/B/vV/d',
    ],
    [
      "a router's own root",
      (app) => app.use('/admin', router().get('/', echo)),
      '/ADMIN',
      '/admin',
    ],
    [
      'text after a value in a mount',
      (app) => app.use('/api/v:n/admin', router().get('/x', echo)),
      '/api/v1/ADMIN/X',
      '/api/v1/admin/x',
    ],
    [
      'a mount with capitals',
      (app) => app.use('/myApp', router().get('/x', echo)),
      '/MYAPP/x',
      '/myApp/x',
    ],
    [
      'a router with no match inside',
      (app) => app.use('/api', router().get('/x', echo)).get('/:code', echo),
      '/Api',
      '/Api',
    ],
    ['a function', (app) => app.use('/admin', echo), '/ADMIN/x', 'letter-case'],
    [
      'what is below a function',
      (app) => app.use('/admin', echo).get('/x', echo),
      '/admin/X',
      '/admin/X',
    ],
    [
      'a function in a router',
      (app) => app.use('/admin', router().use(echo)),
      '/ADMIN/x',
      'letter-case',
    ],
    [
      'a static server',
      (app) => app.use('/static', express.static(PUBLIC)),
      '/STATIC/a.txt',
      'letter-case',
    ],
    ['a sub-app', (app) => app.use('/shop', express().get('/x', echo)), '/SHOP/x', 'letter-case'],
    [
      "a sub-app's own route",
      (app) => app.use('/shop', express().get('/x', echo)),
      '/shop/X',
      '/shop/X',
    ],
    [
      'a regular expression',
      (app) => app.get(/^\/admin$/i, echo).put('/a/admin', echo),
      '/ADMIN',
      'letter-case',
    ],
    [
      'a router that minds case',
      (app) => app.use(router({ caseSensitive: true }).get('/admin', echo)).get('/:a', echo),
      '/ADMIN',
      '/ADMIN',
    ],
    [
      'such a router before the route',
      (app) => app.use(router({ caseSensitive: true }).get('/admin', echo)).get('/admin', echo),
      '/ADMIN',
      'letter-case',
    ],
    [
      'a router inside itself',
      (app) => app.use(((one) => one.use('/again', one).get('/x', echo))(router())),
      '/AGAIN/X',
      '/again/x',
    ],
  ])('%s', async (_, build, target, expected) => {
    expect(await (await serve(build))(target)).toBe(expected)
  })

  test.each(['path', 'url', 'originalUrl'])('a check on req.%s holds', async (key) => {
    const build = (app) =>
      app.use(denyIf((req) => req[key].startsWith('/admin'))).get('/admin/users', echo)
    expect(await (await clientOf(await serverOf(stack, build)))('/ADMIN/users')).toBe(
      '/ADMIN/users',
    )
    expect(await (await serve(build))('/ADMIN/users')).toBe(401)
    expect(await (await serve(build))('http://localhost/ADMIN/users')).toBe(401)
  })

  test("a router's own root counts as declared without a final slash", async () => {
    const get = await serve(
      (app) => app.use('/metrics', router().get('/', echo)),
      rule('trailing-slash', 'rewrite'),
    )
    expect(await get('/metrics/')).toBe('/metrics')
  })

  test('routes that are added after the first request count, and an id costs no pass over them', async () => {
    const inner = router()
    let root
    const get = await serve(
      (app) => (root = app.use('/a', inner).get('/:x/:y', echo).get('/f/v:n/:m.png', echo)),
    )
    expect(await get('/a/LATE')).toBe('/a/LATE')
    inner.get('/late', echo)
    expect(await get('/a/LATE')).toBe('/a/late')
    inner.stack.pop()
    inner.get('/other', echo).stack.reverse()
    expect(await get('/a/OTHER')).toBe('/a/other')
    inner.stack = router().get('/reloaded', echo).stack
    expect(await get('/a/RELOADED')).toBe('/a/reloaded')
    root.get('/b/c/getUser', echo)
    expect(await get('/B/c/getUser')).toBe('/b/c/getUser')
    const match = vi.spyOn((root._router ?? root.router).stack.at(-1), 'match')
    for (const target of ['/x/KbV9', '/f/v1/Logo-BxV3.png', '/x/caf%C3%A9'])
      expect(await get(target)).toBe(target)
    expect(match).not.toHaveBeenCalled()
    await get('/b/c/getUser')
    expect(match).toHaveBeenCalledTimes(1)
  })

  test('a guard in a sub-app rewrites below its mount, and keeps what earlier middleware took off', async () => {
    captureWarnings()
    const both = (req, res) => res.json([req.url, req.originalUrl])
    const guard = (options?) => forExpress.percentGuard({ ...REWRITE, ...options })
    const strip = (req, _res, next) => Object.assign(req, { url: req.url.slice(3) }) && next()
    const sendTo = async (app) => (await listen(http.createServer(app))).send
    const inShop = await sendTo(express().use('/shop', express().use(guard()).get('/x/:y', both)))
    expect((await inShop('/shop/X/Y?Z')).json).toEqual(['/x/Y?Z', '/shop/x/Y?Z'])
    const stripped = await sendTo(express().use(strip, guard()).get('/x', both))
    expect((await stripped('/EN/X')).json).toEqual(['/x', '/EN/x'])
    const underPrefix = await sendTo(express().use('/sub', guard()).get('/sub/x', both))
    expect((await underPrefix('/sub/X')).json).toEqual(['/sub/x', '/sub/x'])
    expect((await underPrefix('/SUB/x')).json.code).toBe('letter-case')
    const own = (req, _res, next) => Object.assign(req, { url: '/X' }) && next()
    const made = await sendTo(
      express()
        .use(own, guard(rule('letter-case', 'redirect')))
        .get('/x', both),
    )
    expect((await made('/old')).json).toEqual(['/x', '/old'])
  })
})

describe.each(versionsOf('koa'))('$name', (stack) => {
  const answer = (ctx) =>
    Object.assign(ctx, { body: { url: ctx.path, originalUrl: ctx.originalUrl } })
  const pass = (_ctx, next) => next()
  const serve = async (...all) =>
    clientOf(await serverOf(stack, (app) => all.map((one) => app.use(one)), { ...REWRITE }))

  test.each([
    [
      'a prefix',
      new Router({ prefix: '/api' }).use(pass).get('/x', answer).routes(),
      '/API/X',
      '/api/x',
    ],
    [
      'nested routers',
      new Router().use('/a/:b', new Router().get('/c', answer).routes()).routes(),
      '/A/B/C',
      '/a/B/c',
    ],
    ['a list of paths', new Router().get(['/s', '/admin'], answer).routes(), '/ADMIN', '/admin'],
    ['middleware that will not run', new Router().use('/api', pass).routes(), '/Api', '/Api'],
    [
      'a router that minds case',
      new Router({ sensitive: true }).get('/admin', answer).routes(),
      '/ADMIN',
      '/ADMIN',
    ],
    [
      'an exclusive router',
      new Router({ exclusive: true }).get('/admin', answer).get('/:slug', answer).routes(),
      '/ADMIN',
      'letter-case',
    ],
    [
      'a router that runs the route with the fewest parameters',
      new Router({ exclusive: 'specificity' }).get('/admin', answer).get('/:slug', answer).routes(),
      '/ADMIN',
      '/admin',
    ],
  ])('%s', async (_, middleware, target, expected) => {
    expect(await (await serve(middleware, answer))(target)).toBe(expected)
  })

  test('a route that is added after the first request counts', async () => {
    const router = new Router()
    const get = await serve(router.routes(), answer)
    expect(await get('/LATE')).toBe('/LATE')
    router.get('/late', answer)
    expect(await get('/LATE')).toBe('/late')
    router.stack = new Router().get('/reloaded', answer).stack
    expect(await get('/RELOADED')).toBe('/reloaded')
  })

  test('middleware counts beside a route for one method', async () => {
    const get = await serve(new Router().use('/api/x', pass).put('/api/:id', answer).routes())
    expect(await get('PUT /api/X')).toBe('letter-case')
  })

  test('a mounted guard comes too late to rewrite', async () => {
    captureWarnings()
    const app = new stack.framework().use(mount('/sub', forKoa.percentGuard()))
    app.use(new Router().get('/sub/x', answer).routes())
    expect(await (await clientOf(http.createServer(app.callback())))('/sub/X')).toBe('letter-case')
  })
})

describe.each(LENIENT.filter(({ kind }) => kind === 'fastify'))('$name', (stack) => {
  const answer = async ({ url, originalUrl }) => ({ url, originalUrl })

  test('a prefix, with a guard at the root or inside it', async () => {
    captureWarnings()
    const options = { rules: { path: { 'letter-case': 'rewrite', 'trailing-slash': 'rewrite' } } }
    for (const isInside of [false, true]) {
      let runs = 0
      const plugin = async (scope) => {
        scope.addHook('onRequest', async () => void runs++)
        if (isInside) await scope.register(forFastify.percentGuard, options)
        scope.get('/', answer).get('/x', answer)
      }
      const build = (app) => app.register(plugin, { prefix: '/api' })
      const get = await clientOf(await serverOf(stack, build, isInside ? undefined : options))
      expect([await get('/API/X'), await get('/api/')]).toEqual(['/api/x', '/api'])
      expect(runs).toBe(2)
    }
  })

  test('originalUrl changes under rewriteUrl too, and after an earlier hook has read it', async () => {
    const app = stack.framework({ ...stack.settings, rewriteUrl: ({ url }) => url.slice(3) })
    app.addHook('onRequest', async (request) => void request.originalUrl)
    await app.register(forFastify.percentGuard, REWRITE)
    app.get('/x', async ({ url, originalUrl, raw }) => [url, originalUrl, raw.originalUrl])
    expect((await app.inject('/EN/X')).json()).toEqual(['/x', '/EN/x', '/EN/x'])
  })

  test.runIf(stack.name === 'Fastify 4')(
    'a semicolon does not hide the text before it',
    async () => {
      const get = await clientOf(await serverOf(stack, (app) => app.get('/admin', answer), REWRITE))
      expect(await get('/ADMIN;X')).toBe('/admin;X')
    },
  )
})

test('Hono minds case, and with strict: false it has the final slash cured', async () => {
  const { percentGuard } = await import('@percentguard/fetch')
  const app = new Hono({ strict: false }).get('/metrics', (c) => c.text(c.req.url))
  const guard = percentGuard({ routes: app.routes, ...rule('trailing-slash', 'rewrite') })
  const send = (path) => guard(new Request(`http://localhost${path}`), app.fetch)
  expect(await (await send('/metrics/')).text()).toBe('http://localhost/metrics')
  expect((await send('/METRICS')).status).toBe(404)
})
