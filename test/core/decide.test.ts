// The guard's answer to a request, as a pure function.
import { adviceFor, compileGuardOptions } from '@percentguard/core/internal'
import { expect, test } from 'vitest'
import { decisionFor, incoming, outcome, PASSES } from '../support/decide.js'

test.each([
  ['GET /img%2F2026%2Fa.png', 400, 400, 400],
  ['GET //img//a', 400, 400, '/img/a'],
  ['HEAD /img//', 400, 400, '/img/'],
  ['GET /a/../b', 400, 400, '/b'],
  ['DELETE /a/../b', 400, 400, 400],
  ['DELETE /users/42/.', 400, 400, 400],
  ['DELETE //a/%61', 400, 400, 400],
  ['OPTIONS /db//a', 400, 400, 400],
  ['GET /%61dmin', 400, 400, '/admin'],
  ['DELETE /%61dmin?q=%61', 400, 400, '/admin?q=%61'],
  ['PUT /my%2Dshop', 400, 400, '/my-shop'],
  ['GET /caf%c3%a9/x', PASSES, 400, '/caf%C3%A9/x'],
  ['GET /%40admin', 400, 400, 400],
  ['GET /via/https://example.com/', 400, 400, 400],
  ['GET /via/https%3A//example.com/', 400, 400, 400],
  ['GET //via/https://example.com/', 400, 400, 400],
  ['GET /a:/b//c', 400, 400, '/a:/b/c'],
])('%s gets %s, %s under strict, and %s under canonical', (request, ...expected) => {
  const under = (preset) => outcome(request, { preset, routes: ['ALL /@admin/*'] })
  expect(['recommended', 'strict', 'canonical'].map(under)).toEqual(expected)
})

const path = (rules) => ({ rules: { path: rules } })
const late = { placement: { canRewrite: () => false } }

test.each([
  ['GET /s?q=%', {}, late, '/s?q=%25'],
  ['POST /s?q=%', {}, late, '/s?q=%25'],
  ['GET //admin/users?q=%', {}, late, 400],
  ['GET //a?q=%', { findDisguises: false }, late, 400],
  ['GET /s?q=%', { mode: 'report' }, late, PASSES],
  ['GET /s?q=%', {}, { ...late, isUpgrade: true }, 400],
  ['GET /%61', { preset: 'canonical' }, { isUpgrade: true }, 400],
  ['GET /a/../b', path({ 'dot-segment': 'rewrite' }), late, '/b'],
  ['DELETE /a/../b', path({ 'dot-segment': 'rewrite' }), late, 400],
  ['DELETE //a/%61', path({ 'encoded-alphanumeric': 'redirect' }), {}, 400],
  ['GET /via/https://a/', path({ 'empty-segment': 'rewrite' }), {}, 400],
  [
    'GET /%61?q=#c',
    { preset: 'canonical', rules: { query: { 'illegal-character': 'allow' } } },
    {},
    '/a?q=%23c',
  ],
])('%s under %j gets its answer (%#)', (request, options, more, expected) => {
  expect(outcome(request, options, more)).toBe(expected)
})

test.each([
  ['DELETE /a/../b', 'dot-segment', 3],
  ['DELETE /a//%61', 'empty-segment', 3],
  ['GET /a/b://c', 'empty-segment', 6],
])('the refusal of a repair for %s names %s', (request, code, index) => {
  const [verdict] = decisionFor(request, { preset: 'canonical' }).verdicts
  expect(verdict).toMatchObject({ action: 'reject', code })
  expect(verdict.findings.find((one) => one.action === 'reject').index).toBe(index)
})

test.each([
  ['/%61bout', '/%61bout', '/app/about'],
  ['/en/%61bout', '/%61bout', '/app/en/about'],
  ['/app/%61bout', '/%61bout', '/app/about'],
  ['/app/%61bout', '/app/%61bout', '/app/app/about'],
  // The app has made the fault, so the client cannot mend it.
  ['/about', '/%61bout', PASSES],
  ['/%00', '/%61bout', 400],
])('with basePath, %s that the app reads as %s gets %s', (received, target, expected) => {
  const options = { preset: 'canonical', basePath: '/app' }
  expect(outcome(`GET ${target}`, options, { received })).toBe(expected)
})

test('a fault that the app has made is rewritten, or rejected if it is too late for that', () => {
  const made = { received: '/about' }
  expect(decisionFor('GET /%61bout', { preset: 'canonical' }, made)).toMatchObject({
    received: '/about',
    target: '/about',
    verdicts: [{ action: 'rewrite', findings: [{ action: 'rewrite' }] }],
  })
  expect(outcome('GET /%61bout', { preset: 'canonical' }, { ...made, ...late })).toBe(400)
  expect(decisionFor('GET /s?q=%', {}, { received: '/s' })).toMatchObject({
    received: '/s',
    target: '/s?q=%25',
  })
})

test('a finding in a cookie does not end the judgement of the path', () => {
  const { action, verdicts } = decisionFor('GET /admin%2Fs.txt', {}, { cookie: 'a=%00' })
  expect([action, ...verdicts.map(({ code }) => code)]).toEqual([
    'reject',
    'encoded-separator',
    'null-byte',
    'disguised-path',
  ])
})

