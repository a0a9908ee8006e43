import { withQuery } from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as any from '../support/arbitraries.js'

test.each([
  ['/cb?sig=a%2bb#top', { error: 'no & yes' }, '/cb?sig=a%2bb&error=no%20%26%20yes#top'],
  ['/l?page=1&x', { page: 2 }, '/l?page=2&x'],
  ['/l?utm_source=m', { utm_source: undefined }, '/l'],
  ['/l?a&b=1&a=2#a=3', { a: null }, '/l?b=1#a=3'],
  ['/l?a=1', { a: [] }, '/l'],
  ['/l?t=1&x&t=2', { t: ['a', 'b'] }, '/l?t=a&t=b&x'],
  ['/l?t=1&x', new URLSearchParams('t=a&y=1&t=b'), '/l?t=a&t=b&x&y=1'],
  ['/l?a+b=1&%61%20b=2&a%2Bb=3', { 'a b': 4 }, '/l?a%20b=4&a%2Bb=3'],
  ['/l?f[a]=1&F[a]=2&f%5ba%5d=3', { 'f[a]': 4 }, '/l?f%5Ba%5D=4&F[a]=2'],
  ['/l?constructor=1&__proto__=2', { a: 3 }, '/l?constructor=1&__proto__=2&a=3'],
  ['/a/../é?q=%B2%E8+70%&&x', { a: false }, '/a/../é?q=%B2%E8+70%&&x&a=false'],
  ['/l?a&&=1', { '': 2 }, '/l?a&&=2'],
  ['/l?', { a: 1 }, '/l?a=1'],
  ['/l?', { a: undefined }, '/l?'],
  ['/l#/route?a=1', { a: 2 }, '/l?a=2#/route?a=1'],
  ['/l?next=/a?b=1', { b: 2 }, '/l?next=/a?b=1&b=2'],
  ['', { a: 1 }, '?a=1'],
  ['?a=1#top', { a: null }, '?#top'],
  ['HTTPS://Example.com:443', { a: 1 }, 'HTTPS://Example.com:443?a=1'],
  [new URL('https://example.com/?a=1'), { b: 2 }, 'https://example.com/?a=1&b=2'],
])('%s with %j is %s', (url, parameters, result) => {
  expect(withQuery(url, parameters)).toBe(result)
})

test('a parser reads what URLSearchParams would have set, and other pairs keep their bytes', () => {
  const query = any.pairs('&').map((text) => text.replace(/[^!-~]|#/g, ''))
  const name = fc.constantFrom('q', 'x', 'a b', 'q[]', 'new')
  fc.assert(
    fc.property(query, name, fc.option(any.anyText), (query, name, value) => {
      // Those go too, which nested-query.test.ts shows.
      fc.pre(
        ![...new URLSearchParams(`?${query}`).keys()].some((key) => key.startsWith(`${name}[`)),
      )
      const expected = new URLSearchParams(`?${query}`)
      if (value === null) expected.delete(name)
      else expected.set(name, value)
      const [, written = ''] = /^\/p(?:\?(.*))?#top$/.exec(
        withQuery(`/p?${query}#top`, { [name]: value }),
      )
      expect([...new URLSearchParams(`?${written}`)]).toEqual([...expected])
      const others = (text) =>
        text.split('&').filter((pair) => pair && !new URLSearchParams(`?${pair}`).has(name))
      expect(others(written)).toEqual(others(query))
    }),
  )
})

test('it takes very many pairs', () => {
  const pairs = Array.from({ length: 200_000 }, () => ['a', 1])
  expect(withQuery(`?${'a&'.repeat(200_000)}b`, pairs)).toBe(`?${'a=1&'.repeat(200_000)}b`)
})

test('a wrong argument is a TypeError that says what is wrong', () => {
  expect(() => withQuery(undefined, { a: 1 })).toThrow('withQuery takes text, not undefined')
  expect(() => withQuery('/l', 'a=1')).toThrow('built from names and values')
  expect(() => withQuery('/l', { a: new Set() })).toThrow('JSON.stringify')
})
