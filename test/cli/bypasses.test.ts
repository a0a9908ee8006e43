import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { explain, Settings, spellingsOf } from '@percentguard/explain'
import { percentGuard } from '@percentguard/express'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { replay } from '../explain/replay.js'
import { listen, versionsOf } from '../support/apps.js'
import { file, run, scratch } from '../support/cli.js'

const line = (target, status) =>
  `::1 - - [01/Dec/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" ${status} 1\n`

const STRICT = { preset: 'strict' }
function arrivalOf(sent, options) {
  const { action, target } = new Settings(options).judge({ method: 'GET', target: sent }).verdict
  return action === 'reject'
    ? undefined
    : action === 'redirect'
      ? arrivalOf(target, options)
      : target
}

test.each(versionsOf('express'))(
  'finds what a bare $name app leaked, and the guard stops it',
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
      { prefix: '/admin', count: 3, example: '/%61dmin/b.txt', guardedPaths: [] },
    ])
    expect([status, json.allowEncodedSlashes]).toEqual([1, ['/api/projects/:name']])
    const { stdout } = run(['audit', ...files.toReversed()])
    expect(stdout).toMatch(/^Suspected bypass.*\/admin +3 +stops it .*how a check is bypassed/s)

    const { allowEncodedSlashes } = json
    const guarded = await serve(percentGuard({ allowEncodedSlashes, onVerdict() {} }))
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
])('%s beside %s calls for %j where spelling is not checked', (refused, served, guardedPaths) => {
  const options = {
    findDisguises: false,
    rules: { path: { 'encoded-alphanumeric': 'allow' } },
  }
  const entries = replay([served, refused], options).bypasses.map((bypass) => bypass.guardedPaths)
  expect(entries).toEqual(guardedPaths ? [guardedPaths] : [])
})

test.each([
  ['/api/internal%2Fb', {}, ['/api/internal']],
  ['/api/internal%2Fb', { routes: [] }, []],
  ['/api/internal%2Fb', STRICT, []],
  ['/api/internal%2Fb', { guardedPaths: ['/api/internal'] }, []],
  ['/api//internal/b', {}, []],
  ['/api/%69nternal/b', {}, []],
  ['/api/%69nternal%2Fb', {}, ['/api/internal']],
  ['/api//internal%2Fb', { preset: 'canonical' }, ['/api/internal']],
  ['/api/INTERNAL/b', {}, ['/api/internal']],
  ['/api/INTERNAL//b', {}, ['/api/internal']],
  ['/api/INTERNAL%2Fb', {}, ['/api/internal']],
  ['/api/internal;x/b', {}, ['/api/internal']],
  ['/api/INTERNAL/b', { guardedPaths: ['/api/internal'] }, []],
  ['/api/internal%2Fb', { allowEncodedSlashes: ['/api/:id'] }, ['/api/internal']],
  ['/api/internal%2Fb', { routes: [{ method: 'GET', path: '/api/:id' }] }, ['/api/internal']],
])(
  'guardedPaths is advised only for what the guard may let in: %s %j',
  (target, options, needed) => {
    expect(replay(['403 /api/internal/a', `200 ${target}`], options).bypasses).toMatchObject([
      { prefix: '/api/internal', guardedPaths: needed },
    ])
  },
)

test('finds a disguise that is left after another is refused', () => {
  expect(replay(['403 /api/admin/a', '200 /%61pi/ADMIN/a']).bypasses).toMatchObject([
    { prefix: '/api', guardedPaths: [] },
    { prefix: '/api/admin', guardedPaths: ['/api/admin'] },
  ])
})

test('no override admits other spellings above a check, until that is guarded', () => {
  const log = ['403 /api/internal/a', '200 /api/;x/internal/a', '200 /api/a%2520b']
  expect(replay(log, STRICT)).toMatchObject({ overrides: [], totals: { uncovered: 2 } })
  expect(replay(log, { ...STRICT, guardedPaths: ['/api/internal'] })).toMatchObject({
    overrides: [{ prefix: '/api', rules: { path: { 'double-encoding': 'allow' } } }],
    totals: { uncovered: 1 },
  })
})

