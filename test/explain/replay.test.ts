import { explain, Settings } from '@percentguard/explain'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linkPath } from '../support/arbitraries.js'
import { replay } from './replay.js'

const routes = [{ method: 'GET', path: '/packages/:name' }]
const CANONICAL = { preset: 'canonical' }
const STRICT = { preset: 'strict' }
const SCOPED = '/packages/@acme%2Fwidgets'

/** Only a path that begins with fixed text can get an entry. */
const paths = fc.oneof(
  linkPath,
  linkPath.map((path) => `/files${path}`),
  linkPath.map((path) => `/@${path.slice(1)}`),
)
const methods = fc.constantFrom('GET', 'PUT')
const presets = fc.constantFrom({}, STRICT, CANONICAL)

test('with the suggestions in the options, the list is empty and no more than `uncovered` are rejected', () => {
  const logs = fc.array(fc.tuple(paths, methods), { minLength: 1, maxLength: 6 })
  const guarded = fc.constantFrom({}, { guardedPaths: [] })
  let entries = 0
  const property = fc.property(logs, presets, guarded, (requests, a, b) => {
    const log = requests.map(([path, method]) => `200 ${path} ${method}`)
    const { allowEncodedSlashes, overrides, totals } = replay(log, { ...a, ...b })
    entries += allowEncodedSlashes.length
    const after = replay(log, { ...a, ...b, allowEncodedSlashes, overrides })
    expect(after.slashes).toEqual([])
    expect(after.totals.rejectedThatSucceeded).toBeLessThanOrEqual(totals.uncovered)
  })
  fc.assert(property, { numRuns: 1000 })
  expect(entries).toBeGreaterThan(300)
})

test.each([
  [['/users/4711/files/a%2Fb', '/users/815/files/c%2Fd'], {}, ['/users/:id/files/:name']],
  [['/via/https://example.com/'], {}, ['/via/*']],
  [[SCOPED], { routes }, []],
  [[SCOPED], { findDisguises: false }, []],
  [[SCOPED], { mode: 'report' }, ['/packages/:name']],
  [[SCOPED], { overrides: [{ prefix: '/packages', mode: 'report' }] }, []],
  [['/@acme%2fwidgets', '/@b%2Fc'], {}, ['/@:name']],
  [['/@acme%2fwidgets'], CANONICAL, ['/@:name']],
  [['/orgs/my%2Dorg'], {}, ['/orgs/:name']],
  [['/orgs/my%2Dorg'], CANONICAL, []],
  [['/orgs/%61dmin'], {}, []],
  [['/a%2Fb/files/c%2Fd', '/4711/files/c%2Fd'], { guardedPaths: [] }, []],
  [['/img//a.png'], { guardedPaths: [] }, []],
])('the successes %j under %j need %j', (targets, options, entries) => {
  const log = [...targets.map((target) => `200 ${target}`), '404 /gone/a%2Fb']
  expect(replay(log, options).allowEncodedSlashes).toEqual(entries)
})

test('a request gets its override with its entry, and not without it', () => {
  const log = ['200 /files/a%2Fb?q=a%2520b']
  expect(replay(log, STRICT)).toMatchObject({
    allowEncodedSlashes: ['/files/:name'],
    overrides: [{ names: ['q'], rules: { query: { 'double-encoding': 'allow' } } }],
    totals: { uncovered: 0 },
  })
  expect(replay([...log, '401 /files/private/a'], STRICT)).toMatchObject({
    allowEncodedSlashes: [],
    overrides: [],
    totals: { uncovered: 1 },
  })
})

test.each(['/@staff/pay', '/@staff', '/@team2026/pay'])(
  'a refusal of %s forbids /@:name',
  (path) => {
    const log = ['200 /@acme%2fwidgets', '200 /@acme%2fwidgets/-/a%2Fb', `401 ${path}`]
    const check = `/${path.split('/')[1]}`
    expect(replay(log)).toMatchObject({
      allowEncodedSlashes: [],
      slashesWithoutEntry: [{ check }, { check }],
      totals: { sloppy: 0 },
    })
    expect(replay(log, { guardedPaths: [check] }).allowEncodedSlashes).toContain('/@:name')
  },
)

test('no route takes a needless escape, and audit and explain give the same cure', () => {
  for (const options of [{}, STRICT]) {
    const { totals, overrides, allowEncodedSlashes } = replay(['200 /orgs/my%2Dorg'], options)
    expect(totals).toMatchObject({ rejectedThatSucceeded: 1, routeCouldTake: 0, uncovered: 0 })
    expect(explain('/orgs/my%2Dorg', new Settings(options))).toMatchObject({
      action: 'reject',
      oddPath: { routeCouldTake: false },
      allowEncodedSlashes,
      overrides,
    })
  }
})

