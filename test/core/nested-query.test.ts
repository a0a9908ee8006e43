// Nested values and dates in a query, and a path as the base of joinUrl.
import { buildQuery, joinUrl, PercentGuardError, uri, withQuery } from '@percentguard/core'
import fc from 'fast-check'
import qs from 'qs'
import { expect, test } from 'vitest'

const plain = (query) => decodeURIComponent(query)

test.each([
  [
    { where: { status: 'open' }, from: new Date(0) },
    'where[status]=open&from=1970-01-01T00:00:00.000Z',
  ],
  [{ tag: ['a', null, new Date(0)] }, 'tag=a&tag=1970-01-01T00:00:00.000Z'],
  [{ a: { b: ['c'] } }, 'a[b][0]=c'],
  [{ a: ['b', undefined, { c: 1 }, ['d']] }, 'a[0]=b&a[1][c]=1&a[2][0]=d'],
  [{ a: [['b']] }, 'a[0][0]=b'],
  [{ a: {}, b: [], c: { d: undefined } }, ''],
  [{ a: Object.assign(Object.create(null), { b: 1 }) }, 'a[b]=1'],
])('buildQuery(%j)', (query, expected) => {
  expect(plain(buildQuery(query))).toBe(expected)
})

test('uri writes them too', () => {
  expect(uri`/a?t=${new Date(0)}&${{ b: { c: '&' } }}`).toBe(
    '/a?t=1970-01-01T00%3A00%3A00.000Z&b%5Bc%5D=%26',
  )
})

test('qs reads back what buildQuery writes', () => {
  // qs has no way to write a bracket in a name, takes a number for an index, and drops Object's own names.
  const name = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .filter((text) => !/[[\]]|^\d+$/.test(text) && !(text in {}))
  const text = fc.string({ unit: 'grapheme' })
  const objectOf = (value) => fc.dictionary(name, value, { minKeys: 1, maxKeys: 3 })
  const nested = (depth) =>
    depth === 0
      ? text
      : fc.oneof(
          text,
          objectOf(nested(depth - 1)),
          fc.array(nested(depth - 1), { minLength: 1, maxLength: 3 }),
        )
  // At the top, a list of one text is written as that text.
  const query = objectOf(nested(3).filter((one) => !Array.isArray(one) || one.length > 1))
  fc.assert(fc.property(query, (given) => void expect(qs.parse(buildQuery(given))).toEqual(given)))
})

test('an object that has no spelling gets a clear TypeError', () => {
  const circle = {}
  Object.assign(circle, { a: circle, b: circle })
  const deep = Array.from({ length: 100_000 }).reduce((inner) => [inner], 1)
  for (const value of [circle, deep])
    expect(() => buildQuery({ filter: value })).toThrow(
      new TypeError(
        'percentguard: the parameter filter holds itself, or is nested more than 32 deep.',
      ),
    )
  for (const value of [
    new Map(),
    new Date(Number.NaN),
    () => {},
    Symbol(),
    new (class Id {})(),
    Buffer.of(1),
  ])
    expect(() => buildQuery({ a: { b: value } })).toThrow(/parameter a%5Bb%5D .* no one spelling/)
})

test.each([
  ['/l?tag[0]=a&x=1&tag%5B%5D=b&tags[0]=d', { tag: ['c'] }, '/l?tag=c&x=1&tags[0]=d'],
  ['/l?f[a]=1&f[b][0]=2', { f: { c: 3 } }, '/l?f[c]=3'],
  ['/l?f[a]=1&f[b][0]=2', { 'f[b]': null }, '/l?f[a]=1'],
])('withQuery(%s, %j)', (url, parameters, expected) => {
  expect(plain(withQuery(url, parameters))).toBe(expected)
})

test.each([
  ['/app', '/users', '/app/users'],
  ['/app/', 'users?a=1', '/app/users?a=1'],
  ['/app', '//a', '/app//a'],
  ['/', '/users', '/users'],
  ['', '?a=1', '/?a=1'],
])('joinUrl(%j, %j)', (base, target, expected) => {
  expect(joinUrl(base, target)).toBe(expected)
})

test('a joined path never names a host', () => {
  for (const target of [
    '//example.org',
    '/\\example.org',
    '\\example.org',
    'http://a//example.org',
  ])
    expect(() => joinUrl('/', target)).toThrow(PercentGuardError)
  for (const base of ['//example.org', '/\\example.org', '/\t/example.org', '/app?a', 'app'])
    expect(() => joinUrl(base, '/a')).toThrow(TypeError)
})
