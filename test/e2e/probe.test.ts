// `percentguard probe` against servers whose truth is known.
import assert from 'node:assert'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { CLI } from '../support/cli.js'
import { DISGUISE, FILE_SERVERS, GUARDED } from '../support/file-servers.js'
import { GAPS } from '../support/gaps.js'
import { startNginx } from '../support/nginx.js'
import { expectRealLeaks, probe } from '../support/probe.js'
import { recipeWith } from '../support/samples.js'
import { deny, ROOT, SECRET, serverOf } from '../support/site.js'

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

test.each(GAPS.filter((gap) => gap.method === 'GET' && isNewer(gap)))(
  '$name: it finds the leak, and its entry closes it',
  async ({ create, path, target, secret }) => {
    const { site, targets } = await expectRealLeaks(await create({}), path, secret)
    expect(targets).toContain(target.replace('localhost', `127.0.0.1:${site.port}`))
    const guardedPaths = entryIn((await probe(site, path)).stdout)
    const closed = await probe(await listen(await create({ guardedPaths })), path, '--json')
    expect(closed.json.leaks).toEqual([])
  },
)

const EXPRESS = versionsOf('express').at(-1)
const files = () => EXPRESS.framework.static(ROOT)
const checkThenFiles = (app) => app.use('/admin', deny).use(files())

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

test("the recipe for an app's own tests fails for a leak, and passes without", async () => {
  async function runOn(options) {
    const [app] = (await serverOf(EXPRESS, checkThenFiles, options)).listeners('request')
    const code = recipeWith("'probe'")
      .replace(/^import .*$/gm, '')
      .replace('report.pdf', 's.txt')
    const given = {
      app,
      assert,
      once,
      test: (_, body) => body({ after: (close) => closers.push(close) }),
      // `npx percentguard` would look for the installed package.
      spawn: (_npx, [, ...args]) => spawn(process.execPath, [CLI, ...args], { stdio: 'ignore' }),
    }
    const closers = []
    const run = Function(...Object.keys(given), `return ${code.trim()}`)
    return run(...Object.values(given)).finally(() => Promise.all(closers.map((close) => close())))
  }
  await expect(runOn()).rejects.toMatchObject({ actual: 1 })
  await runOn({})
})
