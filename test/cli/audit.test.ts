import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import { gzipSync } from 'node:zlib'
import pinoHttp from 'pino-http'
import { expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { config, file, run } from '../support/cli.js'

const LOG = 'test/cli/files/access.log'
const text = readFileSync(LOG, 'utf8')
const audit = (args, input) => run(['audit', '--json', ...args], input).json
const line = (target, status = 200) =>
  `::1 - - [01/Dec/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" ${status} 1\n`

test('counts what would happen, and leads with the successful requests', () => {
  expect(audit([LOG])).toMatchObject({
    requests: 9,
    unreadable: 0,
    rejected: 3,
    rejectedThatSucceeded: 1,
    routeCouldTake: 2,
    redirected: 0,
    rewritten: 1,
  })
  const { status, stdout, stderr } = run(['audit', '--preset', 'strict', LOG])
  expect([status, stderr]).toEqual([1, ''])
  expect(stdout).toMatch(/^5 requests that succeeded \(101, 2xx or 3xx\) would now be rejected/)
  expect(stdout).toMatch(
    /reject +encoded-separator +path +\/api +2 +2 +\/api\/v1\/packages\/@acme%2Fwidgets\?token=\*\n/,
  )
  expect(stdout).toContain('/shops/*/search?q="70%"')
  expect(stdout).toContain('no forms or cookies')
  expect(stdout).not.toMatch(/hunter2|48213/)
  expect(run(['audit'], line('/a%20b')).status).toBe(0)
})

test('suggests the narrowest overrides, and they end those rejections', () => {
  const { overrides, allowEncodedSlashes, uncovered } = audit(['--preset', 'strict', LOG])
  expect(allowEncodedSlashes).toEqual(['/api/v1/packages/:name'])
  expect(overrides).toEqual([
    { prefix: '/search', names: ['q'], rules: { query: { 'double-encoding': 'allow' } } },
    {
      prefix: '/shops/:id/search',
      names: ['q'],
      rules: { query: { 'malformed-escape': 'rewrite' } },
    },
  ])
  expect([
    audit([...config({ preset: 'strict', overrides, allowEncodedSlashes }), LOG])
      .rejectedThatSucceeded,
    uncovered,
  ]).toEqual([1, 1])
})

test('lists the successes with an odd slash, until their entries are in the options', () => {
  const log =
    ['/packages/@a%2Fb', '/packages/@c%2Fd/1.0', '/bucket/a//b.png', '/plain']
      .map((target) => line(target))
      .join('') + line('/bucket/a/b.png', 404)
  const { status, stdout } = run(['audit'], log)
  expect(status).toBe(1)
  expect(stdout).toMatch(/^1 request that succeeded .* Another 2 would be refused unless a route/)
  expect(stdout).toMatch(/\n\/packages\/:name +2 +0 +\/packages\/@a%2Fb\n\/bucket\/a\/\* +1 +0 /)
  expect(stdout).toContain('A check below /packages/ must then be in guardedPaths.')
  expect(stdout).not.toContain('canonical')
  expect(stdout).toContain('They pass only if a route takes them')
  const pasted = JSON.parse(stdout.match(/^\{$.*^\}$/ms)[0])
  expect(pasted).toEqual({ allowEncodedSlashes: audit([], log).allowEncodedSlashes })
  const after = run(['audit', ...config(pasted)], log)
  expect(after.status).toBe(0)
  expect(after.stdout).not.toContain('encoded or doubled slash')
})

test('the advice for a sloppy link is the canonical preset, with its caution', () => {
  const log = line('/img//a.png') + line('/a/../b', 308)
  const { status, stdout } = run(['audit'], log)
  expect(status).toBe(1)
  expect(stdout).toMatch(/2 successful requests had a sloppy.*\n"preset": "canonical"\nA gateway/)
  expect(stdout).toContain('one slash, which may be another object')
  expect(stdout).not.toMatch(/\/img\/\*|"allowEncodedSlashes"/)
  const after = run(['audit', '--preset', 'canonical'], log)
  expect(after.status).toBe(0)
  expect(after.stdout).not.toMatch(/sloppy|no entry/)
})

test('lists successes in other capitals, and does not count them as rejected', () => {
  const { status, stdout } = run(['audit'], line('/admin/users') + line('/ADMIN/users?key=hunter2'))
  expect(status).toBe(0)
  expect(stdout).toMatch(/only in letter case:\n.*\n\/ADMIN +1 +\/admin\nThey get a 400 if a route/)
  expect(stdout).not.toContain('hunter2')
})

test('a typed path is read as explain reads it, and a request line as it was sent', () => {
  for (const [text, status] of [
    ['/wiki/München?q=ñ', 0],
    ['GET /wiki/München', 1],
  ])
    expect([run(['audit'], text).status, run(['explain', text]).status]).toEqual([status, status])
})

test('a file that is mostly unreadable gives no all-clear', () => {
  const { status, stdout } = run(['audit'], `${line('/ok')}what\never\n`)
  expect(status).toBe(2)
  expect(stdout).toContain('Could not tell')
  expect(stdout).not.toContain('0 requests that succeeded')
  expect(run(['audit', '--json'], `${line('/ok')}what\never\n`)).toMatchObject({
    status: 2,
    json: { files: [{ mostlyUnreadable: true }] },
  })
  expect(run(['audit'], `${line('/%00')}what\never\n`).status).toBe(1)
})

test('widens a prefix to what its requests share', () => {
  const log = line('/api/a/x%2520y') + line('/api/b/x%2520y')
  expect(audit(['--preset', 'strict'], log).overrides.map(({ prefix }) => prefix)).toEqual(['/api'])
})

test('suggests nothing for attacks or failed requests', () => {
  const attacks = [
    '/a/..%2Fb',
    '/a/../b',
    '/a/b%00',
    '/a/b%2500',
    '/a?b=%252e%252e',
    '/admin%2Fb',
    '*x',
    '/a/%C0%AE%C0%AE/b',
    '/a/%u002e%u002e/b',
    '/a/b%0D%0Ac',
  ]
  const log = attacks.map((target) => line(target)).join('') + line('/a/b%2Fc', 404)
  expect(audit(config({ preset: 'strict', guardedPaths: ['/admin'] }), log)).toMatchObject({
    rejected: 11,
    uncovered: 10,
    allowEncodedSlashes: [],
    overrides: [],
  })
})

test("replays report mode as enforced, but keeps an override's mode", () => {
  const options = {
    mode: 'report',
    basePath: '/app',
    overrides: [{ prefix: '/old', mode: 'report' }],
  }
  expect(audit(config(options), line('/app/old/%00') + line('/app/new/%00')).rejected).toBe(1)
})

test.each([
  [
    'a byte-order mark, CRLF and empty lines',
    'a.log',
    `\ufeff\r\n${text.replaceAll('\n', '\r\n\r\n')}`,
  ],
  ['CR, and no last line end', 'a.log', text.trim().replaceAll('\n', '\r')],
  ['gzip', 'a.log.GZ', gzipSync(text)],
])('%s change nothing', (_, name, content) => {
  const clean = audit([], text)
  const saved = file(name, content)
  expect(audit([saved])).toEqual({ ...clean, files: [{ ...clean.files[0], file: saved }] })
})

test('reads a plain list, and names the lines that it cannot read', () => {
  const list = [
    'URL',
    'https://españa.es/año#top',
    '/a%00',
    '"/b?c=1,""2"""',
    `/${'a'.repeat(3e6)}`,
    'POST /c%',
    '{"a":1}',
  ].join('\n')
  const result = audit([], list)
  expect(result).toMatchObject({
    requests: 4,
    rejected: 2,
    rejectedThatSucceeded: 0,
    unreadable: 3,
    overrides: [],
  })
  expect(result.unreadableLines.map(({ line }) => line)).toEqual([1, 5, 7])
  expect(run(['audit'], list).stdout).toMatch(
    /^2 requests would be rejected.*3 lines could not be read: standard input line 1,/s,
  )
})

test('line numbers hold when a CRLF is split between chunks', () => {
  const name = file('a.txt', `/${'a'.repeat(65_534)}\r\nnot a URL\r\n`)
  expect(audit([name]).unreadableLines).toEqual([{ file: name, line: 2 }])
})

test('a file that cannot be read is exit code 2, with the cause', () => {
  for (const [name, message] of [
    ['missing.log', 'cannot read missing.log: no such file'],
    ['test', 'cannot read test: illegal operation on a directory'],
    [file('a.txt', 'words\n'), 'common or combined format'],
    [file('a.gz', gzipSync(text).subarray(0, 99)), 'not a whole gzip file'],
  ]) {
    expect(run(['audit', LOG, name])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  }
  expect([run(['audit'], '').status, run(['audit', LOG, file('new.log', '')]).status]).toEqual([
    2, 1,
  ])
})

test('the table stays bounded when every path differs', () => {
  const names = Array.from({ length: 3000 }, (_, n) =>
    n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]),
  )
  const { groups, overrides, uncovered } = audit(
    [],
    names.map((name) => line(`/${name}/%zz`)).join(''),
  )
  expect([groups.length, groups[0].prefix, groups[0].requests]).toEqual([1001, '(other)', 2000])
  expect([overrides.length, uncovered]).toEqual([100, 2900])
})

