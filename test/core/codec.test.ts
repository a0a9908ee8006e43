import {
  buildQuery,
  decodeBytes,
  decodeComponent,
  decodeFormValue,
  decodeLayers,
  displayUrl,
  encodeComponent,
  encodeFormValue,
  encodePath,
  encodeUrl,
  parseQuery,
  uri,
} from '@percentguard/core'
import { describe, expect, test } from 'vitest'

const base = new URL('https://example.com/api/')

test.each([
  [
    encodeComponent,
    "a b/+%20!'()*-._~ñ\ud800",
    'a%20b%2F%2B%2520%21%27%28%29%2A-._~%C3%B1%EF%BF%BD',
  ],
  [encodeFormValue, 'C++ %20', 'C%2B%2B+%2520'],
  [encodePath, '/dir/mi archivo?.pdf/', '/dir/mi%20archivo%3F.pdf/'],
  [decodeComponent, 'a+b%2520', 'a+b%20'],
  [decodeFormValue, 'a+b%2B', 'a b+'],
  [decodeLayers, 'a%2520b%', ['a%2520b%', 'a%20b%', 'a b%']],
  [
    buildQuery,
    { q: 'C++ & Java', tag: ['a', null, 0], no: undefined, on: false },
    'q=C%2B%2B%20%26%20Java&tag=a&tag=0&on=false',
  ],
  [buildQuery, new URLSearchParams('a=1&b=+&a=2'), 'a=1&b=%20&a=2'],
  [encodeUrl, 'https://españa.es/ruta con/a%20b', 'https://xn--espaa-rta.es/ruta%20con/a%20b'],
  [
    encodeUrl,
    'https://é:p@bücher.example:80/?a[]=1+1&b=%2f|#x#y',
    'https://%C3%A9:p@xn--bcher-kva.example:80/?a[]=1+1&b=%2f%7C#x%23y',
  ],
  [encodeUrl, '/100%/50%de/\\x\n', '/100%25/50%de/%5Cx%0A'],
  [encodeUrl, 'https://example.com/s?q=%93%8C%8B%9E', 'https://example.com/s?q=%93%8C%8B%9E'],
  [encodeUrl, 'http://[::1]:8/a', 'http://[::1]:8/a'],
  [displayUrl, '/a%%32%46b', '/a%%32Fb'],
  [displayUrl, '/wiki/Espa%C3%B1a%2F', '/wiki/España%2F'],
  [
    displayUrl,
    '/a%20b%2541%2e%2e%E9?q=%26%2B%0A%E2%80%AE\u202e\x1b',
    '/a b%2541%2e%2e%E9?q=%26%2B%0A%E2%80%AE%E2%80%AE%1B',
  ],
])('%o of %j', (convert, input, output) => {
  expect(convert(input)).toEqual(output)
})

test('parseQuery reads a plus as a space', () => {
  expect([...parseQuery('?q=a+b%2B&q=')]).toEqual([
    ['q', 'a b+'],
    ['q', ''],
  ])
})

test('decodeLayers stops after 16 decodes', () => {
  expect(decodeLayers(`%${'25'.repeat(1000)}`)).toHaveLength(17)
})

test.each([
  [decodeComponent, 'ab%zz', 'malformed-escape', 2],
  [decodeFormValue, '%C3%A9%C3', 'invalid-utf8', 6],
  [parseQuery, 'a=1&b=%', 'malformed-escape', 6],
  [encodePath, 'é/../b', 'dot-segment', 2],
  [encodePath, '//example.org', 'empty-segment', 0],
])('%o refuses %j', (convert, input, code, index) => {
  expect(() => convert(input)).toThrow(
    expect.objectContaining({ name: 'PercentGuardError', code, index }),
  )
})

test.each([decodeComponent, decodeFormValue, decodeBytes, parseQuery])(
  '%o does not know where its text came from, and names no part',
  (decode) => {
    for (const options of [undefined, { charset: 'gbk' }])
      expect(() => decode('30%off', options)).toThrow(/\. \(malformed-escape, at index 2\)$/)
  },
)

test.each(['utf-8', 'gbk', undefined])('nor for bytes that are invalid in %s', (charset) => {
  expect(() => decodeComponent('a%B2', { charset })).toThrow(/\. \(invalid-utf8, at index 1\)$/)
})

describe('uri', () => {
  test.each([
    [uri`/wiki/${'AC/DC'}?q=${'a&b+'}#${'x y'}`, '/wiki/AC%2FDC?q=a%26b%2B#x%20y'],
    [
      uri`${base}/files/${['a b', 'c']}?${{ page: 2, q: undefined }}`,
      'https://example.com/api/files/a%20b/c?page=2',
    ],
    [uri`${new URL('https://example.com/api')}files`, 'https://example.com/api/files'],
    [uri`${base}${'a/b'}`, 'https://example.com/api/a%2Fb'],
    [uri`${base}?a=${''}&${{ b: [1, 2] }}`, 'https://example.com/api/?a=&b=1&b=2'],
    [uri`${base}`, base.href],
    [uri`/login?next=${base}`, '/login?next=https%3A%2F%2Fexample.com%2Fapi%2F'],
    [uri`http://localhost:${3000}/a%20b c/${''}.txt`, 'http://localhost:3000/a%20b c/.txt'],
    [uri`mailto:${'a+b@example.com'}`, 'mailto:a%2Bb%40example.com'],
  ])('gives %s', (actual, expected) => {
    expect(actual).toBe(expected)
  })

  test.each([
    [() => uri`/a/${'..'}/b`, 'dot-segment'],
    [() => uri`/a/.${'.'}?b`, 'dot-segment'],
    [() => uri`/a/${'..'};v=1`, 'dot-segment'],
    [() => uri`${base}/${['a', '.']}`, 'dot-segment'],
    [() => uri`/${''}/example.org`, 'empty-segment'],
    [() => uri`/a/${[]}`, 'empty-segment'],
    [() => uri`/a/${undefined}`, 'cannot write undefined'],
    [() => uri`/a/${['b', undefined]}`, 'cannot write a list'],
    [() => uri`/a?b=${null}`, 'cannot write null'],
    [() => uri`/a?b=${['c']}`, "?${{ tag: ['a', 'b'], page }}"],
    [() => uri`/a?${{ b: new Map() }}`, 'JSON.stringify'],
    [() => uri`${'https://example.com'}/a`, 'new URL(base)'],
    [() => uri`https://${'a'}.example.com/`, 'scheme or host'],
    [() => uri`https://example.com${'.org'}`, 'scheme or host'],
    [() => uri`https://example.com:${'1@a'}/`, 'scheme or host'],
    [() => uri`https:${'example.org'}`, 'scheme or host'],
    [() => uri`http${'s'}://example.com`, 'scheme or host'],
    [() => uri`${new URL('https://example.com/?a')}/b`, 'query or fragment'],
    [() => uri`${new URL('https://example.com/?a')}&b=${1}`, 'withQuery(base, params)'],
    [() => uri('/a'), 'template tag'],
  ])('refuses %s', (build, message) => {
    expect(build).toThrow(message)
  })
})

test('a value that is not text is a mistake, with the right call shown', () => {
  expect(() => encodeComponent(undefined)).toThrow('takes text, not undefined')
  expect(() => encodeComponent({ a: 1 })).toThrow('buildQuery(')
  expect(() => buildQuery('a=1')).toThrow('buildQuery({ q: text })')
})
