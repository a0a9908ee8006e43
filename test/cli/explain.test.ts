import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { createPolicy } from '@percentguard/core'
import { expect, test } from 'vitest'
import { CLI, config, file, run } from '../support/cli.js'

const explain = (...args) => run(['explain', '--json', ...args]).json

test('shows the layers, a caret under each finding, the verdict and the canonical form', () => {
  const { status, stdout } = run(['explain', '/a/%7e/b%2520c?q=%00'])
  expect(status).toBe(1)
  expect(stdout).toContain('b%2520c  ->  b%20c  ->  b c')
  expect(stdout).toContain('    /a/%7e/b%2520c?q=%00\n            ^^^^^\n')
  expect(stdout).toContain('reject: 400 null-byte')
  expect(stdout).toContain('Canonical form\n  /a/~/b%2520c?q=%00\n')
})

test('--json is the verdict and more', () => {
  expect(explain('/s?q=70%')).toMatchObject({
    ...createPolicy().inspect('/s?q=70%'),
    received: '/s?q=70%',
    canonical: null,
  })
})

test.each([
  [
    ' https://bücher.example/año 1?q=é#top ',
    '/a%C3%B1o%201?q=%C3%A9',
    { origin: 'https://xn--bcher-kva.example', fragment: 'top' },
  ],
  ['HTTP://example.com', '/', { origin: 'http://example.com' }],
  ['example.com/a/../%2e', '/a/../%2e', {}],
  ['GET /a?b HTTP/1.1', '/a?b', { path: '/a', query: 'b' }],
  ['"GET /a HTTP/1.1"', '/a', {}],
  ['<wss://example.com/a>', '/a', {}],
  ['localhost:3000/a', '/a', { origin: 'http://localhost:3000' }],
  ['::1 - - [01/Dec/2026:10:00:00 +0000] "GET /a%00 HTTP/1.1" 400 1 "-" "curl"', '/a%00', {}],
  [`curl --path-as-is 'http://localhost/a%00' -H 'Referer: http://localhost/b'`, '/a%00', {}],
  ['curl localhost:3000/a?b -v', '/a?b', {}],
  [`curl -X POST -H 'Accept: x' -e http://localhost/b "http://localhost/a"`, '/a', {}],
  ['?a=b', '/?a=b', {}],
  ['/a#b', '/a#b', {}],
  ['http://localhost%61dmin/a', 'http://localhost%61dmin/a', {}],
])('takes %j', (pasted, received, parts) => {
  expect(explain(pasted)).toMatchObject({ received, parts })
})

test.each([
  ['/hola%2520mundo?a=1', 'encoded-twice', '/hola%20mundo?a=1'],
  ['https://example.com/año 100%', 'not-encoded', 'https://example.com/a%C3%B1o%20100%25'],
  [
    'https%3A%2F%2Fexample.org%2Fa%3Fb%3Dc%2520d',
    'whole-url-encoded',
    'https://example.org/a?b=c%20d',
  ],
  ['/s?to=pat+news%40example.com&q=a+b', 'plus-in-address', '/s?to=pat%2Bnews%40example.com&q=a+b'],
  ['hola%2520mundo', 'encoded-twice', '/hola%20mundo'],
  ['/s?q=%u00e9', 'latin-1', '/s?q=%C3%A9'],
  ['/M%E1laga/%C3%A9', 'latin-1', '/M%C3%A1laga/%C3%A9'],
])('names the mistake in %s', (pasted, kind, fixed) => {
  expect(explain(pasted).mistakes).toMatchObject([{ kind, fixed }])
})

test.each(['/100%25?q=a+b', '/login?next=%2Fa%3Fb%3D%2520', '/%C0%AF'])(
  'sees no usual mistake in %s',
  (target) => {
    expect(explain(target).mistakes).toEqual([])
  },
)

test('offers an override that works, and none that opens every path to an attack', () => {
  const target = '/search?caf%C3%A9=%2520'
  const { overrides } = explain('--preset', 'strict', target)
  expect(overrides).toEqual([
    { prefix: '/search', names: ['café'], rules: { query: { 'double-encoding': 'allow' } } },
  ])
  expect(run(['explain', ...config({ preset: 'strict', overrides }), target]).status).toBe(0)
  expect(explain('/files/..%2F..%2Fetc').overrides).toEqual([])
  expect(explain(...config({ guardedPaths: ['/admin'] }), '/admin%2Fa').overrides).toEqual([])
})

test('flags win over the file, and the base path is taken off and put back', () => {
  const flags = [
    ...config({ preset: 'strict', guardedPaths: ['/admin'] }),
    '--preset',
    'canonical',
    '--base-path',
    '/app',
  ]
  expect(explain(...flags, 'https://example.com/app/%61')).toMatchObject({
    action: 'redirect',
    target: '/a',
    location: '/app/a',
  })
  expect(explain(...flags, '/app/ADMIN').code).toBe('disguised-path')
  expect(explain(...flags, '/apple').received).toBe('/apple')
})

