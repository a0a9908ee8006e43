import { explain, Settings } from '@percentguard/explain'
import { percentGuard } from '@percentguard/fetch'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linkPath } from '../support/arbitraries.js'

const routes = [{ method: 'GET', path: '/packages/:name' }]
const allowEncodedSlashes = ['/packages/:name']
const STRICT = { preset: 'strict' }
const CANONICAL = { preset: 'canonical' }
const SCOPED = '/packages/@acme%2Fwidgets'

// biome-ignore format: one row for each case
test.each([
  [SCOPED, {}, 'allow', 'refused', ['/packages/:name'], 'cannot see your routes'],
  ['/@acme%2Fwidgets', {}, 'allow', 'refused', ['/@:name'], 'cannot see your routes'],
  ['/admin%2Fusers', {}, 'reject', 'refused', [], undefined],
  [SCOPED, { routes }, 'allow', 'taken-by-route', [], 'A route in your options'],
  [`PUT ${SCOPED}`, { routes }, 'reject', 'refused', ['/packages/:name'], undefined],
  [SCOPED, { allowEncodedSlashes }, 'allow', 'taken-by-entry', [], 'Your allowEncodedSlashes'],
  [SCOPED, { ...STRICT, routes }, 'reject', 'refused', ['/packages/:name'], undefined],
  [SCOPED, { ...STRICT, allowEncodedSlashes }, 'allow', 'taken-by-entry', [], 'Your allowEncodedSlashes'],
  [SCOPED, { findDisguises: false }, 'allow', 'unchecked', [], 'may get past a check'],
  [SCOPED, { rules: { path: { 'disguised-path': 'report' } } }, 'allow', 'unchecked', [], 'may get past a check'],
  [SCOPED, { mode: 'report' }, 'allow', 'refused', ['/packages/:name'], 'cannot see your routes'],
  ['/img//a', {}, 'reject', 'refused', [], undefined],
  ['/img//a', CANONICAL, 'redirect', 'refused', [], undefined],
  ['/via/https://example.com', {}, 'reject', 'refused', ['/via/*'], undefined],
  ['//img/a', {}, 'reject', 'refused', [], undefined],
  ['/my%2Dshop/x', {}, 'reject', 'refused', [], undefined],
  ['/files/..%2Fetc', {}, 'reject', 'refused', [], undefined],
  ['/a%20b?q=%2F', {}, 'allow', undefined, [], undefined],
])('explains %s under %j', (url, options, action, status, entries, caution) => {
  const result = explain(url, new Settings(options))
  expect([result.action, result.oddPath?.status]).toEqual([action, status])
  expect([result.allowEncodedSlashes, result.overrides]).toEqual([entries, []])
  expect(result.wording.caution).toEqual(caution && expect.stringContaining(caution))
})

test('offers an override and an entry together, but no other spellings where none is checked', () => {
  const target = '/bucket/a%2Fb%2520c'
  expect(explain(target, new Settings(STRICT))).toMatchObject({
    allowEncodedSlashes: ['/bucket/:name'],
    overrides: [{ prefix: '/bucket', rules: { path: { 'double-encoding': 'allow' } } }],
    cautions: ['A check below /bucket/ must then be in guardedPaths.'],
  })
  const unchecked = new Settings({ ...STRICT, findDisguises: false })
  expect(explain(target, unchecked).overrides).toEqual([])
})

test('offers the override that lets a route take a value', () => {
  const target = '/bond/3%2509%2F2030'
  const { overrides, allowEncodedSlashes, cautions } = explain(target, new Settings({}))
  expect(overrides).toEqual([{ prefix: '/bond', rules: { path: { 'hidden-control': 'allow' } } }])
  expect(allowEncodedSlashes).toEqual([])
  expect(cautions).toEqual([expect.stringContaining('only if a route takes')])
  const routed = new Settings({ overrides, routes: [{ method: 'GET', path: '/bond/:id' }] })
  expect(explain(target, routed).oddPath.status).toBe('taken-by-route')
})

