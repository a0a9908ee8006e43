import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { explain, Replay, Settings, spellingsOf } from '@percentguard/explain'
import { percentGuard } from '@percentguard/express'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { file, run, scratch } from '../support/cli.js'

const line = (target, status) =>
  `::1 - - [01/Dec/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" ${status} 1\n`

/** Each request is written as `200 /a`, or `204 /a OPTIONS`. */
function replay(requests, options = {}) {
  const audit = new Replay(new Settings(options))
  for (const [status, target, method] of requests.map((request) => request.split(' ')))
    audit.add({ method, target, status: Number(status) })
  return audit.summary()
}

const STRICT = { preset: 'strict' }
const actionOf = (target, options) => new Settings(options).policy.inspect(target).action

test.each(versionsOf('express'))(
  'finds what a bare $name app leaked, and the entry closes it',
  async ({ framework: express }) => {
    const root = scratch()
    mkdirSync(path.join(root, 'admin'))
    for (const name of ['admin/a.txt', 'admin/b.txt'])
      writeFileSync(path.join(root, name), 'secret')
    const lines = []
    const logged = []
    const serve = (...guards) => {
      const app = express()
      app.use(
        (req, res, next) => {
          logged.push(
            once(res, 'close').then(() => lines.push(line(req.originalUrl, res.statusCode))),
          )
          next()
        },
        ...guards,
      )
      app.use(['/admin', '/api/me'], (_, res) => res.sendStatus(401))
      app.get('/api/projects/:id', (_, res) => res.send('project'))
      return listen(http.createServer(app.use(express.static(root))))
    }
    const leaks = ['/admin%2Fb.txt?key=hunter2', '//admin/b.txt', '/%61dmin/b.txt']
    const bare = await serve()
    for (const target of leaks) expect((await bare.send(target)).text).toBe('secret')
    for (const target of ['/api/projects/a%2Fb', '/api/me', '/admin/a.txt']) await bare.send(target)
    await Promise.all(logged)

    const files = [
      file('1.log', lines.slice(0, 4).join('')),
      file('2.log', lines.slice(4).join('')),
    ]
    const { json, status } = run(['audit', '--json', ...files])
    expect(json.bypasses).toEqual([
      { prefix: '/admin', count: 3, example: '/%61dmin/b.txt', guardedPaths: ['/admin'] },
    ])
    expect([status, json.rejected, json.notPlain]).toEqual([0, 0, 4])
    const { stdout } = run(['audit', ...files.toReversed()])
    expect(stdout).toMatch(/^Suspected bypass.*\/admin +3 .*"guardedPaths": \["\/admin"\]/s)
    expect(stdout).toContain('may still redirect or reject')

    const guarded = await serve(
      percentGuard({
        guardedPaths: json.bypasses[0].guardedPaths,
        findDisguises: false,
        onVerdict() {},
      }),
    )
    for (const target of leaks) expect((await guarded.send(target)).status).toBe(400)
    expect((await guarded.send('/api/projects/a%2Fb')).status).toBe(200)
  },
)

test.each([
  ['403 /api/internal/a', '200 /api/internal%2Fb', ['/api/internal']],
  ['403 /api/internal/a', '200 //api/internal/b', ['/api', '/api/internal']],
  ['401 /admin', '304 /ADMIN/b', ['/admin']],
  ['401 /admin/s.txt', '200 /admin/s%2Etxt', ['/admin/s.txt']],
  ['401 /my%20caf%C3%A9/a', '200 /my%20caf%c3%a9%2Fb', ['/my%20caf%C3%A9']],
  ['302 /admin/a', '200 /admin%2Fb', ['/admin']],
  ['303 /api/internal/a', '200 //api/internal/b', ['/api', '/api/internal']],
  ['301 /admin', '200 /admin%2Fb', undefined],
  ['302 /admin/a POST', '200 /admin%2Fb', undefined],
  ['401 /api/me', '200 /api/projects/a%2Fb', undefined],
  ['401 /admin/a', '200 /admin/a%2Cb', undefined],
  ['401 /admin/a', '200 /administrator%2Fb', undefined],
  ['401 /admin/a', '302 /admin%2Fb', undefined],
  ['401 /admin/a', '204 /admin%2Fb OPTIONS', undefined],
  ['401 /admin/a', '200 https://example.com/admin/b', undefined],
  ['401 /ADMIN/a', '200 /admin/b', undefined],
  ['403 /admin%2Fa', '200 /admin%2Fb', undefined],
  ['403 /users/pat', '200 /users/Pat', undefined],
  ['403 /users/pat@example.com', '200 /users/pat%40example.com', undefined],
  ['401 /caf%C3%A9/a', '200 /caf%C3%A9/b', undefined],
  ['401 /:x/a', '200 /:x%2Fb', undefined],
])('%s beside %s calls for %j', (refused, served, guardedPaths) => {
  const entries = replay([served, refused]).bypasses.map((bypass) => bypass.guardedPaths)
  expect(entries).toEqual(guardedPaths ? [guardedPaths] : [])
})

