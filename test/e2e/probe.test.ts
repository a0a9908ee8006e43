// `percentguard probe` against servers whose truth is known.
import { expect, test } from 'vitest'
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
  ['letter case', '/admin/s.txt', checkThenRoute, { guardedPaths: ['/admin'] }],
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

test('for a check inside a value that a route takes, the second advice closes it', async () => {
  const path = '/area/admin/s.txt'
  const build = (app) => app.use(checkOn('/area/admin')).get('/area/:page', serveFromMemory)
  const { site } = await expectRealLeaks(await serverOf(EXPRESS, build, {}), path)
  const guardedPaths = entryIn((await probe(site, path)).stdout)
  expect(
    (await probe(await listen(await serverOf(EXPRESS, build, { guardedPaths })), path)).status,
  ).toBe(0)
})

test('it does not advise the guard for a leak that the guard leaves open', async () => {
  const build = (app) =>
    app.use((req, res) => {
      if (req.url === '/admin/s.txt') return deny(req, res)
      return req.url === '/admin/s.txt/' ? sendSecret(req, res) : res.sendStatus(404)
    })
  const { stdout } = await probe(await listen(await serverOf(EXPRESS, build)), '/admin/s.txt')
  expect(stdout).toMatch(/The fix\n.* such as \/admin\/s\.txt\/\. Mend the check itself\.\n$/)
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
  const options = adviceIn((await behind({})).stdout)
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
  expect(stdout).toContain('Letters in another case')
  const guardedPaths = entryIn(stdout)
  expect(guardedPaths).toEqual(['/admin'])
  expect((await behind(inNginx, serverOf(EXPRESS, route, { guardedPaths }))).status).toBe(0)
})
