// The results here are worked out by hand. The reference model has the same list of readings as the
// product, so it cannot notice that one is missing.
import { createPolicy } from '@percentguard/core'
import { expect, test } from 'vitest'

/** `dot-segment` rejects unless a row says otherwise, so no repaired target is judged. */
function isDisguised(target, dots = 'reject', depth = 8) {
  const { findings } = createPolicy({
    guardedPaths: ['/admin'],
    rules: { path: { 'dot-segment': dots, 'encoded-alphanumeric': 'allow' } },
    limits: { depth },
  }).inspect(target)
  return findings.some(({ code }) => code === 'disguised-path')
}

test.each([
  ['cut at a raw #', '/admin#x'],
  ['not cut at a raw #', '/x#y/../admin'],
  ['without parameters, then decoded', '/;a%2Fb/admin%2Fs.txt'],
  ['cut at a raw #, without parameters, then decoded', '/;a%2Fb/admin#x'],
  ['not decoded', '/x%2Fy/../admin'],
  ['decoded once', '/admin%2Fs.txt'],
  ['decoded once but not twice', '/x%252Fy/../%61dmin'],
  ['decoded twice', '/%2561dmin/x'],
  ['decoded eight times', `/%${'25'.repeat(7)}61dmin`],
  ['with a backslash as a slash', '/admin%5Cs.txt'],
  ['with a backslash as a letter', '/x%5Cy/%2E%2E/admin'],
  ['decoded, then without parameters', '/admin%3Bx/s.txt'],
  ['with parameters that end at a backslash', '/%3Ba%5Cadmin'],
  ['with parameters that go on past a backslash', '/%3Ba%5Cb/admin'],
  ['with its parameters', '/ADMIN/..;'],
  ['with slashes merged', '//admin/s.txt'],
  ['with slashes merged, then dots resolved', '/x//../admin/s.txt'],
  ['with dots resolved, then slashes merged', '/x/../admin//../s.txt'],
  ['without a single dot', '/./admin'],
  ['with a .. at the root dropped', '/../admin'],
  ['without a host', '//x/admin/s.txt'],
  ['without a host after three slashes', '///x/admin'],
  ['without a host between backslashes', '/\\x\\admin'],
  ['without a host, then decoded', '//a%2Fb@x/admin%2Fs.txt'],
  ['decoded, then without a host', '/%2Fx/admin'],
  ['cut at a decoded ?', '/admin%3F'],
  ['cut at a ? that was encoded twice', '/admin%253Fx'],
  ['cut at a decoded #', '/admin%23x'],
  ['cut at a decoded ? but not at a #', '/x%23/../admin%3F/../y'],
  ['cut at a decoded ?, then without parameters', '/x;a/../;b/admin;c%3F/../y'],
  ['cut at a ;', '/x/../admin/s.txt;/../../x'],
  ['cut at a raw ;, then decoded', '/x%3B/../%61dmin;/../y'],
  ['cut at a decoded ;', '/x/../admin%3B/../y'],
  ['resolved from far down', '/a/b/c/d/../../../../admin'],
])('a path is under /admin only when read %s: %s', (_, target) => {
  expect(isDisguised(target)).toBe(true)
})

test.each([
  '/admin/a%2Fb',
  '/admin/x/../y',
  '/administrator%2Fx',
  '/x/admin',
  '/x%2Fadmin',
  '/x;/admin',
  '/x/y/../admin',
  '/.../admin',
  '/x/..y/admin',
  '/x?/../admin',
  '//x/y/admin',
  '/x//y/admin',
  '/admin/who%3F',
  '/admin/c%23;v=1',
  '/x%3F/admin',
])('%s is no disguise of /admin', (target) => {
  expect(isDisguised(target)).toBe(false)
})

test.each([
  ['allow', true],
  ['report', true],
  ['redirect', false],
  ['reject', false],
])('where dot-segment is %s, a router sees /ADMIN/../x unresolved: %s', (action, expected) => {
  expect(isDisguised('/ADMIN/../x', action)).toBe(expected)
})

test.each([
  ['/../public/admin/s.txt', 'allow', true],
  ['/x/../../y', 'report', true],
  ['/x//../../y', 'allow', true],
  ['/./../y', 'allow', true],
  ['/x/../y', 'allow', false],
  ['/../public/admin/s.txt', 'redirect', false],
])(
  '%s, where dot-segment is %s, may come back in from above the root: %s',
  (target, action, expected) => {
    expect(isDisguised(target, action)).toBe(expected)
  },
)

test('encoded dots climb above the root too, where hidden-traversal lets them through', () => {
  const rules = { path: { 'hidden-traversal': 'allow' } } as const
  const { inspect } = createPolicy({ guardedPaths: ['/admin'], rules })
  expect(inspect('/..%2Fpublic/admin/s.txt').code).toBe('disguised-path')
  expect(inspect('/files/..%2Fa.txt').action).toBe('allow')
})

test('a path is decoded no more often than limits.depth', () => {
  expect([1, 2].map((depth) => isDisguised('/%2561dmin', 'reject', depth))).toEqual([false, true])
})

test('a disguise is refused where dot segments are allowed', () => {
  const rules = { path: { 'dot-segment': 'allow' } } as const
  const policy = createPolicy({ guardedPaths: ['/admin'], rules })
  expect(policy.inspect('/x//../admin/s.txt').code).toBe('disguised-path')
})
