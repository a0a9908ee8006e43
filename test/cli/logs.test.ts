import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readLogs } from '../../packages/cli/src/logs/read-logs.js'
import { file, run } from '../support/cli.js'

const FOLDER = 'test/cli/files/logs'
const REQUESTS = ['GET /files/a%00b 200', 'GET /ok?q=a%20b 200', 'GET /files/%252e%252e%252fx 404']
const SAMPLES = {
  'aws-alb.log': 'AWS load balancer',
  'browser.har': 'HAR',
  'caddy.log': 'Caddy',
  'cloudflare-logpush.log': 'Cloudflare Logpush',
  'cloudfront.log': 'CloudFront',
  'docker-json-file-pino-http.log': 'pino or Fastify',
  'envoy-gateway.log': 'Envoy',
  'envoy.log': 'Envoy',
  'express-winston.log': 'express-winston',
  'fastify-requestIdLogLabel.log': 'pino or Fastify',
  'filebeat-nginx.log': 'Elastic Common Schema',
  'gcp-httpRequest.log': 'Google Cloud',
  'haproxy.log': 'HAProxy',
  'heroku-router.log': 'Heroku router',
  'morgan-dev.log': 'method, URL and status',
  'morgan-tiny.log': 'method, URL and status',
  'nginx-json-request.log': 'request field',
  'pino-http-ecs.log': 'pino or Fastify',
  'traefik-json.log': 'Traefik',
}
const sample = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8')
const linesOf = (name) => sample(name).trimEnd().split('\n')
const combined = (target) => `::1 - - [01/Dec/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" 200 1`

async function read(text, fields?) {
  const found = []
  const emit = ({ method, target, status }) => found.push(`${method} ${target} ${status ?? '-'}`)
  const { files, unreadableLines } = await readLogs([file('a.log', text)], emit, fields)
  return { ...files[0], found, unreadableLines }
}

test('the command reads every sample with no flag, and names its format', () => {
  const names = readdirSync(FOLDER).filter((name) => name !== 'README.md')
  const { json, status } = run(['audit', '--json', ...names.map((name) => `${FOLDER}/${name}`)])
  expect(json).toMatchObject({ requests: 57, succeeded: 38, rejected: 38, unreadable: 0 })
  expect([status, json.rejectedThatSucceeded]).toEqual([1, 19])
  expect(json.files.map(({ formats }) => formats.join())).toEqual(names.map((n) => SAMPLES[n]))
  expect(run(['audit'], sample('docker-json-file-pino-http.log')).stdout).toContain(
    'Read standard input as pino or Fastify (with Docker json-file): 3 requests.',
  )
})

test.each(Object.keys(SAMPLES))('%s, also as people save it', async (name) => {
  const text = sample(name)
  for (const saved of [text, `\ufeff# a comment\r\n\r\n${text.replaceAll('\n', '\r\n')}`])
    expect(await read(saved)).toMatchObject({ found: REQUESTS, unreadable: 0, unreliable: false })
  expect(await read(`Access log\n// for May\n${text}`)).toMatchObject({
    found: REQUESTS,
    mostlyUnreadable: false,
  })
})

const TIME = '2026-12-01T10:00:00.123456789Z'
const docker = (log, stream = 'stdout') => JSON.stringify({ log, stream, time: TIME })
const WRAPPERS = {
  docker: (line) => docker(`${line}\n`),
  CRI: (line) => `${TIME} stdout F ${line}`,
  'CRI in pieces': (line) =>
    `${line.replace(/.{1,4}/gs, (piece) => `${TIME} stdout P ${piece}\n`)}${TIME} stderr F # other\n${TIME} stdout F`,
  compose: (line) => `shop-web-1  | ${line}`,
  'compose with colour and time': (line) => `\x1b[36mweb_1  |\x1b[0m ${TIME} ${line}`,
  kubectl: (line) => `[pod/web-5d9/app] ${line}`,
  syslog: (line) => `Dec  1 10:00:00 web1 app[312]: ${line.replaceAll('\x1b', '#033')}`,
  'syslog with a full time': (line) => `2026-12-01T10:00:00.1+01:00 web1 app: ${line}`,
  'RFC 5424': (line) => `<134>1 ${TIME} web1 app 312 - [meta a="b"] ${line}`,
  colour: (line) => `\x1b[1;32m${line}\x1b[0m`,
  'a collector': (line) => JSON.stringify({ textPayload: line, severity: 'INFO' }),
}

