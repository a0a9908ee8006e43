// URLs that are put together for a backend: `joinUrl`, and a user and password in `uri`.
import path from 'node:path'
import { inspect } from 'node:util'
import { decodeLayers, joinUrl, PercentGuardError, uri } from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const API = 'http://127.0.0.1:8080/api'

test.each([
  [`${API}/`, '/a//b%20c?x=1', `${API}/a//b%20c?x=1`],
  [API, '/a%2fb/%E9/%zz?q=%B2+/../..', `${API}/a%2fb/%E9/%zz?q=%B2+/../..`],
  [new URL(API), 'a', `${API}/a`],
  [API, '/', `${API}/`],
  [API, '', API],
  [API, '?x=1', `${API}?x=1`],
  [API, '/a/../b', `${API}/a/../b`],
  [API, '/...', `${API}/...`],
  [API, '//example.org/', `${API}//example.org/`],
  [API, 'http://example.org/a?b', `${API}/a?b`],
  ['http://127.0.0.1', '@example.org', 'http://127.0.0.1/@example.org'],
  ['ws://pat:pw@127.0.0.1/', '/ws', 'ws://pat:pw@127.0.0.1/ws'],
])('%s and %s give %s', (base, target, url) => expect(joinUrl(base, target)).toBe(url))

test.each([
  ['/..', 1],
  ['../a', 0],
  ['/a/../../b', 6],
  ['/%2e%2E/b', 1],
  ['/a%2F..%2F..%2Fb', 1],
  ['/a%2Fb/../..', 10],
  ['//../b', 2],
  ['/..\\b', 1],
  ['/..;x/b', 1],
  ['/%252e%252e/b', 1],
  ['/.%09./b', 1],
  ['/..#', 1],
  ['http://example.org/..', 19],
])('%s may climb out', (target, index) => {
  expect(() => joinUrl(API, target)).toThrow(
    expect.objectContaining({ code: 'dot-segment', index }),
  )
})

test.each(['/.\t./b', '/a b', '/a\r\nHost: b'])('%j is not an encoded target', (target) => {
  expect(() => joinUrl(API, target)).toThrow(expect.objectContaining({ code: 'illegal-character' }))
})

test('whatever the target, the result keeps the origin and stays under the path', () => {
  const pieces = '/ / / .. .. . a a %2e %2F %5C \\ ; ? # @ : %25 %252e http://h é \t'.split(' ')
  const target = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 })
  let joined = 0
  fc.assert(
    fc.property(fc.constantFrom('/', '/api', '/v1/api/'), target, (folder, text) => {
      let result
      try {
        result = joinUrl(`http://127.0.0.1:8080${folder}`, text)
      } catch (error) {
        return error instanceof PercentGuardError
      }
      joined++
      const { origin, pathname } = new URL(result)
      expect(origin).toBe('http://127.0.0.1:8080')
      const sent = result.slice(origin.length).replace(/[?#].*/s, '')
      for (const reading of [pathname, ...decodeLayers(sent).map(path.posix.normalize)])
        expect(`${reading}/`.startsWith(folder.replace(/\/?$/, '/')), reading).toBe(true)
    }),
    { numRuns: 3000 },
  )
  expect(joined).toBeGreaterThan(1000)
})

test('a user and a password come back from new URL() and one decode', () => {
  expect(uri`postgres://${'pat'}:${'p@ss#1%'}@db.example.com:${5432}/${'shop'}`).toBe(
    'postgres://pat:p%40ss%231%25@db.example.com:5432/shop',
  )
  const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string())
  fc.assert(
    fc.property(text, text, (user, password) => {
      for (const written of [
        uri`postgres://${user}:${password}@db.example.com/shop`,
        uri`https://${user}:${password}@db.example.com/shop`,
      ]) {
        const url = new URL(written)
        expect([url.username, url.password].map(decodeURIComponent)).toEqual([user, password])
        expect(url.host + url.pathname).toBe('db.example.com/shop')
      }
    }),
  )
})

test('a missing password is named', () => {
  expect(() => uri`redis://:${undefined}@example.com`).toThrow('undefined as a user or password')
})

const SECRET = 'hunter2'
const WITH_SECRET = `https://pat:${SECRET}@example.com/`

test.each([
  [TypeError, () => uri`redis://:${SECRET}@${'example.com'}/`],
  [TypeError, () => uri`redis://${SECRET}/a@b`],
  [TypeError, () => uri`redis://pat:${SECRET}`],
  [TypeError, () => uri`redis://pat:${[SECRET]}@example.com`],
  [TypeError, () => uri`redis://${undefined}:${SECRET}@example.com`],
  [TypeError, () => uri`${WITH_SECRET}/a`],
  [TypeError, () => uri`${new URL(`${WITH_SECRET}?a`)}/b`],
  [PercentGuardError, () => uri`redis://pat:${SECRET}@example.com/${'..'}`],
  [TypeError, () => joinUrl(`https://pat:${SECRET}@`, '/')],
  [TypeError, () => joinUrl(`pat:${SECRET}@example.com`, '/')],
  [TypeError, () => joinUrl(`${WITH_SECRET}?a`, '/')],
  [TypeError, () => joinUrl(WITH_SECRET, new URL(WITH_SECRET).searchParams)],
  [PercentGuardError, () => joinUrl(WITH_SECRET, '/..')],
])('error %# holds no password', (type, call) => {
  const isClean = (error) => error instanceof type && !inspect(error, { depth: 5 }).includes(SECRET)
  expect(call).toThrow(expect.toSatisfy(isClean))
})