test('a cookie is judged beside a clean target, and can be made to reject', () => {
  const options = { rules: { cookie: { 'null-byte': 'reject' } } }
  for (const target of ['/a', '/a%2Fb']) {
    const { action, verdicts } = decisionFor(`GET ${target}`, options, { cookie: 'a=%00' })
    expect([action, verdicts.at(-1).code]).toEqual(['reject', 'null-byte'])
  }
})

test('a rewritten path is judged under its own overrides', () => {
  const options = { ...path({ 'dot-segment': 'rewrite' }), allowEncodedSlashes: ['/open/*'] }
  expect(outcome('GET /x/../open/a%2Fb', options)).toBe(PASSES)
  expect(outcome('GET /open/../x/a%2Fb', options)).toBe(400)
})

test.each(['recommended', 'strict', 'canonical'])(
  'under %s, an entry allows its own segments',
  (preset) => {
    const options = {
      preset,
      allowEncodedSlashes: ['/p/:id', '/bucket/*'],
      routes: ['GET /p/:id/:file'],
    }
    for (const target of ['/p/a%2Fb', '/p/a%2Fb/x', '/bucket/a//b%2Fc', '/bucket/https://a/'])
      expect(decisionFor(`GET ${target}`, options), target).toMatchObject({
        action: 'pass',
        verdicts: [],
      })
    expect(decisionFor('GET /p/a%2Fb/c%2Fd', options).verdicts).toMatchObject([
      { code: 'encoded-separator', findings: [{ index: 10 }] },
    ])
    expect(outcome('PUT /p/a//b', options)).toBe(400)
  },
)

test.each([
  ['/api/projects/a%2Fb/issues', { entry: '/api/projects/:name' }],
  ['/api/a%2Fb/x/c%2Fd', { entry: '/api/:name/x/:name' }],
  ['/u/pat%40example.com/%2561', { entry: '/u/:name/:name' }],
  ['/via/https://example.com/', { entry: '/via/*' }],
  ['/files/a%2Fb', { entry: '/files/:name' }],
  ['/files/private%2Fb', { isBypass: false }],
  ['/api/a%2Fb%00', { isBypass: false }],
  ['/admin%2Fs.txt', { isBypass: true }],
  ['/admin%2Fx/s.txt/a%2Fb', { isBypass: true }],
  ['/api//admin%2Fs.txt', { isBypass: true }],
  ['/https://example.com/', { isSloppy: false }],
  ['/api//orders', { isSloppy: true }],
  ['/api/my%2Dshop', { entry: '/api/:name' }],
  ['/my%2Dshop/x', { isSloppy: true }],
  ['/@acme%2fwidgets', { entry: '/@:name' }],
  ['/files/pat/a%2Db', { entry: '/files/:name/:name', hasNoRoute: false }],
  ['//%2561dmin', { isSloppy: false }],
  ['/%61dmin', { isSloppy: true }],
  ['/%2561dmin', { isSloppy: false }],
  ['*x', {}],
])('the advice for %s is %j', (target, advice) => {
  const request = incoming(`GET ${target}`, ['GET /files/:user/:name', 'GET /files/private/:name'])
  expect(adviceFor(compileGuardOptions({}), request)).toEqual({
    ...(advice.entry && { hasNoRoute: true }),
    ...advice,
  })
})

test('under strict too, the advice is an entry', () => {
  const config = compileGuardOptions({ preset: 'strict' })
  expect(adviceFor(config, incoming('GET /via/https://a/')).entry).toBe('/via/*')
  expect(adviceFor(config, incoming('GET /p/a%2Fb')).entry).toBe('/p/:name')
})

test.each([
  [{ outline: '/p/??? ?' }, 400],
  [{ outline: '/p/?????' }, PASSES],
])('a segment that is partly unread is not taken: %j', (match, expected) => {
  const routes = {
    matching: () => [{ id: 1, kind: 'route', hasWildcard: false, handles: () => true, ...match }],
  }
  expect(outcome('GET /p/a%2Fb', {}, { routes })).toBe(expected)
})

test('a refusal holds whatever the client sent before the app changed it', () => {
  const { verdicts } = decisionFor('GET /a%00', {}, { received: '/a' })
  expect(verdicts).toMatchObject([{ action: 'reject', code: 'null-byte' }])
  expect(outcome('GET /a%2520', {}, { received: '/%00' })).toBe(PASSES)
})

test('the path / has no final slash to drop', () => {
  const routes = { matching: () => [{ id: 1, kind: 'route', outline: '', handles: () => true }] }
  expect(outcome('GET /', path({ 'trailing-slash': 'reject' }), { routes })).toBe(PASSES)
})

test("a finding's index counts the host before a path", () => {
  const { verdicts } = decisionFor(
    'GET http://host/admin',
    {},
    { placement: { canChangeSpelling: () => false } },
  )
  expect(verdicts[0].findings).toMatchObject([{ code: 'disguised-path', index: 11 }])
})
