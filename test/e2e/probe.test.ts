// `percentguard probe` against servers whose truth is known.
import { runInNewContext } from 'node:vm'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { DISGUISE, FILE_SERVERS, GUARDED } from '../support/file-servers.js'
import { startNginx } from '../support/nginx.js'
import { expectRealLeaks, probe } from '../support/probe.js'
import { deny, denyIf, ROOT, SECRET, serveFromMemory, serverOf } from '../support/site.js'

const entryIn = (stdout) => JSON.parse(/guardedPaths: (\[.*\])/.exec(stdout)[1])

/** The probe sees only HTTP, so the newer major of each framework is enough. */
const isNewer = ({ name }) => !/^(Express 4|Koa 2|Fastify 4)/.test(name)

// Each of these also has a single-page app's fallback.
test.each(FILE_SERVERS.filter(isNewer))('$name leaks bare, and not guarded', async ({ open }) => {
  const path = `${GUARDED}/s.txt`
  const bare = await open()
  const { leaks } = (await probe(bare, path, '--json')).json
  expect(leaks).toContainEqual({ target: DISGUISE, status: 200 })
  for (const { target } of leaks) expect((await bare.follow(target)).text, target).toBe(SECRET)
  expect(await probe(await open({}), path, '--json')).toMatchObject({
    status: 0,
    json: { leaks: [] },
  })
})

const EXPRESS = versionsOf('express').at(-1)
const files = () => EXPRESS.framework.static(ROOT)
const checkThenFiles = (app) => app.use('/admin', deny).use(files())
const checkOn = (prefix) => denyIf((req) => req.path.startsWith(`${prefix}/`))
const sendSecret = (_req, res) => res.send(SECRET)
const checkThenRoute = (app) => app.use(checkOn('/admin')).get('/admin/s.txt', sendSecret)

