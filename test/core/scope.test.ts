import { createPolicy } from '@percentguard/core'
import { expect, test } from 'vitest'

const nullByte = (action) => ({ query: { 'null-byte': action } })
const TANGLE = `${'a/../'.repeat(4000)}%2525252541;x%5C%00`

/** Whether the NUL in the query is refused, whatever is found in the path. */
function refusesNul(options, target) {
  const { action, findings } = createPolicy(options).inspect(target)
  const found = findings.find(({ part }) => part === 'query')
  return action === 'reject' && found?.action === 'reject'
}

// Each row is a path, whether an override on /api tightens there, and whether it loosens there.
const PATHS = [
  ['/api', true, true],
  ['/api/a%2Fb', true, true],
  ['/api/a/../b', true, true],
  ['http://host/api/a', true, true],
  ['/API/a', true, false],
  ['//api/a', true, false],
  ['/api%2Fa', true, false],
  ['/api;x/a', true, false],
  ['/x/../api', true, false],
  ['/api/../x', true, false],
  ['/api/..%2Fx', true, false],
  ['/api/..;/x', true, false],
  ['/api/a//../../x', true, false],
  ['//x/api', true, false],
  ['/api%3F', true, false],
  ['/api/../x;/../api', true, false],
  ['/api/../../api', true, false],
  ['/../x', true, false],
  ['/apis', false, false],
  ['/x/api', false, false],
  ['/', false, false],
]

test.each(PATHS)('at %s, an override on /api tightens: %s, loosens: %s', (path, tight, loose) => {
  const refuses = (options, override) =>
    refusesNul({ ...options, overrides: [{ prefix: '/api', ...override }] }, `${path}?q=%00`)
  expect({
    tightensRule: refuses({ rules: nullByte('allow') }, { rules: nullByte('reject') }),
    tightensMode: refuses({ mode: 'report' }, { mode: 'enforce' }),
    loosensRule: !refuses({}, { rules: nullByte('allow') }),
    loosensMode: !refuses({}, { mode: 'report' }),
  }).toEqual({ tightensRule: tight, tightensMode: tight, loosensRule: loose, loosensMode: loose })
})

const allow = { rules: nullByte('allow') }
const reject = { rules: nullByte('reject') }

test.each([
  ['the later override wins', [allow, reject], '/a?q=%00', true],
  ['the later override wins, if weaker too', [reject, allow], '/a?q=%00', false],
  ['a longer prefix does not win', [{ prefix: '/a', ...reject }, allow], '/a?q=%00', false],
  ['an override without a prefix loosens any path', [allow], '//x/..%2F?q=%00', false],
  ['a name selects its pair', [{ names: ['q'], ...allow }], '/?q=%00', false],
  ['a name selects no other pair', [{ names: ['q'], ...allow }], '/?q=%00&r=%00', true],
  ['a name is compared decoded', [{ names: ['a b'], ...allow }], '/?%61+b=%00', false],
  ['a name keeps its case', [{ names: ['q'], ...allow }], '/?Q=%00', true],
  ['a name needs its prefix too', [{ prefix: '/a', names: ['q'], ...allow }], '/b?q=%00', true],
  ['a :name takes a segment', [{ prefix: '/t/:id/f', ...allow }], '/t/1/f?q=%00', false],
  ['an empty :name gets no exception', [{ prefix: '/t/:id/f', ...allow }], '/t//f?q=%00', true],
])('%s', (_, overrides, target, expected) => {
  expect(refusesNul({ overrides }, target)).toBe(expected)
})

const reportOnApi = { prefix: '/api', mode: 'report' }
const disguise = (action) => ({ prefix: '/api', rules: { path: { 'disguised-path': action } } })
const DISGUISED = '/api/internal%2Fs.txt'

test.each([
  ['report mode on a prefix', { overrides: [reportOnApi] }, DISGUISED, 'reject'],
  ['report mode on every path', { overrides: [{ mode: 'report' }] }, DISGUISED, 'reject'],
  ['dots that report mode leaves', { overrides: [reportOnApi] }, '/api/INTERNAL/../x', 'reject'],
  ['another finding in report mode', { overrides: [reportOnApi] }, '/api/internal/%00', 'allow'],
  ['a rule that allows', { overrides: [disguise('allow')] }, DISGUISED, 'allow'],
  ['a rule that reports', { overrides: [disguise('report')] }, DISGUISED, 'allow'],
  [
    'that rule and report mode',
    { overrides: [disguise('report'), reportOnApi] },
    `${DISGUISED}%00`,
    'allow',
  ],
  [
    'report mode for the whole policy',
    { mode: 'report', overrides: [reportOnApi] },
    DISGUISED,
    'allow',
  ],
  [
    'report mode inside an enforced prefix',
    { mode: 'report', overrides: [{ mode: 'enforce' }, reportOnApi] },
    DISGUISED,
    'reject',
  ],
])('a listed prefix, with %s', (_, options, target, action) => {
  const policy = createPolicy({ guardedPaths: ['/api/internal'], ...options })
  expect(policy.inspect(target).action).toBe(action)
})

test('a path with too many readings to work out is enforced as if under every prefix', () => {
  const policy = createPolicy({
    mode: 'report',
    overrides: [{ prefix: '/admin', mode: 'enforce' }],
  })
  expect(policy.inspect(`/admin/${TANGLE}`).action).toBe('reject')
})

test('past the bound on readings, the words of a path do not matter', () => {
  const { findings } = createPolicy({ guardedPaths: ['/admin'] }).inspect(
    `/${'x/../'.repeat(4000)};y%5C`,
  )
  expect(findings[0].code).toBe('disguised-path')
})
