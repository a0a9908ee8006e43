import { canonicalize } from '@percentguard/core'
import { expect, test } from 'vitest'

test.each([
  ['/a/b?c=d', '/a/b?c=d'],
  ['/a/../caf%c3%a9/%7Epat?q=é', '/caf%C3%A9/~pat?q=%C3%A9'],
  ['/%61/%2e%2e/b/.', '/b/'],
  ['/a//b+c?d=e+f%2b%2f', '/a//b+c?d=e+f%2B%2F'],
  ['/a b|?x[]=/../', '/a%20b%7C?x%5B%5D=/../'],
  ['/100%2541', '/100%2541'],
  ['http://Example.com?a', 'http://example.com/?a'],
  ['*', '*'],
])('%s is %s', (target, canonical) => {
  expect(canonicalize(target)).toBe(canonical)
})

test.each([
  ['/a%', { code: 'malformed-escape', index: 2 }],
  ['/a?b=%E9', { code: 'invalid-utf8', index: 5 }],
  ['a/b', { code: 'invalid-target' }],
])('%s is refused', (target, error) => {
  expect(() => canonicalize(target)).toThrow(expect.objectContaining(error))
})