test('a check whose own text has other characters needs guardedPaths', () => {
  const { stdout } = run(['audit'], line('/@admin/a', 401) + line('/%40admin/b', 200))
  expect(stdout).toMatch(/may let it in.*"guardedPaths": \["\/@admin"\]/s)
})

test.each([
  ['/@admin', '/%40admin%2Fb'],
  ['/@admin', '//@admin/b'],
  ['/caf%C3%A9', '/caf%c3%a9/b'],
  ['/caf%C3%A9', '/caf%C3%A9%2Fb'],
])('so does %s, which %s got past', (prefix, target) => {
  const log = [`401 ${prefix}/a`, `200 ${target}`]
  expect(replay(log).bypasses).toMatchObject([{ prefix, guardedPaths: [prefix] }])
  expect(replay(log, { guardedPaths: [prefix] }).bypasses).toMatchObject([{ guardedPaths: [] }])
})

test('a refused value further down is no disguise of the folders above it', () => {
  expect(replay(['403 /u/pat@x/b', '200 /u/pat@x/a%2Fb'], STRICT).bypasses).toEqual([])
})

test('letter case gets no all-clear, because a log does not show the routes', () => {
  const { stdout } = run(['audit'], line('/admin/a', 401) + line('/ADMIN/a', 200))
  expect(stdout).toMatch(
    /may let it in.*only in routes that it sees.*"guardedPaths": \["\/admin"\]/s,
  )
  expect(run(['audit'], line('/API/a', 200)).stdout).toContain('no routes for letter-case')
})

test.each([
  [['401 /metrics', '200 /metrics/?a=b'], '/metrics'],
  [['403 /a/b DELETE', '204 /a/b/ DELETE'], '/a/b'],
  [['401 /ws', '101 /ws/'], '/ws'],
  [['401 /metrics/a', '200 /metrics/'], undefined],
  [['302 /docs', '200 /docs/'], undefined],
  [['401 /posts POST', '200 /posts/'], undefined],
  [['401 /metrics', '301 /metrics/'], undefined],
])('a final slash in %j got past a check on %s', (log, prefix) => {
  const found = {
    prefix,
    count: 1,
    example: `${prefix}/`,
    guardedPaths: [],
    rule: 'trailing-slash',
  }
  for (const lines of [log, log.toReversed()])
    expect(replay(lines).bypasses).toEqual(prefix ? [found] : [])
})

test('the rule that it prints for a final slash closes the leak', async () => {
  const { stdout } = run(['audit'], line('/metrics', 401) + line('/metrics/', 200))
  expect(stdout).toMatch(/^Suspected bypass.*\/metrics +1 +may let it in/s)
  const app = versionsOf('express').at(-1).framework()
  app.use(percentGuard({ ...JSON.parse(`{${/^"rules".*/m.exec(stdout)}}`), onVerdict() {} }))
  app.use((req, res, next) => (req.path === '/metrics' ? res.sendStatus(401) : next()))
  app.get('/metrics', (_, res) => res.send('secret'))
  const { send } = await listen(http.createServer(app))
  expect((await send((await send('/metrics/')).headers.location)).status).toBe(401)
})

const many = (count, requestAt) => Array.from({ length: count }, (_, n) => requestAt(n))
const nameOf = (n) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])
const UPLOADS = ['401 /uploads/private/a.pdf', '200 /uploads/private%2Fa.pdf']