test.each(Object.keys(WRAPPERS))('%s round every format', async (name) => {
  const logs = Object.keys(SAMPLES).filter((name) => /(?<!cloudfront)\.log$/.test(name))
  const lines = [...logs.flatMap(linesOf), combined('/last')]
  expect(await read(lines.map(WRAPPERS[name]).join('\n'))).toMatchObject({
    found: [...logs.flatMap(() => REQUESTS), 'GET /last 200'],
    unreadable: 0,
  })
})

test('joins the pieces of a long line, and counts one that is too long or never ends', async () => {
  const target = `/${'a'.repeat(20_000)}`
  const line = `${combined(target)}\n`
  const pieces = [docker(line.slice(0, 16_384)), docker(line.slice(16_384))]
  const endless = Array(70).fill(`${TIME} stdout P ${target}`)
  const log = [...pieces, ...endless, `${TIME} stdout F /b`, `${TIME} stdout P /c`].join('\n')
  expect(await read(log)).toMatchObject({ found: [`GET ${target} 200`], unreadable: 2 })
})

// biome-ignore format: one row for each line
test.each([
  ['[2026-12-01T10:00:00.310Z] "PUT /a%2Fb HTTP/2" 204 - 154 0 226 100 "10.0.0.1" "curl"', 'PUT /a%2Fb 204', 'Envoy'],
  ['[2026-12-01T10:00:00.310Z] "GET /a HTTP/1.1" 0 DC 0 0 5 - "-"', 'GET /a -', 'Envoy'],
  ['{"method":"GET","path":"/a?b","response_code":200}', 'GET /a?b 200', 'Envoy'],
  ['::1 - GET /a HTTP/1.1 200 1 - 2.1 ms', 'GET /a 200', 'method, URL and status'],
  ['GET /a - - ms - -', 'GET /a -', 'method, URL and status'],
  ['  <-- GET /a\n  --> GET /a 200 3ms 2b', 'GET /a 200', 'method, URL and status'],
  ['{"level":"http","message":"POST /a 201 1 - 2 ms\\n"}', 'POST /a 201', 'method, URL and status'],
  ['INFO: 10.0.0.1:5 - "GET /a HTTP/1.1" 200 OK', 'GET /a 200', 'request line and status'],
  ['::1:5 [01/Dec/2026:10:00:00.5] w~ a/s 0/0/-1/-1/+1 503 1 - - SC-- 1/1/0/0/0 0/0 {h} "GET https://h/#22#C3#A9 HTTP/2.0"', 'GET /"é 503', 'HAProxy'],
  [`${TIME} lb 10.0.0.1:2 - -1 -1 -1 503 0 0 0 "GET http://h:80/a/../b HTTP/1.1" "curl" - -`, 'GET /a/../b 503', 'AWS load balancer'],
  ['level=info msg="done here" method=PUT url="/a?b=\\"c\\"" status=200', 'PUT /a?b="c" 200', 'url field'],
  ['{"request_method":"PUT","request_uri":"/a%2Fb","uri":"/a/b","status":"200"}', 'PUT /a%2Fb 200', 'request_uri field'],
  ['{"url.original":"/a","http":{"response.status_code":200}}', 'GET /a 200', 'Elastic Common Schema'],
  ['{"jsonPayload":{"req":{"url":"/a"},"res":{"statusCode":200}}}', 'GET /a 200', 'pino or Fastify'],
  ['{"pid":1,"trace":"x","req":{"url":"/a"}}\n{"pid":1,"trace":"x","res":{"statusCode":404}}', 'GET /a 404', 'pino or Fastify'],
  [String.raw`ACCESS [2026-12-01T10:00:00.310Z] "GET /a\x41\n"b\ HTTP/1.1" 200 - 0 1`, 'GET /a\\x41\\n"b\\ 200', 'Envoy'],
  [combined(String.raw`/\x22\xC3\xA9\"\\x41\v\f\u0085`), 'GET /"é"\\x41\v\f\u0085 200', 'common or combined'],
  [combined(String.raw`/..\windows`), 'GET /..\\windows 200', 'common or combined'],
  [String.raw`GET /a\\b\"c\u0085 200 1 - 2.9 ms`, 'GET /a\\b"c\u0085 200', 'method, URL and status'],
  [String.raw`  --> GET /..\boot.ini 404 3ms -`, 'GET /..\\boot.ini 404', 'method, URL and status'],
  ['{"x-edge-location":"ARN1","cs-uri-stem":"/caf%25E9%5C%2F","cs-uri-query":"f=..%252Fa","sc-status":"000"}', 'GET /caf%E9\\%2F?f=..%2Fa -', 'CloudFront'],
  ['{"url":{"original":"/a","query":"b=%00"},"http":{"request":{"method":"put"}}}', 'PUT /a?b=%00 -', 'Elastic Common Schema'],
  ['{"_source":{"url":{"full":"http://undefined/é#b"}}}', 'GET /é#b -', 'Elastic Common Schema'],
  ['{"process.pid":1,"reqId":"a","req":{"url":"/a"}}\n{"process.pid":2,"reqId":"a","res":{"statusCode":500}}\n{"process.pid":1,"reqId":"a","res":{"statusCode":200}}', 'GET /a 200', 'pino or Fastify'],
  ['{"URL":"/A%2f","Method":"Put","STATUS":201}', 'PUT /A%2f 201', 'url field'],
  ['/wiki/München', 'GET /wiki/M%C3%BCnchen -', 'list of URLs'],
  ['wss://example.com/live?a', 'GET /live?a -', 'list of URLs'],
  ['post /A', 'POST /A -', 'list of URLs'],
  ['/my report.pdf', 'GET /my report.pdf -', 'list of URLs'],
])('reads %s', async (line, request, format) => {
  expect(await read(line)).toMatchObject({ found: [request], formats: [format], unreadable: 0, unreliable: false })
})