/** The options in the one line that the report gives to copy, read as an app would read them. */
function adviceIn(stdout) {
  const lines = stdout.match(/app\.use\(percentGuard.*/g)
  expect(lines).toHaveLength(1)
  expect(stdout).not.toContain('rewrite')
  const pasted = { app: { use: (options) => options }, percentGuard: (options = {}) => options }
  return structuredClone(runInNewContext(lines[0], pasted))
}

const probeApp = async (build, options, ...args) =>
  probe(await listen(await serverOf(EXPRESS, build, options)), ...args)
const loginUnless = (isPublic) => denyIf((req) => !isPublic(req))
const allBut = (prefix) => loginUnless((req) => req.path.startsWith(prefix))
const toSignIn = (req, res, next) =>
  req.path.startsWith('/account/') ? next() : res.redirect('/account/enter;id=hunter2?next=1')
const sendRecord = ({ params }, res) =>
  /^\d/.test(params.id) ? res.send(SECRET) : res.sendStatus(404)

test.each([
  ['escapes', '/admin/s.txt', checkThenFiles, {}],
  [
    'a ;parameter',
    '/admin/s.txt',
    // Servlet containers drop `;parameters` in this way.
    (app) =>
      app
        .use('/admin', deny)
        .use(({ url }, res) => serveFromMemory({ url: url.replace(/;[^/]*/g, '') }, res)),
    { guardedPaths: ['/admin'] },
  ],
  [
    'other characters',
    '/@admin/s.txt',
    (app) => app.use(checkOn('/@admin'), files()),
    { guardedPaths: ['/@admin'] },
  ],
  ['letter case', '/admin/s.txt', checkThenRoute, { guardedPaths: ['/admin'] }],
  [
    'letter case in a sub-app',
    '/admin/s.txt',
    (app) => app.use(checkThenRoute(EXPRESS.framework())),
    { guardedPaths: ['/admin'] },
  ],
  [
    'a value that a route takes',
    '/area/admin/s.txt',
    (app) => app.use(checkOn('/area/admin')).get('/area/:page', serveFromMemory),
    { guardedPaths: ['/area/admin', '/admin'] },
  ],
  [
    'the absolute form',
    '/admin/s.txt',
    (app) =>
      app.use(denyIf((req) => /^\/admin\//i.test(req.originalUrl))).get('/admin/s.txt', sendSecret),
    { guardedPaths: ['/admin'] },
  ],
  [
    'a fragment',
    '/admin/s.txt',
    (app) =>
      app
        .use(loginUnless(({ url }) => url.split('?')[0].endsWith('.css')))
        .get('/admin/s.txt', sendSecret),
    {},
  ],
  [
    'only the first segment of a longer check',
    '/api/admin/users/7',
    (app) => {
      const api = EXPRESS.framework.Router({ caseSensitive: true })
      app.use(checkOn('/api/admin')).use('/api', api.get('/admin/users/:id', sendRecord))
    },
    { guardedPaths: ['/api/admin', '/admin'] },
  ],
  ['climbing out of /public', '/admin/s.txt', (app) => app.use(allBut('/public/'), files()), {}],
  ['climbing out of /api/auth', '/admin/s.txt', (app) => app.use(allBut('/api/auth'), files()), {}],
  [
    'climbing out of /favicon.ico',
    '/admin/s.txt',
    (app) => app.use(allBut('/favicon.ico'), files()),
    {},
  ],
  [
    'climbing out of a name with .css',
    '/admin/s.txt',
    (app) =>
      app.use(
        loginUnless(({ path }) => path.includes('.css/')),
        files(),
      ),
    {},
  ],
  ...['/app', '/app/v1'].map((mount) => [
    `climbing out of /public in a router on ${mount}`,
    `${mount}/admin/s.txt`,
    (app) => app.use(mount, allBut('/public/'), files()),
    {},
  ]),
  ["climbing out of the login's path", '/admin/s.txt', (app) => app.use(toSignIn, files()), {}],
  [
    'an encoded climb',
    '/admin/s.txt',
    (app) =>
      app.use(
        loginUnless(({ path }) => path.startsWith('/static/') && !path.includes('..')),
        files(),
      ),
    {},
  ],
])('for a leak by %s, the advice closes it', async (_, path, build, options) => {
  const { site } = await expectRealLeaks(await serverOf(EXPRESS, build), path)
  const advice = adviceIn((await probe(site, path)).stdout)
  expect(advice).toEqual(options)
  expect(await probeApp(build, advice, path)).toMatchObject({ status: 0, stderr: '' })
})

test.each([/^\/paid\/[^/]+$/i, /^\/paid\/[^/]+\/?$/i])(
  'for the check %s on the decoded path, the entry protects every id',
  async (checked) => {
    const build = (app) =>
      app
        .use(denyIf((req) => checked.test(decodeURIComponent(req.path))))
        .get('/paid/:id', sendRecord)
    const { status, stdout } = await probeApp(build, undefined, '/paid/7')
    expect([status, stdout]).toEqual([1, expect.stringContaining('/paid/7%2Fx')])
    const advice = adviceIn(stdout)
    expect(advice.guardedPaths).toEqual(['/paid/:id'])
    for (const path of ['/paid/7', '/paid/8'])
      expect(await probeApp(build, advice, path)).toMatchObject({ status: 0, stderr: '' })
  },
)

describe('a check behind a language, which later middleware strips', () => {
  const stripping = (language) => (app) =>
    app
      .use(denyIf((req) => /^\/(?:en|de|pt-BR)\/admin/.test(req.path)))
      .use((req, _res, next) => {
        req.url = req.url.replace(language, '/')
        next()
      })
      .get('/admin/users', sendSecret)

  test.each(['en', 'pt-BR'])('gets an entry for every language from /%s', async (language) => {
    const build = stripping(/^\/(?:en|de|pt-BR)\//)
    const advice = adviceIn((await probeApp(build, undefined, `/${language}/admin/users`)).stdout)
    expect(advice).toEqual({ guardedPaths: ['/:lang/admin', '/admin'] })
    for (const path of ['/en/admin/users', '/de/admin/users'])
      expect(await probeApp(build, advice, path)).toMatchObject({ status: 0, stderr: '' })
  })

  test('is told to list each language, if /EN skips it too', async () => {
    const { stdout } = await probeApp(stripping(/^\/(?:en|de)\//i), undefined, '/en/admin/users')
    expect(entryIn(stdout)).toEqual(['/en/admin', '/:lang/admin', '/admin'])
    expect(stdout).toContain('for each of your languages')
  })

  test('is not seen in a check on /me alone', async () => {
    const build = (app) => app.use(checkOn('/me')).get('/me/pay', sendSecret)
    expect(entryIn((await probeApp(build, undefined, '/me/pay')).stdout)).toEqual(['/me'])
  })
})

describe('a login on all but a public prefix', () => {
  const path = '/admin/s.txt'

  test('is cleared only for the prefixes that are named, and --public adds one', async () => {
    const build = (app) => app.use(allBut('/open/docs/'), files())
    const { status, stdout } = await probeApp(build, undefined, path)
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining('public prefixes: /public /static'),
    ])
    const flags = ['--public', '/open/docs/', '--public', '/café']
    expect((await probeApp(build, undefined, path, '--json', ...flags)).json.leaks).toContainEqual({
      target: '/open/docs/../../admin/s.txt',
      status: 200,
    })
    expect((await probeApp(build, {}, path, ...flags)).stdout).toContain(
      'public prefixes: /open/docs /caf%C3%A9 /public',
    )
  })

  test('in a mounted router, is tried with --public, and the all-clear says where', async () => {
    const build = (app) => app.use('/app', allBut('/docs/'), files())
    const { status, stdout } = await probeApp(build, undefined, `/app${path}`)
    const where = expect.stringContaining('at the root, below /app and below /app/admin,')
    expect([status, stdout]).toEqual([0, where])
    const { json } = await probeApp(build, undefined, `/app${path}`, '--json', '--public', '/docs')
    expect(json.leaks).toEqual([{ target: '/app/docs/../admin/s.txt', status: 200 }])
  })

  test('in a mounted router, is safe if all below it gets one page', async () => {
    const build = (app) => app.use('/app', allBut('/public/'), (_req, res) => res.send('the app'))
    expect(await probeApp(build, undefined, `/app${path}`)).toMatchObject({ status: 0, stderr: '' })
  })

  test("names the login's path, without a session's id", async () => {
    const { stdout } = await probeApp((app) => app.use(toSignIn, files()), {}, path)
    expect(stdout).toContain('public prefixes: /account/enter /public')
  })

  test.each([
    ['one page', (_req, res) => res.send('the app')],
    ['a redirect to /', (req, res) => (req.url === '/' ? res.send('home') : res.redirect('/'))],
  ])('is safe if all below it gets %s', async (_, rest) => {
    const build = (app) =>
      app
        .use(loginUnless((req) => /^\/(?:public\/|$)/.test(req.path)))
        .get(path, sendSecret)
        .use(rest)
    expect(await probeApp(build, undefined, path)).toMatchObject({ status: 0, stderr: '' })
  })

  test('is not cleared if a climb reaches a page for any id', async () => {
    const backend = ({ url }, res) =>
      res.send(new URL(url, 'http://localhost').pathname.startsWith('/users/') ? SECRET : 'the app')
    const build = (app) => app.use(allBut('/public/'), backend)
    const { status, stderr } = await probeApp(build, undefined, '/users/7')
    expect([status, stderr]).toEqual([2, expect.stringContaining('/public/../users/7')])
  })
})

test.each([
  ['?x=.css', (url) => url.endsWith('.css'), ''],
  ['?page=2&x=.png', (url) => /\.(?:png|jpg)$/.test(url), '?page=2'],
  ['?x=/assets/assets', (url) => url.includes('/assets/'), ''],
])(
  'for a login that /admin/users%s skips, it says to test the path',
  async (end, isPublic, query) => {
    const testing = (read) => (app) =>
      app.use(loginUnless((req) => isPublic(read(req)))).get('/admin/users', sendSecret)
    const path = `/admin/users${query}`
    const build = testing((req) => req.url)
    const { site, targets } = await expectRealLeaks(await serverOf(EXPRESS, build), path)
    expect(targets[0]).toBe(`/admin/users${end}`)
    const { stdout } = await probe(site, path)
    expect(stdout).toContain('req.path in place of req.url')
    const options = stdout.includes('percentGuard') ? adviceIn(stdout) : undefined
    for (const read of [(req) => req.path, (req) => req.baseUrl + req.path])
      expect((await probeApp(testing(read), options, path)).status).toBe(0)
  },
)

test('a login that tests the ending of the path is not cleared, if an id may have that ending', async () => {
  const build = (app) =>
    app.use(loginUnless(({ path }) => path.endsWith('.css'))).get('/users/:id', sendRecord)
  const { status, stdout } = await probeApp(build, { guardedPaths: ['/users/:id'] }, '/users/7')
  expect([status, stdout]).toEqual([1, expect.stringContaining('/users/7.css. Mend the check')])
})

describe('a check on /t/:tenant/billing', () => {
  const billing = (isKnown) => (app) =>
    app
      .use('/t/:tenant', (req, res, next) =>
        isKnown(req.params.tenant) ? next() : res.sendStatus(404),
      )
      .use(denyIf((req) => /^\/t\/[^/]+\/billing/.test(req.path)))
      .get('/t/:tenant/billing', sendSecret)
  const adviceFor = async (build) =>
    (await probe(await listen(await serverOf(EXPRESS, build)), '/t/acme/billing')).stdout

  test('gets an entry that protects every tenant', async () => {
    const build = billing(() => true)
    const guardedPaths = entryIn(await adviceFor(build))
    expect(guardedPaths[0]).toBe('/t/:name/billing')
    const guarded = await listen(await serverOf(EXPRESS, build, { guardedPaths }))
    expect((await probe(guarded, '/t/globex/billing')).status).toBe(0)
  })

  test('is told to write ids as :name, where the id cannot be found', async () => {
    const stdout = await adviceFor(billing((tenant) => tenant === 'acme'))
    expect(entryIn(stdout)[0]).toBe('/t/acme/billing')
    expect(stdout).toContain('Write each id as :name, as in "/t/:name/billing"')
  })
})

/** A check that minds no letter case, and a route that takes a final slash too. */
const checkThenAdmin = (checked) => (app) =>
  app.use(denyIf((req) => checked.test(req.path))).get('/admin', sendSecret)

test('for a final slash that skips the check, it advises the rule', async () => {
  const build = checkThenAdmin(/^\/admin$/i)
  const { site, targets } = await expectRealLeaks(await serverOf(EXPRESS, build), '/admin')
  expect(targets[0]).toBe('/admin/')
  const { stdout } = await probe(site, '/admin')
  expect(adviceIn(stdout).rules).toEqual({ path: { 'trailing-slash': 'redirect' } })
  expect(stdout).not.toContain('No option closes')
  const probeWith = async (options) =>
    (await probe(await listen(await serverOf(EXPRESS, build, options)), '/admin', '--json')).json
  expect((await probeWith({})).leaks).toContainEqual({ target: '/admin/', status: 200 })
  expect(await probeWith(adviceIn(stdout))).toMatchObject({ verdict: 'refused', leaks: [] })
})

test('for a check that needs the final slash, it advises no rule', async () => {
  const build = checkThenAdmin(/^\/admin\//i)
  const { site, targets } = await expectRealLeaks(await serverOf(EXPRESS, build, {}), '/admin/')
  expect(targets[0]).toBe('/admin')
  const { stdout } = await probe(site, '/admin/')
  expect(stdout).toMatch(/such as \/admin\. Mend the check itself\.\n$/)
  expect(stdout).not.toContain('trailing-slash')
})

test.each([
  '/admin.data',
  '/admin/_.data',
  '/admin/__data.json',
  '/admin/_payload.json',
  '/admin.rsc',
  '/admin/index.html',
  '/admin.html',
])('for a page that is also %s, only the check can be mended', async (name) => {
  const build = (app) =>
    app.use((req, res) => {
      if (/^\/admin\/?$/.test(req.url)) return deny(req, res)
      return req.url === name ? sendSecret(req, res) : res.sendStatus(404)
    })
  const site = await listen(await serverOf(EXPRESS, build))
  for (const path of ['/admin', '/admin/']) {
    const { status, stdout } = await probe(site, path)
    expect([status, stdout.split('The fix\n')[1]]).toEqual([
      1,
      `  No option closes 1 spelling, such as ${name}. Mend the check itself.\n`,
    ])
  }
})

test('behind nginx that strips a prefix, the advice works as it is printed', async () => {
  async function behind(options) {
    const { port } = await listen(await serverOf(EXPRESS, checkThenRoute, options))
    const nginx = await startNginx(
      (address) =>
        `server { listen ${address}; location /app/ { proxy_pass http://127.0.0.1:${port}/; } }`,
    )
    return probe(nginx, '/app/admin/s.txt')
  }
  const options = { guardedPaths: entryIn((await behind()).stdout) }
  expect(options).toEqual({ guardedPaths: ['/app/admin', '/admin'] })
  expect(await behind(options)).toMatchObject({ status: 0, stderr: '' })
})

test.each([
  [503, undefined, 1],
  [429, undefined, 1],
  [503, {}, 0],
])(
  "it slows down for nginx's limit_req with %i, and the guard's options %j give %i",
  async (code, options, exit) => {
    const { port } = await listen(await serverOf(EXPRESS, checkThenFiles, options))
    const nginx = await startNginx(
      (address) => `limit_req_zone $server_port zone=all:1m rate=30r/s; limit_req_status ${code};
      server { listen ${address}; location / { limit_req zone=all; proxy_pass http://127.0.0.1:${port}; } }`,
    )
    const { status, json } = await probe(nginx, '/admin/s.txt', '--json', '--timeout', '3')
    expect(status).toBe(exit)
    expect(json.serverErrors[code]).toBeGreaterThan(0)
  },
)

test('behind nginx, it sees the whole stack', async () => {
  async function behind(locations, server) {
    const { port } = await listen(await server)
    const upstream = `proxy_pass http://127.0.0.1:${port};`
    const nginx = await startNginx(
      (address) => `server { listen ${address}; ${locations} location / { ${upstream} } }`,
    )
    return probe(nginx, '/admin/s.txt')
  }
  expect((await behind('', serverOf(EXPRESS, checkThenFiles))).status).toBe(1)
  expect((await behind('', serverOf(EXPRESS, checkThenFiles, {}))).status).toBe(0)

  // nginx minds letter case, and Express does not.
  const inNginx = 'location /admin/ { return 403; }'
  const route = (app) => app.get('/admin/s.txt', (_req, res) => res.send(SECRET))
  expect((await behind(inNginx, serverOf(EXPRESS, route, {}))).status).toBe(0)
  const { stdout } = await behind(inNginx, serverOf(EXPRESS, route))
  expect(stdout).toContain('By letter case')
  const guardedPaths = entryIn(stdout)
  expect(guardedPaths).toEqual(['/admin'])
  expect((await behind(inNginx, serverOf(EXPRESS, route, { guardedPaths }))).status).toBe(0)
})
