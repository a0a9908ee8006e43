// `percentguard probe` against servers whose truth is known.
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

/** The options of the first line that the report gives to copy. */
const adviceIn = (stdout) =>
  stdout.includes('percentGuard())') ? {} : { guardedPaths: entryIn(stdout) }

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
])('for a leak by %s, the first advice closes it', async (_, path, build, options) => {
  const { site } = await expectRealLeaks(await serverOf(EXPRESS, build), path)
  expect(adviceIn((await probe(site, path)).stdout)).toEqual(options)
  expect((await probe(await listen(await serverOf(EXPRESS, build, options)), path)).status).toBe(0)
})

test('for letter case, it advises no options, and then an entry, and each closes it', async () => {
  const path = '/admin/s.txt'
  const { site } = await expectRealLeaks(await serverOf(EXPRESS, checkThenRoute), path)
  const { stdout } = await probe(site, path)
  expect(stdout).toMatch(/percentGuard\(\)\)\n +That closes letter case too/)
  for (const options of [adviceIn(stdout), { guardedPaths: entryIn(stdout) }]) {
    const guarded = await listen(await serverOf(EXPRESS, checkThenRoute, options))
    expect(await probe(guarded, path, '--json')).toMatchObject({ status: 0, json: { leaks: [] } })
  }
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

test('for a check inside a value that a route takes, the second advice closes it', async () => {
  const path = '/area/admin/s.txt'
  const build = (app) => app.use(checkOn('/area/admin')).get('/area/:page', serveFromMemory)
  const { site } = await expectRealLeaks(await serverOf(EXPRESS, build, {}), path)
  const guardedPaths = entryIn((await probe(site, path)).stdout)
  expect(
    (await probe(await listen(await serverOf(EXPRESS, build, { guardedPaths })), path)).status,
  ).toBe(0)
})

/** A check that minds no letter case, and a route that takes a final slash too. */
const checkThenAdmin = (checked) => (app) =>
  app.use(denyIf((req) => checked.test(req.path))).get('/admin', sendSecret)

test('for a final slash that skips the check, it advises the rule', async () => {
  const build = checkThenAdmin(/^\/admin$/i)
  const { site, targets } = await expectRealLeaks(await serverOf(EXPRESS, build), '/admin')
  expect(targets[0]).toBe('/admin/')
  const { stdout } = await probe(site, '/admin')
  expect(stdout).toContain("percentGuard({ rules: { path: { 'trailing-slash': 'redirect' } } })")
  expect(stdout).not.toContain('No option closes')
  const probeWith = async (options) =>
    (await probe(await listen(await serverOf(EXPRESS, build, options)), '/admin', '--json')).json
  expect((await probeWith({})).leaks).toContainEqual({ target: '/admin/', status: 200 })
  const rules = { path: { 'trailing-slash': 'redirect' } }
  expect(await probeWith({ rules })).toMatchObject({ verdict: 'refused', leaks: [] })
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
  const { stdout } = await behind(inNginx, serverOf(EXPRESS, route, {}))
  expect(stdout).toContain('By letter case')
  const guardedPaths = entryIn(stdout)
  expect(guardedPaths).toEqual(['/admin'])
  expect((await behind(inNginx, serverOf(EXPRESS, route, { guardedPaths }))).status).toBe(0)
})