// biome-ignore format: one row for each line
test.each([
  ['{"level":30,"url":"postgres://db","msg":"connected"}', 0],
  ['{"level":30,"url":"/a%","msg":"cache miss"}', 0],
  ['{"level":30,"method":"GET","url":"https://api.example.com/%","status":200,"msg":"called"}', 0],
  ['{"level":30,"path":"/tmp/100%","status":200,"msg":"saved"}', 0],
  ['{"level":"error","logger":"http.log.error","request":{"uri":"/a"},"status":502}', 0],
  ['/docker-entrypoint.sh: Configuration complete; ready for start up', 1],
  ['/app/index.js:12', 1],
  ['/var is 90% full', 1],
  ['GET /a took 20% longer', 1],
  ['2026/12/01 10:00:00 [error] 7#7: *1 open() failed, request: "GET /a HTTP/1.1", host: "h"', 1],
  ['["a","b"]', 1],
  ['[\n  {\n    "port": 80\n  }\n]', 5],
])('%s is no request', async (line, unreadable) => {
  for (const lines of [[line, combined('/ok')], [combined('/ok'), line]])
    expect(await read(lines.join('\n'))).toMatchObject({ found: ['GET /ok 200'], unreadable })
})

describe('one JSON document', () => {
  const records = linesOf('gcp-httpRequest.log')
  const array = `[\n${records.join(',\n')}\n]\n`

  test('is read in any layout', async () => {
    const har = JSON.parse(sample('browser.har'))
    har.log.entries.push({ request: { url: 'data:text/plain,100%' }, padding: 'a'.repeat(2e6) })
    for (const text of [
      array,
      `Exported logs\n${array}`,
      JSON.stringify(JSON.parse(array)),
      JSON.stringify(JSON.parse(array), null, 2),
      JSON.stringify(linesOf('haproxy.log')),
      JSON.stringify(har),
    ])
      expect(await read(text)).toMatchObject({ found: REQUESTS, unreadable: 0 })
  })

  test('names a record that cannot be read', () => {
    expect(run(['audit'], `[${records[0]},null]`).stdout).toContain('standard input record 2.')
  })

  test('is refused when cut off or too large', async () => {
    await expect(read(array.slice(0, -3))).rejects.toThrow('cut off or not valid')
    await expect(
      read(Buffer.alloc(101 * 2 ** 20, ' ').fill(array, 0, array.length)),
    ).rejects.toThrow('more than 100 MiB')
  })
})