test('a write with a doubled slash gets a rewrite, unless the log speaks against it', () => {
  const write = '200 /wallet//auth POST'
  const cure = {
    overrides: [{ prefix: '/wallet', rules: { path: { 'empty-segment': 'rewrite' } } }],
    cautions: [expect.stringContaining('another object')],
  }
  expect(replay([write])).toMatchObject({ ...cure, totals: { uncovered: 0, sloppy: 0 } })
  expect(explain('POST /wallet//auth', new Settings({}))).toMatchObject(cure)
  for (const against of [
    ['404 /wallet/auth POST'],
    ['200 /wallet//a', '404 /wallet/a'],
    ['401 /wallet/auth POST'],
    ['401 /wallet/a', '200 //wallet/a'],
  ])
    expect(replay([write, ...against]).overrides).toEqual([])
})

test('a redirect that leads to a refusal is no all-clear', () => {
  expect(replay(['200 //admin%2Fs.txt'], CANONICAL).totals.rejectedThatSucceeded).toBe(1)
  expect(replay(['200 /@acme%2fwidgets'], CANONICAL).totals.routeCouldTake).toBe(1)
  const { allowEncodedSlashes } = explain('/@acme%2fwidgets', new Settings(CANONICAL))
  expect(allowEncodedSlashes).toEqual(['/@:name'])
})

test('explain says where canonical leads for a doubled slash inside a path', () => {
  const adviceFor = (path) => explain(path, new Settings({})).wording.noOverride
  expect(adviceFor('/store/2026//notes.txt')).toMatch(/'canonical'.*another object/)
  expect(adviceFor('//store/notes.txt')).not.toContain('another object')
})

test.each([
  [['200 /bucket//a', '404 /bucket/a'], ['/bucket/*'], 0],
  [['200 /b/4711//a', '200 /b/815//c', '404 /b/4711/a'], ['/b/:id/*'], 0],
  [['200 /bucket//a', '404 /bucket/a', '200 /img//a'], ['/bucket/*'], 1],
  [['200 /bucket//a', '404 /bucket/a', '403 /bucket/private/a'], [], 0],
  [['200 /bucket//a', '200 /bucket/a'], [], 1],
  [['200 /bucket//a?id=1', '404 /bucket/a?id=2'], [], 1],
  [['200 /bucket//a', '404 /bucket/a PUT'], [], 1],
  [['308 /bucket//a', '404 /bucket/a'], [], 1],
  [['200 //bucket/a', '404 /bucket/a'], [], 1],
])('%j needs the entries %j, and has %i sloppy links', (log, allowEncodedSlashes, sloppy) => {
  for (const options of [{}, STRICT])
    for (const lines of [log, log.toReversed()])
      expect(replay(lines, options)).toMatchObject({
        allowEncodedSlashes,
        overrides: [],
        totals: { sloppy },
      })
})

test('each cure gets the request served, through any redirect', () => {
  const counts = { options: 0, canonical: 0 }
  const property = fc.property(paths, methods, presets, (target, method, preset) => {
    const isServed = (more) =>
      new Settings({ ...preset, ...more }).arrivalOf({ method, target }) !== undefined
    const { totals, overrides, allowEncodedSlashes } = replay([`200 ${target} ${method}`], preset)
    if (overrides.length + allowEncodedSlashes.length > 0) {
      counts.options++
      expect(isServed({ overrides, allowEncodedSlashes })).toBe(true)
    } else if (!isServed({})) {
      counts.canonical += totals.sloppy
      expect(totals.sloppy).toBe(Number(isServed(CANONICAL)))
    }
  })
  fc.assert(property, { numRuns: 1000 })
  expect(Math.min(counts.options, counts.canonical)).toBeGreaterThan(20)
})

test('no route took what a guard has redirected', () => {
  expect(replay([`308 ${SCOPED}`])).toMatchObject({
    totals: { rejectedThatSucceeded: 1, routeCouldTake: 0, uncovered: 0 },
    allowEncodedSlashes: ['/packages/:name'],
    cautions: ['A check below /packages/ must then be in guardedPaths.'],
  })
})

test('status 101 is a success, and an upgrade is neither redirected nor taken by a route', () => {
  const log = ['101 /rooms/a%2Fb', '101 /live//feed', '101 /live']
  for (const options of [{}, CANONICAL]) {
    const { totals, groups, allowEncodedSlashes } = replay(log, options)
    expect(totals).toMatchObject({
      succeeded: 3,
      rejectedThatSucceeded: 2,
      redirected: 0,
      sloppy: 0,
      uncovered: 1,
    })
    expect(groups.map(({ action }) => action)).not.toContain('redirect')
    expect(allowEncodedSlashes).toEqual(['/rooms/:name'])
  }
  expect(replay(['401 /live/a', '101 /live%2Fa']).bypasses).toMatchObject([{ prefix: '/live' }])
})

