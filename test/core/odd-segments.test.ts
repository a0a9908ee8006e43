// The rule for odd segments, as a pure function of the path, the method and the routes.
import { posix } from 'node:path'
import { ruleCodes } from '@percentguard/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { decisionFor, PASSES, outcome as withOptions } from '../support/decide.js'

/** So that this rule alone decides. */
const OTHERS = ruleCodes.filter(
  (code) => !/disguised|invalid-target|too-long|plus|letter/.test(code),
)
const rules = { path: Object.fromEntries(OTHERS.map((code) => [code, 'allow'])) }

const outcome = (request, { routes = [], entries = [] } = {}) =>
  withOptions(request, { rules, routes, allowEncodedSlashes: entries })

test.each([
  // A separator.
  ['GET /db/a%2Fb', 400],
  ['GET /db/a%2fb', 400],
  ['GET /db/a%5Cb', 400],
  ['GET /db/a\\b', 400],
  ['GET /db/a%252Fb', 400],
  ['GET /db/a%25255cb', 400],
  ['GET /db/a%25%32%46b', 400],
  ['GET /admin%2F', 400],
  ['GET /pkg/a%2Fb/1.0.0', 400],
  ['GET /a.png%2Fb', 400],
  ['GET /admin%2Fs.txt;x', 400],
  ['GET /img%2F2026%2Fa.png', 400],
  ['HEAD /img%5C2026/a.7z', 400],
  ['GET /img%2Fa%20b.PNG', 400],
  ['GET /img%2F%2Fa%2Epng', 400],
  ['GET /%2Fexample.org/a.png', 400],
  ['GET /a%2Fb/c%20d/caf%c3%a9.png', 400],
  ['POST /img%2Fa.png', 400],
  ['DELETE /img%2Fa.png', 400],
  ['GET /img%252Fa.png', 400],
  ['GET /img%2Fa%2520b.png', 400],
  ['GET /via/https%3A%2F%2Fexample.com%2Fa.png', 400],
  // A name that a second decode shows.
  ['GET /%2561dmin', 400],
  ['GET /%252561dmin/s.txt', 400],
  ['GET /admin/s%252Etxt', 400],
  ['GET /%2561dmin/a%2Fb.png', 400],
  // An empty segment.
  ['GET //img//a', 400],
  ['HEAD /img//', 400],
  ['GET ///', 400],
  ['PUT /db//a', 400],
  ['OPTIONS /db//a', 400],
  ['GET /via/https://example.com/', 400],
  ['GET /via/https%3A//example.com/', 400],
  ['GET /a:/b//c', 400],
  ['GET //db/a%2Fb', 400],
  // The same URI.
  ['GET /my%2Dshop/x', 400],
  ['DELETE /%7epat/a%5Fb%2Ec', 400],
  ['GET /my%2Dshop/pat%40example.com', 400],
  ['PUT /my%2Ddb/a%2Fb', 400],
  // Only where the rules have been told to let these through.
  ['GET /%61dmin/%39%5A', 400],
  ['POST /x/../admin/.', 400],
  ['GET /x/%2e%2e/admin', 400],
  ['GET /a//../b', 400],
  ['PUT /a%2Fb/../c', 400],
  ['GET /a%20%%34%31/x', 400],
  // Not odd.
  ['POST /caf%c3%a9/x', PASSES],
  ['GET /a%2cb/x', PASSES],
  ['GET /', PASSES],
  ['GET /a/', PASSES],
  ['GET /.well-known/a..b', PASSES],
  ['GET /100%25/a%20b/a%2520b', PASSES],
  ['GET /u/pat%40example.com/a%2Cb', PASSES],
  ['GET /caf%C3%A9/caf%c3%a9', PASSES],
])('with nothing to take it, %s gets %s', (request, expected) => {
  expect(outcome(request)).toBe(expected)
})