test.each([
  ['ids', (n) => `401 /orders/${n}`],
  ['ids in many folders', (n) => `401 /${nameOf(n % 20)}/${1000 + n}/items`],
  ['names', (n) => `403 /users/${nameOf(n)}`],
  ['names below names', (n) => `403 /repos/${nameOf(n % 500)}/${nameOf(n)}`],
  ['redirects', (n) => `302 /go/${nameOf(n)}`],
  ['encoded values', (n) => `200 /keys/${nameOf(n)}%2Fa`],
])('%s do not crowd out another folder', (_, requestAt) => {
  const rest = [...UPLOADS, '401 /metrics', '200 /metrics/', '200 /packages/a%2Fb']
  const { bypasses, bypassesIncomplete, allowEncodedSlashes } = replay([
    ...many(12_000, requestAt),
    ...rest,
  ])
  expect(bypasses.map(({ prefix }) => prefix)).toEqual(['/metrics', '/uploads/private'])
  expect(bypassesIncomplete).toBe(false)
  expect(allowEncodedSlashes.filter((entry) => entry !== '/keys/:name')).toEqual([
    '/packages/:name',
  ])
})

test.each([
  ['its folder', (n) => `401 /uploads/${nameOf(n)}`, UPLOADS],
  ['the site', (n) => `403 /${nameOf(n)}`, UPLOADS],
  ['many folders', (n) => `403 /${nameOf(n % 3000)}/${nameOf(n)}`, UPLOADS],
  ['redirects', (n) => `302 /uploads/${nameOf(n)}`, ['302 /uploads/private/a', UPLOADS[1]]],
  [
    'disguises',
    (n) => `200 /uploads/${nameOf(n)}%2Fa`,
    ['302 /uploads/private/a', '200 /uploads/private/b', UPLOADS[1]],
  ],
  ['ids', (n) => `401 /uploads/${n}`, ['401 /uploads/99999/a', '200 /uploads/99999%2Fa']],
])('with no room left in %s, it gives no entry above a lost check', (_, requestAt, rest) => {
  const log = [...many(14_000, requestAt), ...rest, '200 /uploads/a%2520b']
  expect(replay(log, STRICT)).toMatchObject({
    bypasses: [],
    bypassesIncomplete: true,
    allowEncodedSlashes: [],
    overrides: [],
    slashesWithoutEntry: [{ pattern: '/uploads/:name', reason: 'out-of-room' }],
  })
})

test('says where it ran out of room, and lost ids forbid no entry beside them', () => {
  const served = ['/api/99999%2Fa', '/api/files/a%2Fb'].map((target) => line(target, 200))
  const log = [...many(2500, (n) => line(`/api/${n}`, 401)), ...served]
  const { stdout } = run(['audit'], log.join(''))
  expect(stdout).toMatch(/ran out of room.*\n\/api\/:name .* too many paths at \/api\/:id /s)
  expect(JSON.parse(stdout.match(/^\{$.*^\}$/ms)[0])).toEqual({
    allowEncodedSlashes: ['/api/files/:name'],
  })
})

test('a check that is too deep or too long to keep forbids an entry', () => {
  for (const check of ['/a/b/c/d/e/f/private', `/a/${'b'.repeat(200)}`])
    expect(replay([`401 ${check}/s`, `200 ${check}%2Fs`]).allowEncodedSlashes).toEqual([])
})

test('an honest entry is given beside a bypass, and a wide one once that is guarded', () => {
  const log = [
    '200 /api/packages/a%2Fb',
    '200 /api/internal%2Fs',
    '200 /api/a%2Fb',
    '403 /api/internal/s',
  ]
  for (const options of [{ routes: [] }, STRICT]) {
    expect(replay(log, options)).toMatchObject({
      allowEncodedSlashes: ['/api/packages/:name'],
      slashesWithoutEntry: [
        { pattern: '/api/:name', requests: 2, reason: 'covers-check', check: '/api/internal' },
      ],
      totals: { uncovered: 2 },
    })
    expect(replay(log, { ...options, guardedPaths: ['/api/internal'] })).toMatchObject({
      allowEncodedSlashes: ['/api/:name', '/api/packages/:name'],
      slashesWithoutEntry: [],
      totals: { uncovered: 1 },
    })
  }
})

