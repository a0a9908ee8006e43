// Each app here has a real program that reads an odd target as a guarded prefix. The search for
// disguises is off, so only `guardedPaths` can stop the request.
import { readFile } from 'node:fs/promises'
import http from 'node:http'
import path from 'node:path'
import * as forExpress from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import { guardServer } from '@percentguard/node'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { listen, PUBLIC, versionsOf } from '../support/apps.js'

const refuse = (_req, res) => res.status(401).end()

/** `create` makes the app, with a guard if it gets options. `plain` is the honest spelling. */
async function expectClosed(create, options, plain, target) {
  const open = await listen(await create())
  expect((await open.send(plain)).status).toBe(401)
  expect((await open.send(target)).text).toContain('secret')

  const guarded = await listen(await create({ ...options, findDisguises: false }))
  expect((await guarded.send(plain)).status).toBe(401)
  const { status, json } = await guarded.send(target)
  expect([status, json?.code]).toEqual([400, 'disguised-path'])
}

test.each(['//x/admin/s.txt', '///x/admin/s.txt', '//a%2Fb@x/admin/s.txt'])(
  'new URL takes the start of %s for a host',
  async (target) => {
    const create = (options) => {
      const server = http.createServer((req, res) => {
        if (req.url.startsWith('/admin')) return res.writeHead(401).end()
        res.end(new URL(req.url, 'http://localhost').pathname === '/admin/s.txt' ? 'secret' : '')
      })
      if (options) guardServer(server, options)
      return server
    }
    await expectClosed(create, { guardedPaths: ['/admin'] }, '/admin/s.txt', target)
  },
)

describe.each(versionsOf('express'))('$name', ({ framework: express }) => {
  const appWith = (addRoutes) => (options) => {
    const app = express()
    if (options) app.use(forExpress.percentGuard(options))
    addRoutes(app, options)
    return http.createServer(app)
  }

  test.each(['/admin%3F', '/admin%23'])('a proxy passes %s on decoded', async (target) => {
    const backend = await listen(
      http.createServer(express().get('/admin', (_req, res) => res.end('secret'))),
    )
    const create = appWith((app) => {
      app.use('/admin', refuse)
      app.use(async (req, res) => res.end((await backend.send(decodeURIComponent(req.path))).text))
    })
    await expectClosed(create, { guardedPaths: ['/admin'] }, '/admin', target)
  })

  test('report mode on a prefix does not open a listed one inside it', async () => {
    const create = appWith((app) => {
      app.use('/api/admin', refuse)
      app.use('/api', express.static(PUBLIC))
    })
    const options = {
      guardedPaths: ['/api/admin'],
      overrides: [{ prefix: '/api', mode: 'report' }],
    }
    await expectClosed(create, options, '/api/admin/s.txt', '/api/admin%2Fs.txt')
  })

  test('a path that climbs above the root comes back in by the name of the folder', async () => {
    const create = appWith((app) => {
      app.use('/admin', refuse)
      app.use(async (req, res) => res.end(await readFile(path.join(PUBLIC, req.path))))
    })
    const options = { guardedPaths: ['/admin'], rules: { path: { 'dot-segment': 'allow' } } }
    await expectClosed(create, options, '/admin/s.txt', '/../public/admin/s.txt')
  })

  test.each(['/admin', '/shop/admin'])('a guard in a sub-app may list %s', async (prefix) => {
    const create = appWith((app, options) => {
      const shop = express()
      if (options) shop.use(forExpress.percentGuard({ ...options, guardedPaths: [prefix] }))
      shop.use('/admin', refuse)
      shop.use(express.static(PUBLIC))
      app.use('/shop', shop)
    })
    await expectClosed(create, {}, '/shop/admin/s.txt', '/shop/admin%2Fs.txt')
  })
})

describe.each(versionsOf('fastify'))('$name', ({ name, framework: fastify }) => {
  const appWith = (checked, addRoutes, settings) => async (options) => {
    const app = fastify(settings)
    if (options) await app.register(forFastify.percentGuard, options)
    app.addHook('onRequest', async (request, reply) => {
      if (checked.test(request.url)) return reply.code(401).send()
    })
    addRoutes(app)
    await app.ready()
    return app.server
  }

  test('the router matches an empty parameter', async () => {
    const create = appWith(/^\/t\/[^/]+\/billing/, (app) =>
      app.get('/t/:tenant/billing', async () => 'secret'),
    )
    const options = { guardedPaths: ['/t/:tenant/billing'] }
    await expectClosed(create, options, '/t/acme/billing', '/t//billing')
  })

  test('the router cuts the path at a semicolon, and the handler resolves the rest', async () => {
    const semicolon = { useSemicolonDelimiter: true }
    const create = appWith(
      /^\/admin/,
      (app) => app.get('/*', (request) => readFile(path.join(PUBLIC, request.params['*']), 'utf8')),
      name === 'Fastify 4' ? semicolon : { routerOptions: semicolon },
    )
    const options = { guardedPaths: ['/admin'], overrides: [{ prefix: '/legacy', mode: 'report' }] }
    await expectClosed(create, options, '/admin/s.txt', '/legacy/../admin/s.txt;/../../legacy')
  })
})

test.each([
  [['/'], [/"\/", which guards nothing/]],
  [['/admin,/internal'], [/"\/admin,\/internal", which is one prefix/]],
  [
    ['/', '/a,/b', '/'],
    [/guards nothing/, /one prefix/],
  ],
  [['/admin', '/internal', '/a,b'], []],
])('the entries %j warn once at start-up, if they guard nothing', (guardedPaths, expected) => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  forExpress.percentGuard({ guardedPaths })
  expect(warn.mock.calls.map(([text]) => text)).toEqual(
    expected.map((text) => expect.stringMatching(text)),
  )
})