const TARGETS = ['/ok', '/ok?q=%00', '/fail?q=%00', '/missing?q=%00']
const EXPECTED = {
  requests: 4,
  unreadable: 0,
  rejected: 3,
  rejectedThatSucceeded: 1,
  withoutStatus: 0,
}

test('reads what pino-http writes, its messages included', async () => {
  const lines = []
  const logger = pinoHttp({}, { write: (text) => lines.push(text) })
  const closed = []
  const server = http.createServer((req, res) => {
    logger(req, res)
    req.log.info('working')
    closed.push(once(res, 'close'))
    res.writeHead(req.url.startsWith('/ok') ? 200 : 500).end()
  })
  const { send } = await listen(server)
  for (const target of TARGETS) await send(target)
  await Promise.all(closed)
  expect(audit([], lines.join(''))).toMatchObject(EXPECTED)
})

test.each(versionsOf('fastify'))(
  'reads what $name writes, across restarts and concurrent requests',
  async ({ framework: fastify }) => {
    const lines = []
    for (const targets of [TARGETS.slice(0, 1), TARGETS.slice(1)]) {
      const app = fastify({ logger: { stream: { write: (text) => lines.push(text) } } })
      app
        .get('/ok', () => new Promise((resolve) => setTimeout(resolve, 5, 'ok')))
        .get('/fail', () => Promise.reject(new Error('no')))
      app.log.info('started')
      await Promise.all(targets.map((target) => app.inject(target)))
    }
    expect(audit([], lines.join(''))).toMatchObject(EXPECTED)
    expect(audit([], lines[1])).toMatchObject({ requests: 1, withoutStatus: 1 })
  },
)

test('counts every request whose status never comes', () => {
  const lines = Array.from(
    { length: 45_000 },
    (_, n) => `{"reqId":"req-${n}","req":{"url":"/a%00"}}\n`,
  )
  expect(audit([], lines.join(''))).toMatchObject({
    requests: 45_000,
    rejected: 45_000,
    withoutStatus: 45_000,
  })
})

test('masks credentials, sessions and tokens, and warns of an override for the whole site', () => {
  const targets = [
    'http://pat:SECRET@example.com/a',
    '/a/b#token=SECRET',
    '/c/d%2Fe;jsessionid=SECRET',
    '/reset/SE9CRE2T/%E9',
    '/caf%E9',
  ]
  const { stdout } = run(['audit'], targets.map((target) => line(target)).join(''))
  expect(stdout).not.toMatch(/pat:|SE9?C/)
  expect(stdout).toContain('covers the whole site')
})