test.each([
  ['GET /packages/:name', 'GET /packages/@acme%2Fwidgets', PASSES],
  ['GET /packages/:name', 'GET /packages/my%2Dapp', 400],
  ['GET /packages/:name', 'GET /packages/my%2Dapp%2Fx', PASSES],
  ['GET /packages/:name', 'GET /packages/%2561', PASSES],
  ['GET /packages/:name', 'HEAD /packages/a%2Fb', PASSES],
  ['PUT /packages/:name', 'OPTIONS /packages/a%2Fb', PASSES],
  ['ALL /packages/:name', 'PUT /packages/a%2Fb', 400],
  ['GET /packages/:name', 'PUT /packages/a%2Fb', 400],
  ['PUT /packages/:name', 'HEAD /packages/a%2Fb', 400],
  ['GET /packages/:name', 'GET /packages/a%2Fb/c', 400],
  ['GET /packages/:name/c', 'GET /packages/a%2Fb', 400],
  ['GET /packages/:name', 'GET /PACKAGES/a%2Fb', 400],
  ['GET /packages/:name', 'GET //packages/a%2Fb.tgz', 400],
  ['GET /my-packages/:name', 'GET /my%2Dpackages/a%2Fb', 400],
  ['GET /café/:name', 'GET /caf%C3%A9/a%2Fb', PASSES],
  ['GET /:lang/wiki/:title', 'GET /en/wiki/TCP%2FIP', PASSES],
  ['GET /:lang/wiki/:title', 'GET /a%2Fb/wiki/x', 400],
  ['GET /@:scope', 'GET /@acme%2Fwidgets', 400],
  ['GET /@:scope', 'GET /acme%2Fwidgets', 400],
  ['GET /p/:pkg-name', 'GET /p/a%2Fb', PASSES],
  ['GET /p/:name', 'GET /p/a%2Fb/', PASSES],
  ['GET /café/:name', 'GET /caf%c3%a9/a%2Fb', PASSES],
  ['GET /f/:id{[^é]+}/x', 'GET /f/%C3%A9%2F/x', 400],
  ['GET /f/:id{[^%]+}/x', 'GET /f/a%2Fb/x', 400],
  ['GET /f/:id{[^%/]+}/:x', 'GET /f/a%20b/x%2Fy', PASSES],
  ['GET /f/:id/:rest{.+}', 'GET /f/a%2Fb/c/d', PASSES],
  ['GET /f/:id/:rest{.+}/x', 'GET /f/a%2Fb/c/d', 400],
  ['GET /f/*/:name', 'GET /f/a/b%2Fc', PASSES],
  ['GET /f/:a/:b', 'GET /f//b%2Fc', 400],
  ['GET /f/:a/:b?', 'GET /f/a%2Fb', PASSES],
  ['GET /f/:id{[a-z%2F]{1,9}}/x', 'GET /f/a%2Fb/x', PASSES],
  ['GET /f/:id{[0-9]+}/:name', 'GET /f/x/a%2Fb', 400],
  ['GET /f/:rest{.+}', 'GET /f/a%2Fb', 400],
  ['GET /f/:rest{.+}/x', 'GET /f/a%2Fb/x', 400],
  ['ALL /t/:tenant/billing', 'PUT /t//billing', 400],
  ['GET /:slug', 'GET /admin%2Fs', 400],
  ['GET /:a/:b', 'GET /a/admin%2Fs', 400],
  ['GET /:name.pdf', 'GET /admin%2Fs.pdf', 400],
  ['GET /*/:name', 'GET /a/admin%2Fs', 400],
  ['GET /files/*', 'GET /files/a%2Fb', 400],
  ['GET /files/:name/*', 'GET /files/a%2Fb/c', PASSES],
  ['GET /files/:name/*', 'GET /files/a/b%2Fc', 400],
  ['ALL /files/:name/*', 'GET /files/a%2Fb/c', 400],
  ['ALL /files/:name/*/x', 'GET /files/a%2Fb/c/x', 400],
])('with the route %s, %s gets %s', (route, request, expected) => {
  expect(outcome(request, { routes: [route] })).toBe(expected)
})

