import { inspect as print } from 'node:util'
import { createPolicy, PercentGuardError } from '@percentguard/core'
import { expect, test } from 'vitest'

const { inspect, inspectForm, inspectCookies } = createPolicy({ preset: 'strict' })

test.each([
  ['/ab%zzc', 'malformed-escape', 3, '%zz'],
  ['/%u00e9x', 'malformed-escape', 1, '%u00e9'],
  ['/caf%E9s', 'invalid-utf8', 4, '%E9'],
  ['/é', 'illegal-character', 1, '%C3%A9'],
  ['/a/%C3%A9b%2520c', 'double-encoding', 10, '%2520'],
  ['/a/secret%250Ab', 'hidden-control', 9, '%250A'],
  ['/a/x%2F..%2Fsecret', 'hidden-traversal', 4, '%2F..%2F'],
  ['/s?q=../a/%252e%252e', 'hidden-traversal', 9, '/%252e%252e'],
  ['/a/../b', 'dot-segment', 3, '..'],
  ['http://h/a%00', 'null-byte', 10, '%00'],
])('%s has %s at %i', (target, code, index, excerpt) => {
  expect(inspect(target).findings.find((finding) => finding.code === code)).toMatchObject({
    index,
    excerpt,
  })
})

test('a name is decoded, short and printable, and absent without "="', () => {
  const names = inspect(`/?a%5Bb%5D=%00&%0A%C3%A9=%00&${'n'.repeat(99)}=%00&token%00`).findings.map(
    ({ name }) => name,
  )
  expect(names).toEqual(['a[b]', '%0A%C3%A9', 'n'.repeat(64), undefined])
})

test('the deciding finding is kept past the limit of 32', () => {
  const noise = Array.from({ length: 100 }, (_, n) => `n${n}=%2520`).join('&')
  const { findings, code } = createPolicy().inspect(`/?${noise}&last=%00&later=%00`)
  expect([findings.length, code, findings.at(-1).name]).toEqual([32, 'null-byte', 'last'])
})

test.each([
  ['names', (n) => `n${n}=%`],
  ['repeats', () => 'n=%'],
])('after a flood of %s, only a stronger finding is listed', (_, pair) => {
  const flood = Array.from({ length: 200 }, (_, n) => pair(n)).join('&')
  const rule = { 'control-character': 'reject' }
  const policy = createPolicy({
    overrides: [{ names: ['file'], rules: { query: rule, form: rule } }],
  })
  for (const judge of [(text) => policy.inspect(`/?${text}`), policy.inspectForm]) {
    expect(judge(`${flood}&a=%01`).findings).toEqual(judge(flood).findings)
    for (const [last, code] of [
      ['a=%00', 'null-byte'],
      ['a=%252525252525252541', 'too-deep'],
      ['[file]=%01', 'control-character'],
    ])
      expect(judge(`${flood}&b=%01&ok=1&${last}&ok=2`)).toMatchObject({ action: 'reject', code })
  }
})

test('an asterisk is for OPTIONS', () => {
  expect(inspect('*', { method: 'OPTIONS' })).toMatchObject({ action: 'allow', findings: [] })
  expect(inspect('*').code).toBe('invalid-target')
})

test('findings for a form or cookie hold nothing of a value', () => {
  expect(inspectForm('password=hun%ter2').findings).toMatchObject([
    { name: 'password', excerpt: '%' },
  ])
  expect(JSON.stringify(inspectForm('{"password":"hunter2%","key":"YQ=="}'))).toMatch(
    /^(?!.*hunter).*malformed-escape/,
  )
  expect(inspectCookies('a=1; id=hun%ter2').findings).toMatchObject([
    { name: 'id', excerpt: '%', index: 11 },
  ])
})

test('a form may be bytes, and may declare Latin-1', () => {
  expect(() => inspectForm({ v: 1 })).toThrow('takes the raw body')
  expect(inspectForm(Buffer.from('v=%E9')).code).toBe('invalid-utf8')
  expect(inspectForm('v=%E9', { charset: 'ISO-8859-1' }).findings).toEqual([])
  expect(inspectForm('v=%E9%00', { charset: 'ISO-8859-1' }).code).toBe('null-byte')
})

test('the error has what frameworks read, and takes no body', () => {
  const { findings } = inspect('/a%00')
  const error = Object.assign(new PercentGuardError(findings[0]), { body: 'password=hunter2' })
  expect(error).toMatchObject({
    name: 'PercentGuardError',
    status: 400,
    statusCode: 400,
    expose: true,
    code: 'null-byte',
    findings,
  })
  expect(print(error, { showHidden: true, getters: true })).not.toContain('hunter2')
  class Special extends PercentGuardError {}
  expect([error instanceof Special, new Special(findings[0]) instanceof Special]).toEqual([
    false,
    true,
  ])
})
