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
    // One request's `:name` can take another's `my%2Dshop`, whose entry then needs a second audit.
    fc.pre(!/%2D|%c3/.test(log.join()) || log.length === 1)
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
  [['/@acme%2Fwidgets'], {}, []],
  [['/@acme%2Fwidgets'], { guardedPaths: [] }, []],
  [['/a%2Fb/files/c%2Fd', '/4711/files/c%2Fd'], { guardedPaths: [] }, []],
  [['/img//a.png'], { guardedPaths: [] }, []],
])('the successes %j under %j need %j', (targets, options, entries) => {
  const log = [...targets.map((target) => `200 ${target}`), '404 /gone/a%2Fb']
  expect(replay(log, options).allowEncodedSlashes).toEqual(entries)
})

test('a request that needs an entry gets its override once it has the entry', () => {
  const log = ['200 /files/a%2Fb?q=a%2520b']
  const first = { allowEncodedSlashes: ['/files/:name'] }
  expect(replay(log, STRICT)).toMatchObject({ ...first, overrides: [], totals: { uncovered: 1 } })
  expect(replay(log, { ...STRICT, ...first })).toMatchObject({
    slashes: [],
    overrides: [{ names: ['q'], rules: { query: { 'double-encoding': 'allow' } } }],
    totals: { uncovered: 0 },
  })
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
  [['200 /bucket//a PUT'], [], 0],
])('%j needs the entries %j, and has %i sloppy links', (log, allowEncodedSlashes, sloppy) => {
  for (const options of [{}, STRICT])
    for (const lines of [log, log.toReversed()])
      expect(replay(lines, options)).toMatchObject({
        allowEncodedSlashes,
        overrides: [],
        totals: { sloppy },
      })
})

test('canonical is advised for just the requests that it stops rejecting', () => {
  const property = fc.property(paths, methods, (path, method) => {
    const log = [`308 ${path} ${method}`]
    const { totals, allowEncodedSlashes } = replay(log)
    fc.pre(totals.rejected > 0 && allowEncodedSlashes.length === 0)
    expect(totals.sloppy).toBe(replay(log, CANONICAL).totals.redirected)
  })
  fc.assert(property, { numRuns: 500 })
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
  expect(replay(['200 //img/a', '200 /@acme%2Fwidgets']).slashesWithoutEntry).toEqual([
    { pattern: '(other)', requests: 2, rejected: 2, reason: 'no-entry', example: '//img/a' },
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
