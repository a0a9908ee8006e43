import { checkRedirect } from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const PREVIEW = 'https://shop-*-team.example.app'
const passes = (entry, target) => checkRedirect(target, { allow: [entry] }).ok

test.each([
  ['http://127.0.0.1:*', 'http://127.0.0.1:51004/cb', true],
  ['http://127.0.0.1:*', 'http://127.0.0.1/cb', true],
  ['http://127.0.0.1:*', 'https://127.0.0.1:51004/cb', false],
  ['http://127.0.0.1:*', 'http://127.0.0.10:51004/cb', false],
  ['http://127.0.0.1:*', 'http://127.0.0.1:1@example.org/', false],
  ['http://[::1]:*', 'http://[::1]:51004/cb', true],
  ['http://[::1]:*', 'http://[::2]:51004/cb', false],
  ['HTTP://Localhost:*/', 'http://localhost:51004/cb', true],
  ['http://localhost:*', 'http://localhost.example.org:51004/cb', false],
  [PREVIEW, 'https://shop-k3x9-team.example.app/', true],
  [PREVIEW, 'https://SHOP-a-b-team.example.app/', true],
  [PREVIEW, 'https://shop--team.example.app/', false],
  [PREVIEW, 'https://shop-a.b-team.example.app/', false],
  [PREVIEW, 'https://x.shop-a-team.example.app/', false],
  [PREVIEW, 'https://shop-a-team.example.app:8443/', false],
  [PREVIEW, 'https://shop-a-teamxexample.app/', false],
  ['https://Pr-*.españa.es:8443', 'https://pr-7.españa.es:8443/', true],
])('with %s, %s passes: %s', (entry, target, ok) => expect(passes(entry, target)).toBe(ok))

test.each([
  'https://example.com:*',
  'http://127.0.0.2:*',
  'http://*.localhost:*',
  'http://127.0.0.1:8*',
  'https://shop.*.example.app',
  'https://shop-*-*.example.app',
  'https://shop-*',
  'https://é-*.example.app',
  'http://1*.0.0.1',
])('%s is no entry', (entry) => expect(() => passes(entry, '/')).toThrow(TypeError))

test.each([PREVIEW, 'http://127.0.0.1:*'])('%s is not one origin', (origin) => {
  expect(() => checkRedirect('/', { origin })).toThrow('Put it in "allow"')
})

test('a wildcard never admits a host that differs outside its label', () => {
  const unit = fc.constantFrom(...'a-./@:#?\\;。é', '%2e', 'shop-', '-team', '.example.app')
  const text = fc.oneof(fc.constant(''), fc.string({ unit, maxLength: 3 }))
  let admitted = 0
  fc.assert(
    fc.property(text, fc.string({ unit, maxLength: 3 }), text, (before, inside, after) => {
      const target = `https://${before}shop-${inside}-team.example.app${after}`
      const result = checkRedirect(target, { allow: [PREVIEW] })
      if (!result.ok) return
      admitted++
      const [label, ...rest] = new URL(result.location).host.split('.')
      expect([label, rest]).toEqual([expect.stringMatching(/^shop-.+-team$/), ['example', 'app']])
    }),
    { numRuns: 3000 },
  )
  expect(admitted).toBeGreaterThan(20)
})