describe('a HAR file', () => {
  const entry = (url, status = 200, mimeType = 'text/plain', referer?) => ({
    request: { method: 'GET', url, headers: referer ? [{ name: 'Referer', value: referer }] : [] },
    response: { status, content: { mimeType } },
  })
  const har = (...entries) => JSON.stringify({ log: { version: '1.2', entries } })
  const PAGE = 'https://app.example/'
  const rest = [
    entry('https://cdn.example/npm/a%2Fb', 200, 'text/javascript', PAGE),
    entry('wss://app.example/live', 101),
    entry('wss://chat.example/a//b', 101),
    entry('https://app.example:8443/c'),
    entry('blob:https://app.example/1'),
  ]

  test('is judged only for the origin of its page, which a redirect may lead to', async () => {
    const page = entry(PAGE, 200, 'text/html', 'https://search.example/')
    const text = har(entry('http://example.com/', 301, 'text/html'), page, ...rest)
    expect((await read(text)).found).toEqual(['GET / 200', 'GET /live 101'])
    const { status, stdout } = run(['audit'], text)
    expect(status).toBe(0)
    expect(stdout).toContain('https://app.example. Left out: 4 requests to other origins.')
    expect(stdout).not.toContain('npm')
  })

  test('that was begun after the page had loaded has its origin in the Referer', async () => {
    expect(await read(har(...rest))).toMatchObject({ found: ['GET /live 101'], otherOrigins: 3 })
    await expect(read(har(rest[0]))).rejects.toThrow("no request to its page's origin")
  })

  test('counts an entry that has no URL as unreadable', async () => {
    expect(await read(har(null, {}, entry(PAGE)))).toMatchObject({ requests: 1, unreadable: 2 })
  })
})

test('--fields names the keys of any other JSON', async () => {
  const line = '{"level":30,"http":{"verb":"PUT","target":"/a%00","code":201},"qs":"b=1"}'
  const fields = 'url=http.target, method=http.verb, status=http.code, query=qs'
  expect((await read(line, fields)).found).toEqual(['PUT /a%00?b=1 201'])
  expect(run(['audit', '--json', '--fields', fields], line).json.rejectedThatSucceeded).toBe(1)
  await expect(read(line)).rejects.toThrow('--fields url=')
  await expect(read(line, 'status=a')).rejects.toThrow('names no url')
  await expect(read(line, 'link=a')).rejects.toThrow('cannot use "link=a"')
})

test('says first that most of a file was unreadable, or that its paths were decoded', async () => {
  expect(run(['audit'], `${combined('/ok')}\nwhat\never\n`).stdout).toMatch(
    /^Most of standard input could not be read: 2 lines/,
  )
  const decoded = '{"uri":"/a b","args":"c=%00","status":"200"}'
  expect(run(['audit'], decoded).stdout).toMatch(/^The results for standard input are unreliable/)
  expect((await read(decoded)).found).toEqual(['GET /a%20b?c=%00 200'])
})

test('reads a W3C log by its columns, so that a port is no status', async () => {
  const log =
    '#Fields: cs-method cs-uri-stem cs-uri-query s-port sc-status\nGET /a - 443 200\nPUT\t/b\tc=1\t443\t404'
  expect(await read(log)).toMatchObject({
    found: ['GET /a 200', 'PUT /b?c=1 404'],
    unreliable: true,
  })
})

