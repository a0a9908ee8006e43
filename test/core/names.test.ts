import { createRequire } from 'node:module'
import { createPolicy } from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const require = createRequire(import.meta.url)
const qs = createRequire(require.resolve('express4'))('qs')

/** Whether a value that is encoded twice is refused under a name: in a query, a form and a cookie. */
function refusals(listed, action, name) {
  const everywhere = (action) => {
    const rule = { 'double-encoding': action }
    return { query: rule, form: rule, cookie: rule }
  }
  const policy = createPolicy({
    rules: everywhere(action === 'reject' ? 'allow' : 'reject'),
    overrides: [{ names: [listed], rules: everywhere(action) }],
  })
  const pair = `${name}=%2541`
  return [policy.inspect(`/?${pair}`), policy.inspectForm(pair), policy.inspectCookies(pair)].map(
    (verdict) => verdict.action === 'reject',
  )
}

test.each([
  ...['[file]', '%5Bfile%5D', 'file[]', 'file[0]', 'file[a][b]', '[file]x', '.file', 'file.a'].map(
    (name) => ['file', name],
  ),
  ['file[]', 'file'],
  ['user[file]', '[user]x.y[file][]'],
  ['user[file]', 'user.file'],
  ['files[0][name]', 'files[7][name]'],
])('%s tightens %s, except in a cookie, and does not loosen it', (listed, name) => {
  expect(refusals(listed, 'reject', name)).toEqual([true, true, false])
  expect(refusals(listed, 'allow', name)).toEqual([true, true, true])
  expect(refusals(listed, 'allow', listed)).toEqual([false, false, false])
})

test.each([
  ...['files', 'profile', 'File', 'a[file]', 'a.file'].map((name) => ['file', name]),
  ['user[file]', 'user[name]'],
  ['user[file]', 'user[a][file]'],
  ['', 'a'],
])('%j does not tighten %s', (listed, name) => {
  expect(refusals(listed, 'reject', name)).toEqual([false, false, false])
})

test('whatever qs puts under a name is tightened', () => {
  const piece = fc.constantFrom(
    ...'a b a b [a] [b] [a] [b] .a .b [ ] [] [0] . x %5B %5D'.split(' '),
  )
  let reached = 0
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), fc.boolean(), (pieces, allowDots) => {
      const name = pieces.join('')
      const { a } = qs.parse(`${name}=1`, { allowDots })
      for (const [listed, value] of Object.entries({ a, 'a[b]': a?.b })) {
        if (value === undefined) continue
        reached++
        expect(refusals(listed, 'reject', name)).toEqual([true, true, name === listed])
      }
    }),
    { numRuns: 3000 },
  )
  expect(reached).toBeGreaterThan(200)
})
