import { explain, Settings } from '@percentguard/explain'
import { percentGuard } from '@percentguard/fetch'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { replay } from './replay.js'

const routes = [{ method: 'GET', path: '/packages/:name' }]
const allowEncodedSlashes = ['/packages/:name']
const STRICT = { preset: 'strict' }
const SCOPED = '/packages/@acme%2Fwidgets'

// biome-ignore format: one row for each case
test.each([
  [SCOPED, {}, 'allow', 'refused', ['/packages/:name'], 'cannot see your routes'],
  ['/@acme%2Fwidgets', {}, 'allow', 'refused', ['/:name'], 'cannot see your routes'],
  ['/admin%2Fusers', {}, 'reject', 'refused', ['/:name'], undefined],
  [SCOPED, { routes }, 'allow', 'taken-by-route', [], 'A route in your options'],
  [`PUT ${SCOPED}`, { routes }, 'reject', 'refused', ['/packages/:name'], undefined],
  [SCOPED, { allowEncodedSlashes }, 'allow', 'taken-by-entry', [], 'Your allowEncodedSlashes'],
  [SCOPED, { ...STRICT, routes }, 'reject', 'refused', ['/packages/:name'], undefined],
  [SCOPED, { ...STRICT, allowEncodedSlashes }, 'allow', 'taken-by-entry', [], 'Your allowEncodedSlashes'],
  [SCOPED, { findDisguises: false }, 'allow', 'unchecked', [], 'may get past a check'],
  [SCOPED, { rules: { path: { 'disguised-path': 'report' } } }, 'allow', 'unchecked', [], 'may get past a check'],
  [SCOPED, { mode: 'report' }, 'allow', 'refused', ['/packages/:name'], 'cannot see your routes'],
  ['/img//a', {}, 'redirect', 'refused', ['/img/*'], undefined],
  ['//img/a', {}, 'redirect', 'refused', [], undefined],
  ['/my%2Dshop/x', {}, 'redirect', 'refused', [], undefined],
  ['/files/..%2Fetc', {}, 'reject', 'refused', [], undefined],
  ['/a%20b?q=%2F', {}, 'allow', undefined, [], undefined],
])('explains %s under %j', (url, options, action, status, entries, caution) => {
  const result = explain(url, new Settings(options))
  expect([result.action, result.oddPath?.status]).toEqual([action, status])
  expect([result.allowEncodedSlashes, result.overrides]).toEqual([entries, []])
  expect(result.wording.caution).toEqual(caution && expect.stringContaining(caution))
})

test('offers an override and an entry together, but no other spellings where none is checked', () => {
  expect(explain('/bucket/a//b', new Settings(STRICT))).toMatchObject({
    allowEncodedSlashes: ['/bucket/a/*'],
    overrides: [{ prefix: '/bucket/a', rules: { path: { 'empty-segment': 'allow' } } }],
  })
  const unchecked = new Settings({ ...STRICT, findDisguises: false })
  expect(explain('/bucket/a//b', unchecked).overrides).toEqual([])
})