test.each([
  [['302 /docs/private/s', '200 /docs/a%2Fb'], []],
  [['302 /docs/old/s', '200 /docs/old/t', '200 /docs/a%2Fb'], ['/docs/:name']],
  [['302 /docs/private/s', '200 /docs/private', '200 /docs/a%2Fb'], []],
  [['302 /docs/private/s', '200 /docs/private/s POST', '200 /docs/a%2Fb'], []],
  [['302 /docs/private/s', '200 /docs/private/../t', '200 /docs/a%2Fb'], []],
  [['301 /docs/old/s', '302 /docs/latest', '200 /docs/a%2Fb'], ['/docs/:name']],
  [['302 /docs/private/s', '200 /docs/private%2Fs'], []],
  [['302 /docs/private/s', '200 //docs/private/s', '200 /docs/a%2Fb'], []],
  [['403 /docs/private/s', '200 /docs/a%2Fb'], []],
  [['403 /docs/4711/s', '200 /docs/a%2Fb'], []],
  [['403 /docs/4711', '200 /docs/a%2Fb'], ['/docs/:name']],
  [['401 /admin/s', '200 /ADMIN/a%2Fb'], []],
  [['401 /admin/s', '200 /@acme%2Fwidgets'], ['/@:name']],
  [['401 /b/c/d/s', '200 /b/c/d%2Fs', '200 /b//x'], []],
])('the checks seen in %j leave the entries %j', (log, entries) => {
  expect(replay(log, { guardedPaths: ['/b/c'] }).allowEncodedSlashes).toEqual(entries)
})

const TENANTS = ['401 /t/1/billing/a', '200 /t/1/billing%2Fa', '200 /t/2/docs%2Fa']

// biome-ignore format: one row for each case
test.each([
  [['401 /uploads/7/a.pdf', '200 /uploads/x%2Fy.pdf'], ['/uploads/:id'], '/uploads/8%2Fa.pdf'],
  [['302 /uploads/7/a.pdf', '200 /uploads/x%2Fy.pdf'], ['/uploads/:id'], '/uploads/8%2Fa.pdf'],
  [['302 /uploads/private/a.pdf', '200 /uploads/a%2Fb.pdf'], ['/uploads/private'], '/uploads/private%2Fa.pdf'],
  [TENANTS, ['/t/:id/billing', '/t/:id'], '/t/2/billing%2Fa'],
  [['401 /t/1/billing/a', '200 /t/2/docs%2Fa'], ['/t/:id', '/t/:id/billing'], '/t/2/billing%2Fa'],
])('the entry for %j is withheld until %j are guarded, which keeps %s out', (log, checks, attack) => {
  const guardedPaths: string[] = []
  for (const check of checks) {
    expect(replay(log, { guardedPaths })).toMatchObject({
      allowEncodedSlashes: [],
      slashesWithoutEntry: [{ reason: 'covers-check', check }],
    })
    guardedPaths.push(check)
  }
  expect(replay(log, { guardedPaths }).slashesWithoutEntry).toEqual([])
  const allowEncodedSlashes = replay(log).slashesWithoutEntry.map(({ pattern }) => pattern)
  expect(arrivalOf(attack, { allowEncodedSlashes })).toBe(attack)
  expect(arrivalOf(attack, { allowEncodedSlashes, guardedPaths })).toBeUndefined()
})

test.each([
  [TENANTS, '/t/:id/billing'],
  [[...many(50, (n) => `401 /paid/${n}`), '200 /paid/7%2F'], '/paid/:id'],
  [['401 /paid/7', '200 /paid/7;x'], '/paid/:id'],
  [['401 /paid/7/a', '200 /paid/7;x/a'], '/paid/:id'],
  [['401 /4711/billing/a', '200 /4711/BILLING/a'], '/:id/billing'],
])('the advice for a bypass has :id for an id, and stops it: %#', (log, check) => {
  const guardedPaths = [check]
  expect(replay(log).bypasses).toMatchObject([{ guardedPaths }])
  expect(replay(log, { guardedPaths }).bypasses).toMatchObject([{ guardedPaths: [] }])
})