test('says when it ran out of room, and deep records do not crowd out a folder', () => {
  const many = Array.from({ length: 10_001 }, (_, n) => line(`/users/${n}`, 403)).join('')
  const { stdout } = run(['audit'], many + line('/admin/a', 401) + line('/admin%2Fb', 200))
  expect(stdout).toMatch(/^Suspected bypass.*\/admin .*ran out of room/s)
})

test('an honest override stays narrow beside a bypass, and widens once that is guarded', () => {
  const log = [
    '200 /api/packages/a%2Fb',
    '200 /api/internal%2Fs',
    '200 /api/a%2Fb',
    '403 /api/internal/s',
  ]
  const advice = (options) => {
    const { overrides, uncovered } = replay(log, options)
    return [overrides.map(({ prefix }) => prefix), uncovered]
  }
  expect(advice(STRICT)).toEqual([['/api/packages'], 2])
  expect(advice({ ...STRICT, guardedPaths: ['/api/internal'] })).toEqual([['/api'], 1])
})

test('a redirect withholds an override only where its prefix was disguised', () => {
  const overridesFor = (served) =>
    replay(['302 /docs/private/s', `200 ${served}`], STRICT).overrides
  expect(overridesFor('/docs/private%2Fs')).toEqual([])
  expect(overridesFor('/docs/a%2Fb')).toMatchObject([{ prefix: '/docs' }])
})

test('a report with no suspicion says that it is no proof', () => {
  const served = line('/admin%2Fb', 200)
  expect(run(['audit'], served).stdout).toContain('no proof')
  expect(run(['audit'], line('/admin/a', 302) + served).stdout).not.toContain('no proof')
})

test.each(['/admin%2Fs.txt', '/admin%2Fcaf%E9', '/123/a%2Fb', '/files/x%2F..%2Fadmin'])(
  '%s gets no override',
  (target) => {
    for (const options of [{}, STRICT]) {
      expect(replay([`200 ${target}`], options).overrides).toEqual([])
      expect(explain(target, new Settings(options)).overrides).toEqual([])
    }
  },
)

const disguises = fc
  .constantFrom('/admin', '/my-admin', '/api/internal', '/t/42/billing')
  .chain((prefix) => {
    const targets = []
    for (const { target } of spellingsOf(`${prefix}/s.txt`, ''))
      if (targets.push(target) === 600) break
    const guardedPaths = [prefix]
    const settings = new Settings({ guardedPaths })
    const isDisguise = (target) =>
      settings.policy.inspect(target).findings.some(({ code }) => code === 'disguised-path')
    return fc.record({
      prefix: fc.constant(prefix),
      targets: fc.array(fc.constantFrom(...targets).filter(isDisguise), {
        minLength: 1,
        maxLength: 4,
      }),
      options: fc.constantFrom({}, STRICT),
    })
  })

test('no suggestion lets a rejected disguise through, and each entry rejects its example', () => {
  const property = fc.property(disguises, ({ prefix, targets, options }) => {
    const log = [`401 ${prefix}/a.txt`, ...targets.map((target) => `200 ${target}`)]
    const { overrides, bypasses } = replay(log, options)
    expect(replay(log.toReversed(), options).bypasses).toEqual(bypasses)
    for (const bypass of bypasses) {
      const closed = targets.filter(
        (target) => actionOf(target, { guardedPaths: bypass.guardedPaths }) === 'reject',
      )
      expect(closed.length).toBeGreaterThanOrEqual(bypass.count)
    }
    const listed = { ...options, guardedPaths: [prefix] }
    for (const target of targets) {
      expect(explain(target, new Settings(listed)).overrides).toEqual([])
      if (actionOf(target, options) === 'reject')
        expect(actionOf(target, { ...options, overrides })).toBe('reject')
    }
  })
  fc.assert(property, { numRuns: 200 })
})
