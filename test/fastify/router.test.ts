// What the guard learns from Fastify's router.
import { percentGuard } from '@percentguard/fastify'
import { describe, expect, test } from 'vitest'
import { versionsOf } from '../support/apps.js'
import { denyInFastify, SECRET, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'
import { captureWarnings } from '../support/warnings.js'

const echo = async ({ url }) => `saw ${url}`
const allowing = { config: { percentGuard: { rules: { path: { 'encoded-separator': 'allow' } } } } }

describe.each(versionsOf('fastify'))('$name', (stack) => {
  async function serve(build, options = {}, router?) {
    const settings = stack.name === 'Fastify 4' ? router : router && { routerOptions: router }
    const { send } = await visit(await serverOf({ ...stack, settings }, build, options))
    return async (target, request?) => {
      const { status, headers, text } = await send(target, request)
      return status === 200 ? text : (headers.location ?? status)
    }
  }

  const PASSES = 'passes'
  const constraints = { host: 'a.example' }

  test.each([
    ['a regular expression for a parameter', ['/db/:id(^[a-z/]*$)'], '/db/a%2Fb', PASSES],
    ['an optional parameter', ['/db/:id/:file?'], '/db/a%2Fb', PASSES],
    ['a parameter before a wildcard', ['/db/:id/*'], '/db/a%2Fb/c', PASSES],
    ['a name with other characters', ['/db/:a@:b'], '/db/a%2Fb', PASSES],
    ['a catch-all with a parameter', ['/db/:id', '/:lang/*'], '/db/a%2Fb', PASSES],
    ['an expression that the value spells', ['/db/:id', '/:a/:b(^staff$)/*'], '/db/staff%2Fb', 400],
    ['a wildcard', ['/db/*'], '/db/a%2Fb', 400],
    ['a catch-all beside the route', ['/db/:id', '/*'], '/db/a%2Fb', PASSES],
    ['a wildcard route that the value spells', ['/db/:id', '/db/a/*'], '/db/a%2Fb', 400],
    ['fixed text that the value repeats', ['/a/my-b/:id'], '/a/my%2Db/my-b', 400],
    ['escaped punctuation in fixed text', ['/!admin/x'], '/%21admin/x', 400],
    ['the same, beside a value that repeats it', ['/!admin/:x.pdf'], '/%21admin/!admin.pdf', 400],
    ['an escape in the fixed text of a value', ['/f/my-:id'], '/f/my%2Dx', 400],
    ['a regular expression that refuses the value', ['/g/:page(^[^/]+$)', '/*'], '/g/a%2Fb', 400],
    ['escaped punctuation in a value', ['/!admin/:x'], '/!admin/%21', PASSES],
  ])('%s', async (_, routes, target, expected) => {
    const get = await serve((app) => routes.map((url) => app.get(url, echo)))
    expect(await get(target)).toBe(expected === PASSES ? `saw ${target}` : expected)
  })

  test('a route with a constraint takes its segment, and a wildcard for all methods none', async () => {
    const get = await serve((app) =>
      app.get('/db/:id', { constraints }, echo).all('/x/:id/*', echo),
    )
    expect(await get('/db/a%2Fb', { headers: constraints })).toBe('saw /db/a%2Fb')
    expect(await get('/db/a%2Fb')).toBe(400)
    expect(await get('/x/a%2Fb/c')).toBe(400)
  })

  test.each([
    [{ useSemicolonDelimiter: true }, ';x'],
    [{ ignoreTrailingSlash: true }, '/'],
  ])('with %j, only the route that has matched takes a value', async (router, end) => {
    const get = await serve(
      (app) => app.get('/users/site-admin', echo).get('/users/:id', echo),
      {},
      router,
    )
    expect(await get(`/users/site%2Dadmin${end}`)).toBe(400)
    expect(await get(`/users/a%2Fb${end}`)).toBe(`saw /users/a%2Fb${end}`)
  })

  test.each([
    [{ host: 'a.example' }, { host: 'a.example' }],
    [{ version: '1.0.0' }, { 'accept-version': '1.x' }],
  ])(
    'a route with the constraint %j is one that a value can spell',
    async (constraints, headers) => {
      const get = await serve((app) =>
        ['/f/:name', '/f/private/:name', '/f/my-file'].map((url) =>
          app.get(url, { constraints }, echo),
        ),
      )
      for (const value of ['private%2Fa', 'my%2Dfile'])
        expect(await get(`/f/${value}`, { headers })).toBe(400)
      expect(await get('/f/a%2Fb', { headers })).toBe('saw /f/a%2Fb')
    },
  )

  test('a preflight counts a wildcard route for one method', async () => {
    const get = await serve((app) => app.put('/db/:id/*', echo).options('*', echo))
    expect(await get('/db/a%2Fb/c', { method: 'OPTIONS' })).toBe('saw /db/a%2Fb/c')
  })

  test('a preflight counts text before a value', async () => {
    const get = await serve((app) => app.get('/@:name', echo).options('*', echo))
    expect(await get('/@a%2Fb', { method: 'OPTIONS' })).toBe('saw /@a%2Fb')
  })

  test('a route of any method is one that a value can spell', async () => {
    const build = (app) =>
      app.get('/f/:n', echo).route({ method: 'TRACE', url: '/f/a/:n', handler: echo })
    expect(await (await serve(build))('/f/a%2Fb')).toBe(400)
  })

  test('one value may hold another', async () => {
    const build = (app) =>
      app.get('/u/:id/f/:name', echo).delete('/u/:user/f/:file', echo).options('*', echo)
    const target = '/u/a%40b%2Fc/f/a%40b%2Fc.vcf'
    for (const method of ['GET', 'OPTIONS'])
      expect(await (await serve(build))(target, { method })).toBe(`saw ${target}`)
  })

  test('a preflight cannot respell fixed text', async () => {
    const get = await serve((app) => app.get('/a/my-b/:id', echo).options('*', echo))
    const request = { method: 'OPTIONS' }
    expect(await get('/a/my-b/c%2Fd', request)).toBe('saw /a/my-b/c%2Fd')
    expect(await get('/a/my%2Db/my-b', request)).toBe(400)
  })

  test('a wildcard route holds inside an entry', async () => {
    const build = (app) => app.get('/*', echo).get('/admin/*', echo)
    const get = await serve(build, { allowEncodedSlashes: ['/*'], guardedPaths: [] })
    expect([await get('/admin%2Fs'), await get('/admin/a%2Fb'), await get('/a%2Fb')]).toEqual([
      400,
      'saw /admin/a%2Fb',
      'saw /a%2Fb',
    ])
  })

  test('a route that allows the separator takes all below its prefix', async () => {
    const warnings = captureWarnings()
    const get = await serve((app) => app.get('/db/*', allowing, echo).get('/docs/*', echo))
    expect([await get('/db/a//b%2Fc'), await get('/docs/a%2Fb')]).toEqual(['saw /db/a//b%2Fc', 400])
    expect(warnings).toEqual([])
    const anywhere = await serve((app) => app.get('/:name', allowing, echo))
    expect(await anywhere('/a%2Fb')).toBe('saw /a%2Fb')
    expect(warnings).toEqual([expect.stringContaining('no fixed text')])
  })

  test("a prefix's not-found handler gets no other spelling of that prefix", async () => {
    const build = (app) =>
      denyInFastify(app, (url) => url.startsWith('/my-admin/')).register(
        async (scope) => scope.setNotFoundHandler(async () => SECRET),
        { prefix: '/my-admin' },
      )
    expect(await (await serve(build))('/my%2Dadmin/x')).toBe(400)
  })

  describe('with ignoreDuplicateSlashes', () => {
    const router = { ignoreDuplicateSlashes: true }
    const routes = (app) =>
      denyInFastify(app, (url) => url.startsWith('/admin/'))
        .get('/admin/users/:id', echo)
        .all('/db/:id', echo)
        .all('/bucket/*', echo)

    test('the path is repaired in place', async () => {
      const get = await serve(routes, { allowEncodedSlashes: ['/bucket/*'] }, router)
      expect(await get('//admin/users/')).toBe(401)
      expect(await get('//db//a%2Fb?u=%2F', { method: 'PUT' })).toBe('saw /db/a%2Fb?u=%2F')
      expect(await get('//db/a/b%2Dc')).toBe(400)
      expect(await get('/db/https://a')).toBe(400)
      expect(await get('/bucket/a//b')).toBe('saw /bucket/a//b')
    })

    test('also by a guard inside a plugin', async () => {
      const scoped = async (scope) => {
        await scope.register(percentGuard)
        routes(scope)
      }
      const get = await serve((app) => app.register(scoped), null, router)
      expect([await get('//admin/users/'), await get('//db//a')]).toEqual([401, 'saw /db/a'])
    })
  })
})