test.each([
  ['/api/projects/:id', 'DELETE /api/projects/a%2Fb', PASSES],
  ['/api/projects/:id', 'GET /api/projects/a%2Fb/issues', PASSES],
  ['/api/projects/:id', 'GET /api/projects/a/b%2Fc', 400],
  ['/api/projects/:id', 'GET /api/projects/a%2Fb/c%2Fd.png', 400],
  ['/api/projects/:id', 'GET /api/PROJECTS/a%2Fb', 400],
  ['/api/projects/:id', 'GET /api%2Fprojects/a', 400],
  ['/api/projects/:id', 'PUT /api/projects//a', 400],
  ['/bucket/*', 'PUT /bucket//a%2Fb//%2561/my%2Dc', PASSES],
  ['/bucket/*', 'GET /buckets/a%2Fb', 400],
  ['/bucket/*', 'GET /bucket/..%2Fadmin', 400],
  ['/bucket/*', 'GET /bucket/../admin', 400],
  ['/:package', 'GET /@acme%2Fwidgets/1.0.0', PASSES],
  ['/*', 'GET /a/b%2Fc', PASSES],
])('with the entry %s, %s gets %s', (entry, request, expected) => {
  expect(outcome(request, { entries: [entry] })).toBe(expected)
})

test.each([
  [['GET /t/:id', 'ALL /t/:id/billing/*'], 'GET /t/a%2Fbilling', 400],
  [['GET /t/:id', 'ALL /t/:id/billing/*'], 'GET /t/a%252Fbilling', 400],
  [['GET /t/:id', 'ALL /t/:id/billing/*'], 'GET /t/a%2Fb', PASSES],
  [['GET /t/:id', 'GET /t/staff/*'], 'GET /t/staff%2Fpay.txt', 400],
  [['GET /t/:id', 'GET /t/staff/*'], 'GET /t/%2573taff', 400],
  [['GET /t/:id', 'POST /t/staff/*'], 'GET /t/staff%2Fpay.txt', 400],
  [['GET /t/:id', 'GET /t/staff/pay'], 'GET /t/staff%2Fpay', 400],
  [['GET /t/:id', 'ALL /t/@staff/*'], 'GET /t/%40staff', 400],
  [['GET /t/:id', 'ALL /t/*'], 'GET /t/a%2Fb', PASSES],
  [['GET /db/:id', 'ALL /db/:id/:file/*'], 'GET /db/a%2Fb', 400],
  [['GET /db/:id/x', 'ALL /db/:id/:file/x/*'], 'GET /db/a%2Fb/x', 400],
  [['GET /t/:id', 'GET /:a/:b/:c/*'], 'GET /t/a%2Fb%2Fc', PASSES],
  [['GET /t/:id', 'GET /:a/:b/:c/*'], 'GET /t/a%2Fb', PASSES],
  [['GET /t/:id', 'GET /:a/:b{a}/:c/*'], 'GET /t/a%2Fb%2Fc', 400],
  [['GET /t/:id', 'ALL /:p{t/staff/.+}'], 'GET /t/staff%2Fa', 400],
  [['GET /t/:id', 'GET /t/:p{.+}/raw'], 'GET /t/a%2Fb', PASSES],
  [['GET /t/:id', 'GET /t/:p{.+}/raw'], 'GET /t/a%2Fb%2Fraw', 400],
  [['GET /t/:id', 'GET /t/:id/x*'], 'GET /t/a%2Fx', 400],
  [['GET /t/:id', 'GET /t/:id/:b/x*'], 'GET /t/a%2Fb', PASSES],
  [['GET /t/:id', 'GET /t/:id/x*'], 'GET /t/a%2Fx', 400],
  [['GET /t/:id', 'GET /t/a/:b'], 'GET /t/a%2F', PASSES],
  [['GET /t/:id', 'ALL /t/%2541/*'], 'GET /t/%%34%31', 400],
  [['GET /t/:id', 'GET /:a/:b/:c'], 'GET /t/a%2Fb', 400],
  [['GET /t/:id', 'GET /t/:p{staff/.+}'], 'GET /t/staff%2Fa', 400],
  [['GET /t/:id', 'GET /t/:p{staff/.+}'], 'GET /t/other%2Fa', PASSES],
  // A router that is strict about the final slash would hand this to what comes after the route.
  [['GET /t/:id', 'ALL *'], 'GET /t/a%2Fb/', 400],
  [['ALL *', 'GET /t/:id'], 'GET /t/a%2Fb/', PASSES],
  [['ALL /@admin/*'], 'POST /%40admin/s', 400],
  [['ALL /@admin/*'], 'GET /@admin/pat%40example.com', PASSES],
])('with %j, %s gets %s', (routes, request, expected) => {
  expect(outcome(request, { routes })).toBe(expected)
})