test('prints the readings, each fix and the mended URL', () => {
  expect(run(['explain', '/p/%CF%F0%E8%E2%E5%F2']).stdout).toContain('windows-1251  Привет\n')
  const { stdout } = run(['explain', '/a?tel=+15550100&amp;b=2'])
  expect(stdout).toContain('    +15550100  ->  %2B15550100\n')
  expect(stdout).toContain('Mended URL\n  /a?tel=%2B15550100&b=2\n')
})

test('says what the guard does with an odd path, and prints an entry that works', () => {
  const target = '/packages/@acme%2Fwidgets'
  const { status, stdout } = run(['explain', target])
  expect(status).toBe(0)
  expect(stdout).toContain('allow: only if a route takes the odd segment; otherwise a 400\n')
  const pasted = JSON.parse(stdout.match(/^ {2}\{$.*^ {2}\}$/ms)[0])
  expect(pasted).toEqual({ allowEncodedSlashes: ['/packages/:name'] })
  expect(run(['explain', ...config(pasted), target]).stdout).toContain('goes on unchanged')
  expect(stdout).toContain('A check below /packages/ must then be in guardedPaths.')
  expect(explain(target).cautions).toEqual([expect.stringContaining('below /packages/')])
})

test.each([
  ['/admin%2Fs.txt', 'how a check on a path is bypassed'],
  ['/img//a.png', "preset: 'canonical'"],
])('refuses %s, and gives advice but no options', (target, words) => {
  const { status, stdout } = run(['explain', target])
  expect(status).toBe(1)
  expect(stdout).toMatch(new RegExp(`Advice\\n.*${words}.*\\n  See docs/paths.md`))
  expect(stdout).not.toContain('To allow it')
  expect(explain(target).advice).toContain(words)
})

test('prints no part of a password', () => {
  for (const flags of [[], ['--json']]) {
    const { stdout } = run(['explain', ...flags, 'postgres://admin:Xq@Zk#w0rd@db.example.com/app'])
    expect(stdout).toContain('The password is not encoded')
    expect(stdout).not.toMatch(/Xq|Zk|w0rd|Begin it with/)
  }
})

test('prints what it assumed, and gives it as JSON', () => {
  const { status, stdout } = run(['explain', 'hello.txt'])
  expect(status).toBe(0)
  expect(stdout).toContain('Assumed\n  The text is taken for a path')
  expect(explain('/wiki/España')).toMatchObject({
    action: 'allow',
    mistakes: [],
    assumptions: [expect.stringContaining('address bar')],
  })
})

test('names an invisible character, and prints no control that a JSON string held', () => {
  const { stdout } = run(['explain', '"/a\\u202eb c\\u001b"'])
  expect(stdout).toContain('(U+202E)')
  expect(stdout).not.toMatch(/[\x1b\u202e]/)
})

test('--charset reads the escapes, in explain and decode', () => {
  expect(explain('--charset', 'CP1251', '/%C4%E0').mended).toBe('/%D0%94%D0%B0')
  expect(run(['decode', '--charset', 'windows-1251', '--as', 'form'], '%C4%E0+1\n').stdout).toBe(
    'Да 1\n',
  )
  expect(run(['decode', '--charset', 'shift_jis', '%83']).status).toBe(1)
  expect(run(['decode', '--charset', 'gbk', '--as', 'url', '/a']).status).toBe(2)
  expect(run(['explain', '--charset', 'klingon', '/'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('such as windows-1251'),
  })
})

test('hints at a percentguard.json that was not passed, and does not use it', () => {
  const cwd = path.dirname(file('percentguard.json', '{"preset":"strict"}'))
  const beside = (...args) =>
    spawnSync(process.execPath, [CLI, 'explain', '/a%2520b', ...args], { cwd, encoding: 'utf8' })
  expect(beside()).toMatchObject({ status: 0, stderr: expect.stringContaining('pass --config') })
  expect(beside('--config', 'percentguard.json')).toMatchObject({ status: 1, stderr: '' })
})

test.each([
  ['postgres://user:p%40ss@localhost:5432/db', 0, 'other-scheme', 'This is a valid URL'],
  ['https://exa mple.com/a', 1, 'no-url', 'This is no valid URL'],
  ['https://example.com:99999/a', 1, 'no-url', 'This is no valid URL'],
])('gives %s the exit code %i, and no verdict of the guard', (url, code, noVerdict, words) => {
  const { status, stdout } = run(['explain', url])
  expect(status).toBe(code)
  expect(stdout).toContain(`Verdict\n  ${words}`)
  expect(stdout).not.toMatch(/allow|reject|passes|p%40ss|p@ss/)
  expect(explain(url)).toMatchObject({ noVerdict, action: null, canonical: null, values: [] })
})

test('prints no options and no advice for a URL that is repaired', () => {
  const { status, stdout } = run(['explain', '/search?q=cocoa+70%'])
  expect(status).toBe(0)
  expect(stdout).toContain('rewrite: the app sees /search?q=cocoa+70%25')
  expect(stdout).not.toMatch(/To allow it|Advice/)
})