// biome-ignore format: one row for each log
test.each([
  ['#fields: S-IP CS-Method CS-URI-Stem CS-URI-Query SC-Status\n::1 GET /café\u3000100%?#+ q=%E9 200', 'GET /caf%C3%A9%E3%80%80100%25%3F%23+?q=%E9 200', 'IIS'],
  ['{"iis":{"access":{}},"url":{"original":"/é%","query":"q=%00"}}', 'GET /%C3%A9%25?q=%00 -', 'IIS'],
  ['{"url":{"path":"/é%2F","query":"q=%00"},"http.response.status_code":200}', 'GET /%C3%A9%2F?q=%00 200', 'url.path field'],
])('encodes the decoded path again in %s', async (log, request, format) => {
  expect(await read(log)).toMatchObject({ found: [request], formats: [format], unreliable: true })
})

test("judges what the client sent, and not CloudFront's or IIS's spelling of it", () => {
  const codes = (column, row) =>
    run(
      ['audit', '--json'],
      `#Fields: ${column} cs-uri-stem cs-uri-query\n- ${row}`,
    ).json.groups.map(({ code }) => code)
  expect(codes('x-edge-location', '/caf%25E9 -')).toEqual(['invalid-utf8'])
  expect(codes('x-edge-location', '/a f=..%252Fa')).toEqual([])
  expect(codes('s-ip', '/café -')).toEqual([])
})

const list = Array.from({ length: 50_000 }, (_, n) => `/${(n * 7919).toString(36)}\r\n`).join('')

// biome-ignore format: one row for each file
test.each([
  ['a CSV table', 'url,status\n/a,401', 'several columns'],
  ['a table under a title', 'Export\n"Page URL";Hits;Day\r\n/a;7;Monday', 'several columns'],
  ['a table in German', 'Häufigste Seiten,Klicks\nhttps://example.com/a,5%', 'several columns'],
  ['a table in Japanese', 'ページ|回数\n/a|5', 'several columns'],
  ['a quoted table', '"url.original","@timestamp"\n"/a","Dec 1, 2026 @ 10:00"', 'several columns'],
  ['a quoted table with no head', '"/a","1"\n"/b","2"', 'several columns'],
  ['a table with the URL last', 'day\turl\nMonday\t/a', 'several columns'],
  ['gzip', gzipSync(list), 'gunzip'],
  ['UTF-16', Buffer.from(`\ufeff${combined('/a')}\r\n`, 'utf16le'), 'save it as UTF-8'],
  ['UTF-16 with no byte-order mark', Buffer.from('/a\r\n/b', 'utf16le'), 'save it as UTF-8'],
  ['a list in Latin-1', Buffer.from('https://example.com/café', 'latin1'), 'save it as UTF-8'],
  ['pino-pretty', '[10:00:00.000] INFO (1): done\n    req: {\n      "url": "/a"\n    }\n/app/x', 'pino-pretty'],
  ['pino-pretty on one line', '[10:00:00.000] \x1b[32mINFO\x1b[39m (1): done {"req":{"url":"/a"}}', 'pino-pretty'],
  ['indented records', '{\n  "url": "/a"\n}\n{\n  "url": "/b"\n}', 'jq -c'],
  ['IIS rows with no head', '2026-12-01 10:00:00 ::1 GET /a - 443 - ::1 sample - 404 0 0 1', '#Fields:'],
  ['CloudFront rows with no head', '2026-12-01\t10:00:00\tARN1\t1\t::1\tGET\th\t/a\t200', '#Fields:'],
])('%s is refused, with the cause and the way out', (_, input, message) => {
  expect(run(['audit'], input)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) })
})

test.each([
  '/a\n/w_2,300',
  'URL\n/w_2,300\n/a',
  'Pages,sorted\n/a\n/w_2,300',
  Buffer.from('Häufigste Seiten\n/a\n/b', 'latin1'),
  `\0\0\0\n{\n${combined('/a')}\n${combined('/b')}`,
])('%j has two requests', async (text) => expect((await read(text)).requests).toBe(2))

test('an options file in UTF-16 is refused, with the way out', () => {
  const options = file('a.json', Buffer.from('\ufeff{}', 'utf16le'))
  expect(run(['audit', '--config', options], '/a')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('do not save it as UTF-16'),
  })
})