test('says why a success gets no entry', () => {
  expect(replay(['200 //img/a', '200 /acme%2Fwidgets']).slashesWithoutEntry).toEqual([
    { pattern: '(other)', requests: 2, rejected: 2, reason: 'no-entry', example: '//img/a' },
  ])
})

const names = Array.from({ length: 3000 }, (_, n) =>
  n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]),
)

test('the list stays bounded when every path differs', () => {
  expect(replay(names.map((name) => `200 /repos/${name}/tree/a%2Fb`)).slashes).toMatchObject([
    { pattern: '/repos/:name/tree/:name', requests: 3000 },
  ])
})

test.each([
  [30, (name) => `/${name}/files/a%2Fb`, '/:name/files/:name'],
  [3000, (name) => `/${name}/files/a%2Fb`, '/:name/files/:name'],
  [3000, (name) => `/${name}/a%2Fb`, '/:name/:name'],
  [3000, (name) => `/${name}/${name}-site/tree/a%2Fb`, '/:name/:name/tree/:name'],
  [3000, (name) => `/${name}/files/a%2Fb?q=%2520`, '/:name/files/:name'],
])('%i tenants with paths like %s are one row', (requests, pathOf, pattern) => {
  const log = names.slice(0, requests).map((name) => `200 ${pathOf(name)}`)
  expect(replay(log, STRICT)).toMatchObject({
    allowEncodedSlashes: [],
    overrides: [],
    slashesWithoutEntry: [{ pattern, requests, reason: 'no-entry' }],
    totals: { uncovered: requests },
  })
})

test('tenants do not swallow the entries of the site itself', () => {
  const tenants = names.map((name) => `200 /${name}/files/a%2Fb`)
  const shared = Array(400).fill('200 /shared/files/a%2Fb')
  expect(replay([...shared, ...tenants, '200 /api/packages/a%2Fb']).allowEncodedSlashes).toEqual([
    '/shared/files/:name',
    '/api/packages/:name',
  ])
})

test.each([
  [['search?q=a%2520b'], ['/:id/search']],
  [['search?q=a%2520b', 'find?q=a%2520b'], ['/:id']],
  [
    ['files/caf%E9', 'img/caf%E9'],
    ['/:id/files', '/:id/img'],
  ],
])('tenants share the overrides for %j', (pages, prefixes) => {
  const log = pages.flatMap((page) => names.slice(0, 200).map((name) => `200 /${name}/${page}`))
  const { overrides, totals } = replay(log, STRICT)
  expect(overrides.map(({ prefix }) => prefix)).toEqual(prefixes)
  expect([totals.uncovered, replay(log, { ...STRICT, overrides }).totals.rejected]).toEqual([0, 0])
})

const allowed = {
  overrides: [{ prefix: '/api/Hook', rules: { path: { 'letter-case': 'allow' } } }],
}

// biome-ignore format: one row for each case
test.each([
  [['200 /about', '200 /About?a=1', '301 /About/'], {}, [['/About', '/about', 2]]],
  [['200 /admin/users', '200 /ADMIN/Users', '200 /ADMIN/logs'], {}, [['/ADMIN', '/admin', 2]]],
  [['200 /t/4711/sms', '204 /t/815/SMS POST'], {}, [['/t/:id/SMS', '/t/:id/sms', 1]]],
  [['200 /api/userInfo', '200 /api/UserInfo'], {}, [['/api/UserInfo', '/api/userInfo', 1]]],
  [['200 /getcustomerorderhistorylist', '200 /GetCustomerOrderHistoryList'], {}, [['/GetCustomerOrderHistoryList', '/getcustomerorderhistorylist', 1]]],
  [['404 /about', '200 /About'], {}, []],
  [['200 /about', '404 /About'], {}, []],
  [['200 /caf%c3%a9', '200 /caf%C3%A9'], {}, []],
  [['200 /s?q=a', '200 /s?q=A'], {}, []],
  [['200 /v/a1b2c3', '200 /v/A1B2C3'], {}, []],
  [['200 /about', '200 /About'], CANONICAL, []],
  [['200 /api/hook', '200 /api/Hook'], allowed, []],
])('%j under %j differ only in letter case at %j', (log, options, rows) => {
  for (const lines of [log, log.toReversed()])
    expect(replay(lines, options).letterCase.map(Object.values)).toEqual(rows)
})

test('many names in one folder hide no capitals elsewhere, and the report says that it was full', () => {
  const log = [...names.map((name) => `200 /wiki/${name}`), '200 /api/sms', '200 /api/SMS']
  expect(replay(log)).toMatchObject({
    letterCase: [{ prefix: '/api/SMS' }],
    letterCaseIncomplete: true,
  })
  expect(replay(log.slice(-2)).letterCaseIncomplete).toBe(false)
})