const paths = fc
  .array(
    fc.constantFrom(
      ...'packages api a 4711 a%2Fb a%2Fb.png a%252Fb %2561 my%2Dshop caf%c3%a9 https: a%20b'.split(
        ' ',
      ),
      '',
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((segments) => `/${segments.join('/')}`)
const methods = fc.constantFrom('GET', 'PUT')
const presets = fc.constantFrom({}, STRICT, { preset: 'canonical' })

test('the verdict is what an adapter answers', async () => {
  const more = fc.constantFrom({}, { routes }, { allowEncodedSlashes }, { basePath: '/app' })
  const property = fc.asyncProperty(paths, methods, presets, more, async (path, method, a, b) => {
    const options = { ...a, ...b }
    const request = new Request(`http://localhost${path}`, { method })
    const answer = await percentGuard(options)(request, () => new Response())
    const explained = (known) =>
      explain(`${method} ${path}`, new Settings({ ...known, ...options }))
    const { action, location } = explained({ routes: [] })
    const unsure = explained({})
    expect(unsure.oddPath?.withoutRoute ?? unsure.action).toBe(action)
    expect([answer.status, answer.headers.get('location') ?? undefined]).toEqual([
      { allow: 200, redirect: 308, reject: 400 }[action],
      location,
    ])
  })
  await fc.assert(property, { numRuns: 1000 })
})

test('with the suggestions in the options, the list is empty and no more than `uncovered` are rejected', () => {
  const logs = fc.array(fc.tuple(paths, methods), { minLength: 1, maxLength: 6 })
  const guarded = fc.constantFrom({}, { guardedPaths: [] })
  let entries = 0
  const property = fc.property(logs, presets, guarded, (requests, a, b) => {
    const log = requests.map(([path, method]) => `200 ${path} ${method}`)
    const { allowEncodedSlashes, overrides, uncovered } = replay(log, { ...a, ...b })
    // One request's `:name` can take another's `my%2Dshop`, whose entry then needs a second audit.
    fc.pre(!/%2D|%c3/.test(log.join()) || log.length === 1)
    entries += allowEncodedSlashes.length
    const after = replay(log, { ...a, ...b, allowEncodedSlashes, overrides })
    expect(after.slashes).toEqual([])
    expect(after.totals.rejectedThatSucceeded).toBeLessThanOrEqual(uncovered)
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
  [['/@acme%2Fwidgets'], {}, []],
  [['/@acme%2Fwidgets'], { guardedPaths: [] }, ['/:name']],
])('the successes %j under %j need %j', (targets, options, entries) => {
  const log = [...targets.map((target) => `200 ${target}`), '404 /gone/a%2Fb']
  expect(replay(log, options).allowEncodedSlashes).toEqual(entries)
})

test('a request that needs an entry gets its override once it has the entry', () => {
  const log = ['200 /bucket//a']
  const first = { allowEncodedSlashes: ['/bucket/*'] }
  expect(replay(log, STRICT)).toMatchObject({ ...first, overrides: [], uncovered: 1 })
  expect(replay(log, { ...STRICT, ...first })).toMatchObject({
    overrides: [{ prefix: '/bucket', rules: { path: { 'empty-segment': 'allow' } } }],
    uncovered: 0,
  })
})

test('says why a success gets no entry', () => {
  expect(replay(['200 //img/a', '200 /@acme%2Fwidgets']).slashesWithoutEntry).toMatchObject([
    { pattern: '(other)', rejected: 0, reason: 'no-entry', example: '//img/a' },
    { pattern: '/:name', rejected: 1, reason: 'no-fixed-text' },
  ])
})

test('the list stays bounded when every path differs', () => {
  const names = Array.from({ length: 3000 }, (_, n) =>
    n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]),
  )
  expect(replay(names.map((name) => `200 /repos/${name}/tree/a%2Fb`)).slashes).toMatchObject([
    { pattern: '/repos/:name/tree/:name', requests: 3000 },
  ])
  const { slashes, slashesWithoutEntry, totals } = replay(names.map((name) => `200 /${name}/a%2Fb`))
  expect([slashes.length, totals.routeCouldTake]).toEqual([500, 3000])
  expect(slashesWithoutEntry).toMatchObject([{ pattern: '(other)', requests: 2500 }])
})

test.each([
  ['', 'redirect'],
  ['-I', 'redirect'],
  ['-G -d a=1', 'redirect'],
  ['-d a=1 -X GET', 'redirect'],
  ['-X POST', 'reject'],
  ['-sXPUT', 'reject'],
  ['--request DELETE', 'reject'],
  ['--data-raw a=1', 'reject'],
  ['-T a.txt', 'reject'],
])('curl %s for a doubled slash gets a %s', (options, action) => {
  expect(explain(`curl ${options} http://localhost//api`, new Settings({})).action).toBe(action)
})
