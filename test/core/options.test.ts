import { runInNewContext } from 'node:vm'
import { createPolicy } from '@percentguard/core'
import { expect, test } from 'vitest'

test.each([
  [{ guardedPath: ['/admin'] }, 'has no key "guardedPath". Did you mean "guardedPaths"?'],
  [{ preset: 'Strict' }, 'Did you mean "strict"?'],
  [{ mode: 'report-only' }, 'Did you mean "report"?'],
  [{ limits: { dept: 3 } }, 'Did you mean "depth"?'],
  [{ limits: { depth: 17 } }, 'limits.depth must be a whole number from 1 to 16, not 17'],
  [{ limits: { targetLength: '100' } }, 'limits.targetLength must be a whole number'],
  [{ rules: { qeury: {} } }, 'Did you mean "query"?'],
  [{ rules: { 'null-byte': 'allow' } }, 'Write { path: { "null-byte": ... } }'],
  [{ rules: { path: { 'double-encode': 'reject' } } }, 'Did you mean "double-encoding"?'],
  [{ rules: { path: { 'null-byte': 'rejct' } } }, 'Did you mean "reject"?'],
  [{ rules: { query: { 'dot-segment': 'reject' } } }, 'does not apply there. Put it under "path"'],
  [{ rules: { path: { 'null-byte': 'rewrite' } } }, 'no repair in the path'],
  [{ rules: { form: { 'malformed-escape': 'redirect' } } }, 'no repair in the form'],
  [{ rules: { path: { 'too-long': 'report' } } }, 'it stops the scan. Use "reject"'],
  [{ overrides: [{}, { prefx: '/a' }] }, 'overrides[1] has no key "prefx". Did you mean "prefix"?'],
  [{ overrides: [{ names: ['q'], mode: 'report' }] }, '"names" with "mode"'],
  [
    { overrides: [{ names: ['q'], rules: { path: { 'null-byte': 'allow' } } }] },
    '"names" with path rules',
  ],
  [{ overrides: [{ names: 'q' }] }, 'overrides[0].names must be a list'],
  [{ guardedPaths: '/admin' }, 'guardedPaths must be a list'],
  [{ guardedPaths: [/admin/] }, 'guardedPaths[0] must be a string'],
  [
    { rules: { path: { 'null-byte': 'block' } } },
    '"block". The choices are allow, report, reject.',
  ],
  ['strict', 'options must be an object'],
])('refuses %j', (options, message) => {
  expect(() => createPolicy(options)).toThrow(message)
})

test.each([
  '',
  'admin',
  '/admin/*',
  '/a//b',
  '/a/../b',
  '/a?b',
  '/a;b',
  '/file-:id',
  '/:id?',
  '/a%2Fb',
  '/%61',
  '/caf%E9',
  '/(a)',
  '/a b',
])('refuses the prefix %j', (prefix) => {
  expect(() => createPolicy({ guardedPaths: [prefix] })).toThrow('A prefix begins with "/"')
})

test.each(['/my%20café', '/my%20caf%C3%A9/', '/my%20caf%c3%a9'])(
  'reads %s as one prefix',
  (prefix) => {
    const { inspect } = createPolicy({ guardedPaths: [prefix] })
    expect(inspect('/my%20caf%C3%A9/x').action).toBe('allow')
    expect(inspect('/my%20CAF%C3%89/x').code).toBe('disguised-path')
  },
)

test('a later change to the options does not reach the policy', () => {
  const options = {
    $schema: 'x',
    overrides: [{ names: ['q'], rules: { query: { 'null-byte': 'allow' } } }],
  }
  const policy = createPolicy(options)
  options.overrides[0].names.pop()
  expect(policy.inspect('/?q=%00').action).toBe('allow')
})

const PLACES = {
  options: (value) => value,
  limits: (limits) => ({ limits }),
  rules: (rules) => ({ rules }),
  'rules.query': (query) => ({ rules: { query } }),
  'overrides[0]': (override) => ({ overrides: [override] }),
  'overrides[0].rules': (rules) => ({ overrides: [{ rules }] }),
}

test.each([
  [Promise.resolve({}), 'is a Promise. Did you forget "await"?'],
  [runInNewContext('({ then() {} })'), 'is a Promise'],
  [
    new Map(),
    'must be an object with keys, but its type is Map. Convert it with Object.fromEntries',
  ],
  [runInNewContext('new Map()'), 'must be an object with keys, but its type is Map.'],
  ...[
    new Set(),
    new WeakMap(),
    new Date(0),
    /a/,
    new URL('file:///a.json'),
    Buffer.from('{}'),
    [].values(),
  ].map((value) => [value, 'must be an object with keys']),
])('refuses %o wherever an object belongs', (value, message) => {
  for (const [where, place] of Object.entries(PLACES)) {
    expect(() => createPolicy(place(value))).toThrow(TypeError)
    expect(() => createPolicy(place(value))).toThrow(`${where} ${message}`)
  }
})

test('a Promise in place of a list names the cause too', () => {
  expect(() => createPolicy({ guardedPaths: Promise.resolve([]) })).toThrow('forget "await"')
})

test('an instance of a class, or an object without a prototype, works as options', () => {
  class Settings {
    preset = 'strict'
  }
  class Tagged extends Settings {
    [Symbol.toStringTag] = 'Tagged'
  }
  const bare = Object.assign(Object.create(null), new Settings())
  for (const options of [new Settings(), new Tagged(), bare])
    expect(createPolicy(options).inspect('/a%2Fb').action).toBe('reject')
})