test.each([
  ['/admin%2Fs.txt', {}, /is bypassed/],
  ['/admin%2Fs.txt', { mode: 'report' }, /is bypassed/],
  ['/img//a', {}, /preset: 'canonical'.* gateway /],
  ['/shop/%61', {}, /preset: 'canonical'.* gateway /],
  ['/a/../b', STRICT, /preset: 'canonical'.* gateway /],
  ['DELETE /a/../b', {}, /^No override/],
  ['/a/../b', { rules: { path: { 'dot-segment': 'reject' } } }, /^No override/],
  ['//admin', { guardedPaths: ['/admin'] }, /^No override/],
])('%s under %j gets advice, and no options', (url, options, words) => {
  const { wording, overrides, allowEncodedSlashes } = explain(url, new Settings(options))
  expect(wording.noOverride).toMatch(words)
  expect([overrides, allowEncodedSlashes]).toEqual([[], []])
})

const rule = (code, action) => ({ rules: { path: { [code]: action } } })

// biome-ignore format: one row for each case
test.each([
  ['/ADMIN/users', {}, 'allow', /cannot tell.* letter-case will reject it/],
  ['/ADMIN/users', rule('letter-case', 'redirect'), 'allow', /letter-case will redirect it/],
  ['/ADMIN/users', rule('letter-case', 'allow'), 'allow', /past a check\. Set 'letter-case'/],
  ['/PACKAGES/a', { routes }, 'allow', /letter-case/],
  ['/packages/A', { routes }, 'allow', undefined],
  ['/caf%C3%A9?Q=A/', {}, 'allow', undefined],
  ['/metrics/', {}, 'allow', /cannot tell.* past a check.*'trailing-slash': 'redirect'/],
  ['/metrics/', rule('trailing-slash', 'redirect'), 'allow', /trailing-slash will redirect it/],
  ['/metrics/', { routes }, 'allow', undefined],
  ['/packages/a/', { routes, ...rule('trailing-slash', 'redirect') }, 'redirect', undefined],
  ['/', {}, 'allow', undefined],
])('says what it cannot tell of the route for %s under %j', (url, options, action, caution) => {
  const result = explain(url, new Settings(options))
  expect([result.action, result.wording.caution]).toEqual([action, caution && expect.stringMatching(caution)])
})

const methods = fc.constantFrom('GET', 'PUT')
const presets = fc.constantFrom({}, STRICT, { preset: 'canonical' })

test('the verdict is what an adapter answers', async () => {
  const more = fc.constantFrom(
    {},
    { routes },
    { allowEncodedSlashes },
    { basePath: '/app' },
    { routes, ...rule('trailing-slash', 'redirect') },
  )
  const property = fc.asyncProperty(
    linkPath,
    methods,
    presets,
    more,
    async (path, method, a, b) => {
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
    },
  )
  await fc.assert(property, { numRuns: 1000 })
})

test('no advice lets a hidden slash into the first segment, or a sloppy link past a check', () => {
  let offers = 0
  const property = fc.property(linkPath, methods, presets, (path, method, preset) => {
    const { overrides, allowEncodedSlashes } = explain(`${method} ${path}`, new Settings(preset))
    if (overrides.length + allowEncodedSlashes.length > 0) offers++
    const advised = new Settings({ ...preset, overrides, allowEncodedSlashes, routes: [] })
    const attacks = ['/admin%2Fs.txt', '/admin/a%2Fb', '//admin/s.txt', '/%61dmin/s.txt']
    if (!path.includes(':/')) attacks.push(`/${path.split('/')[1]}//private/b.png`)
    for (const attack of attacks) expect(explain(attack, advised).action, attack).not.toBe('allow')
  })
  fc.assert(property, { numRuns: 500 })
  expect(offers).toBeGreaterThan(40)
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
  expect(explain(`curl ${options} http://localhost//api`, new Settings(CANONICAL)).action).toBe(
    action,
  )
})
