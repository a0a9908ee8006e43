import { createPolicy } from '@percentguard/core'
import { expect, test } from 'vitest'

const findsDisguise = (prefix, target) =>
  createPolicy({ guardedPaths: [prefix] })
    .inspect(target)
    .findings.some(({ code }) => code === 'disguised-path')

test.each([
  ['/admin', '/Admin', 'another case'],
  ['/admin', '/ADMIN?q=1', 'another case, before a query'],
  ['/Admin', '/admin/x', 'another case than the prefix has'],
  ['/admin/', '/ADMIN', 'a trailing slash in the prefix means nothing'],
  ['/admin', 'http://host/admin', 'the absolute form'],
  ['/secret', '/%C5%BFecret/x', 'a long s, whose capital is S'],
  ['/keys', '/%E2%84%AAeys', 'the Kelvin sign'],
  ['/strasse', '/stra%C3%9Fe', 'a sharp s, whose capital is SS'],
  ['/été', '/e%CC%81te%CC%81/x', 'decomposed accents'],
  ['/été', '/%C3%89T%C3%89', 'accented capitals'],
  ['/été', '/%c3%a9t%c3%a9', 'hex in lower case'],
  ['/@me', '/%40me', 'an escaped sign'],
  ['/a/b', '/a/B', 'a later segment'],
  ['/a/b', '/a//b', 'a doubled slash inside the prefix'],
  ['/t/:tenant/billing', '/t/acme/BILLING', 'a segment after a name'],
  ['/t/:tenant/billing', '/t/acme%2Fbilling', 'a separator inside a name'],
  ['/t/:tenant/billing', '/t/a/billing/../../b/billing', 'another value for the name'],
  ['/t/:tenant/billing', '/t//billing', 'an empty name'],
  ['/t/:tenant/billing', '/t/;x/billing', 'a name that is empty without its parameters'],
  ['/t/:tenant/billing', '/x/../t//billing', 'an empty name, once dots are resolved'],
  ['/:a/:b/billing', '///billing', 'two empty names'],
  ['/t/:tenant', '/t/a%3Fb', 'a name that is cut at a decoded question mark'],
  ['/t/:tenant', '/t/a;x', 'a name that loses its parameters'],
  ['/t/:tenant', '/t/%2561', 'a name that a second decode changes'],
])('%s is disguised as %s: %s', (prefix, target) => {
  expect(findsDisguise(prefix, target)).toBe(true)
})

test.each([
  ['/admin', '/admin', 'the prefix itself'],
  ['/admin', '/admin/X?Q', 'what follows the prefix is free'],
  ['/admin', '/ADMINS', 'a prefix ends with a segment'],
  ['/admin', '/x/ADMIN', 'a prefix begins at the root'],
  ['/a/b', '/A', 'the path is shorter than the prefix'],
  ['/été', '/%C3%A9t%C3%A9/x', 'the spelling that a browser sends'],
  ['/%c3%a9t%c3%a9', '/%C3%A9t%C3%A9', 'the prefix may be written in escapes'],
  ['/été', '/ete', 'an accent makes another letter'],
  ['/a%20b', '/a%20b', 'a space'],
  ['/t/:tenant/billing', '/t/ACME/billing', 'a name takes any case'],
  ['/t/:tenant/billing', '/t/a%20b/billing', 'a name is decoded once'],
  ['/t/:tenant/billing', '/T/acme/other', 'every segment must match'],
  ['/t/:tenant', '/T/', 'a name needs a segment'],
  ['/t/:tenant', '/t/', 'a trailing slash is no empty name'],
  ['/t/:tenant/billing', '/t//other', 'the rest must match after an empty name'],
  ['/api', '/api/admin%2Fs.txt', 'a prefix does not cover a check further down'],
  ['/', '//X%2Fy', 'every spelling is under the root'],
])('%s is not disguised as %s: %s', (prefix, target) => {
  expect(findsDisguise(prefix, target)).toBe(false)
})

test.each(['', 'admin', '/admin/*', '/a//b', '/a/../b', '/a b', '/a%2Fb', '/%FF', '/a:b', '/:'])(
  '"%s" is not a prefix',
  (prefix) => {
    expect(() => createPolicy({ guardedPaths: [prefix] })).toThrow('A prefix begins with "/"')
  },
)