test('an escape is odd exactly if it stands for a letter, a digit, one of - . _ ~ or a separator', () => {
  for (let code = 0; code < 128; code++) {
    const escaped = `%${code.toString(16).padStart(2, '0')}`
    const isOdd = /[\w.~/\\-]/.test(String.fromCharCode(code))
    for (const spelling of [escaped, escaped.toUpperCase()])
      expect(outcome(`PUT /a${spelling}b`) !== PASSES, spelling).toBe(isOdd)
  }
})

test("a mount holds inside the user's entry too", () => {
  const takers = { routes: ['ALL /bucket/private/*'], entries: ['/bucket/*'] }
  for (const path of ['/bucket/private%2Fa', '/bucket//private/a', '/bucket/x/../private/a'])
    expect(outcome(`GET ${path}`, takers), path).toBe(400)
  expect(outcome('GET /bucket/private/a%2Fb', takers)).toBe(PASSES)
})

test.each([
  [['ALL /db/:id/:file/*'], 'GET /db/a%2Fb', PASSES],
  [['ALL /db/:id/:file/x/*'], 'GET /db/a%2Fb/x', PASSES],
  [['ALL /db/:id/x/*'], 'GET /db/a%2Fx', 400],
  [['GET /db/:id/:file', 'GET /:a/:b{[a-z~]}/:c/*'], 'GET /db/a%2Fb', PASSES],
  [['GET /db/:id/:x', 'ALL /db/:id/:a/:b/*'], 'GET /db/a/b%2Fc', 400],
])('with %j and the entry /db/:id, %s gets %s', (routes, request, expected) => {
  expect(outcome(request, { routes, entries: ['/db/:id'] })).toBe(expected)
})

test('a route that matches any text is no catch-all, unless it has a wildcard', () => {
  const routes = ['GET /p/:name', 'GET /:a/:b/:c/*']
  expect(outcome('GET /p/a%2Fb', { routes })).toBe(PASSES)
  expect(outcome('GET /p/a%2Fb', { routes: [...routes, 'GET /:a/:b/:c'] })).toBe(400)
})

test('a parameter that spans segments may be followed by fixed text and a wildcard', () => {
  const routes = ['GET /p/:name', 'ALL /p/:dir{.+}/secret/*']
  for (const value of ['a%2Fb%2Fsecret%2Fc%2Fd', 'a%2Fb%2Fc%2Fsecret', 'a%2Fsecret%2Fc'])
    expect(outcome(`GET /p/${value}`, { routes }), value).toBe(400)
  expect(outcome('GET /p/a%2Fb%2Fc', { routes })).toBe(PASSES)
})

test.each([
  ['GET /@acme%2fwidgets', PASSES],
  ['PUT /@acme%2fwidgets/-rev/1', PASSES],
  ['GET /admin%2Fs.txt', 400],
  ['GET /%40acme%2Fwidgets', 400],
  ['GET /@acme/b/c%2Fd', 400],
  ['GET /@staff%2Fs.txt', 400],
  ['GET /@a%2F..%2Fadmin', 400],
])('with the entry /@:name, %s gets %s', (request, expected) => {
  const routes = ['GET /:name', 'GET /:name/:version', 'GET /@:scope/:name', 'ALL /@staff/*']
  expect(outcome(request, { routes, entries: ['/@:name'] })).toBe(expected)
})

test('only an entry may have text before its parameter', () => {
  expect(() => decisionFor('GET /', { guardedPaths: ['/@:name'] })).toThrow('whole-segment')
  expect(() => decisionFor('GET /', { allowEncodedSlashes: ['/:a:b'] })).toThrow('An entry is')
})

test.each(['/f/staff*/pay', '/f/staff*/:name', '/f/:p{[a-z]{5}/pay}', '/f/staff/pay/:rest{.*}'])(
  'a value must not spell the middleware on %s',
  (path) => {
    const target = path.includes('rest') ? '/f/staff%2Fpay%2F' : '/f/staff%2Fpay'
    expect(outcome(`GET ${target}`, { routes: ['GET /f/:name', `ALL ${path}`] })).toBe(400)
  },
)