test('a prefix with one id does not guard the others', () => {
  expect(replay(TENANTS, { guardedPaths: ['/t/:id', '/t/1/billing'] })).toMatchObject({
    allowEncodedSlashes: [],
    slashesWithoutEntry: [{ check: '/t/:id/billing' }],
  })
})

test.each([
  ['/admin/a', '/public/../admin/s.txt'],
  ['/admin/a', '//admin/s.txt'],
  ['/admin/a', '/%61dmin/s.txt'],
  ['/api/internal/a', '//api/internal/b'],
  ['/api/internal/a', '/api//internal/b'],
  ['/api/my-admin/a', '/api/my%2Dadmin/b'],
  ['/4711/my-admin/a', '/4711/my%2Dadmin/b'],
])('beside a refusal of %s, %s is no sloppy link', (refused, target) => {
  const log = [`401 ${refused}`, `200 ${target}`]
  for (const lines of [log, log.toReversed()]) {
    expect(replay(lines).totals.sloppy).toBe(0)
    expect(replay([...lines, '200 /img//a', '200 /img/./b']).totals.sloppy).toBe(2)
  }
})

test('a report with no suspicion says that it is no proof', () => {
  const served = line('/admin%2Fb', 200)
  expect(run(['audit'], served).stdout).toContain('no proof')
  expect(run(['audit'], line('/admin/a', 302) + served).stdout).not.toContain('no proof')
})

test.each(['/admin%2Fs.txt', '/admin%2Fcaf%E9', '/123/a%2Fb', '/files/x%2F..%2Fadmin'])(
  '%s gets no suggestion',
  (target) => {
    for (const options of [{}, STRICT]) {
      expect(replay([`200 ${target}`], options)).toMatchObject({
        overrides: [],
        allowEncodedSlashes: [],
      })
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
      settings
        .judge({ method: 'GET', target })
        .byRules.findings.some(({ code }) => code === 'disguised-path')
    return fc.record({
      prefix: fc.constant(prefix),
      targets: fc.array(fc.constantFrom(...targets).filter(isDisguise), {
        minLength: 1,
        maxLength: 4,
      }),
      options: fc.constantFrom({}, STRICT, { preset: 'canonical' }),
    })
  })

test('no suggestion lets a disguise through, and the advised guardedPaths stop the rest', () => {
  const property = fc.property(disguises, ({ prefix, targets, options }) => {
    const log = [`401 ${prefix}/a.txt`, ...targets.map((target) => `200 ${target}`)]
    const { overrides, allowEncodedSlashes, bypasses } = replay(log, options)
    expect(replay(log.toReversed(), options).bypasses).toEqual(bypasses)
    const guardedPaths = bypasses.flatMap((bypass) => bypass.guardedPaths)
    for (const bypass of replay(log, { ...options, guardedPaths }).bypasses)
      expect(bypass.guardedPaths).toEqual([])
    const listed = new Settings({ ...options, guardedPaths: [prefix] })
    for (const target of targets) {
      expect(explain(target, listed)).toMatchObject({ overrides: [], allowEncodedSlashes: [] })
      if (arrivalOf(target, options) !== undefined) continue
      const arrival = arrivalOf(target, {
        ...options,
        guardedPaths,
        overrides,
        allowEncodedSlashes,
      })
      // It is still rejected, or it is redirected to the spelling that the check sees.
      expect((arrival ?? prefix).slice(0, prefix.length), target).toBe(prefix)
    }
  })
  fc.assert(property, { numRuns: 200 })
})