test('a needless escape needs an entry, or is redirected', () => {
  const routes = ['GET /orgs/:org']
  expect(outcome('GET /orgs/my%2Dorg', { routes, entries: ['/orgs/:org'] })).toBe(PASSES)
  expect(withOptions('GET /orgs/my%2Dorg', { routes, preset: 'canonical' })).toBe('/orgs/my-org')
})

test.each([
  ['recommended', PASSES],
  ['canonical', PASSES],
  ['strict', 400],
])('under %s, one dot after an encoded slash gets %s', (preset, expected) => {
  const options = { routes: ['GET /verify/:token'], preset }
  expect(withOptions('GET /verify/Abcd%2F.', options)).toBe(expected)
  expect(withOptions('GET /other/Abcd%2F.', options)).toBe(400)
})

test('it says which values only a route has taken', () => {
  const options = { routes: ['GET /a/:x/:y/:z'], allowEncodedSlashes: ['/a/:x'] }
  expect(decisionFor('GET /a/b%2Fc/d/e%2Ff', options).takenByRoute).toMatchObject([
    { at: 3, value: 'e/f' },
  ])
})

describe('the promise', () => {
  const PIECES = [
    ...['/', '/', '/', 'a', 'admin', '-', '.', '..', '.txt', ':', '@', '\\', '%', '%20', '%40'],
    ...['%2F', '%2f', '%5C', '%25', '%252F', '%2561', '%61', '%2D', '%2e', '%32', '2F', '%c3%a9'],
  ]
  const paths = fc
    .tuple(fc.constantFrom('/', '/p/'), fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }))
    .map(([start, pieces]) => start + pieces.join(''))
  const methods = fc.constantFrom('GET', 'PUT')
  const takers = { routes: ['GET /p/:value', 'PUT /p/:value'] }
  const decodeOnce = (text) => text.replace(/%[0-7][\da-f]/gi, decodeURIComponent)
  const namesIn = (text) => text.match(/[\w.~-]+|\/|[^\w.~/-]+/g) ?? []

  test('a decoding reader and a raw reader agree on a path that passes, outside a value', () => {
    let odd = 0
    const property = fc.property(methods, paths, (method, path) => {
      if (outcome(`${method} ${path}`, takers) !== PASSES) return void odd++
      const raw = (/^\/p\/[^/]+\/?$/.test(path) ? '/p/value' : path).split('/')
      for (let read = raw.join('/'), times = 1; times <= 3; times++) {
        read = decodeOnce(read)
        // As a static server reads it, which also takes a backslash for a slash.
        const segments = posix.normalize(read.replaceAll('\\', '/')).split('/')
        expect(segments).toHaveLength(raw.length)
        for (const [at, name] of read.split('/').entries())
          if (/^[\w.~-]+$/.test(name)) expect(raw[at]).toBe(name)
      }
      // After one decode, that holds for the start and the end of a name too.
      for (const segment of raw) {
        const [first] = namesIn(decodeOnce(segment))
        if (/^[\w.~-]/.test(first ?? '')) expect(segment.startsWith(first)).toBe(true)
      }
    })
    fc.assert(property, { numRuns: 5000 })
    expect(odd).toBeGreaterThan(1000)
    expect(odd).toBeLessThan(4500)
  })

  test('only canonical redirects. It stays on the site, and gives a write the same segments', () => {
    let redirects = 0
    const property = fc.property(methods, paths, (method, path) => {
      const under = (preset, target = path) =>
        withOptions(`${method} ${target}`, { ...takers, preset })
      for (const preset of ['recommended', 'strict']) expect([PASSES, 400]).toContain(under(preset))
      const to = under('canonical')
      if (to === PASSES || to === 400) return
      redirects++
      expect(to).toMatch(/^\/(?![/\\])/)
      expect([PASSES, 400]).toContain(under('canonical', to))
      const namesOf = (text) => text.split('/').map(decodeURIComponent)
      if (method === 'PUT') expect(namesOf(to)).toEqual(namesOf(path))
    })
    fc.assert(property, { numRuns: 3000 })
    expect(redirects).toBeGreaterThan(200)
  })
})
