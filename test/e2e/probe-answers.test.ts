// What `percentguard probe` makes of odd servers, and what it sends them.
import { exec, execFileSync } from 'node:child_process'
import { randomBytes, randomInt, randomUUID } from 'node:crypto'
import http from 'node:http'
import https from 'node:https'
import { promisify } from 'node:util'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { file, runAsync } from '../support/cli.js'
import { expectRealLeaks, probe } from '../support/probe.js'
import { deny, fromMemory, ROOT, SECRET, serverOf } from '../support/site.js'

const PATH = '/admin/s.txt'
const EXPRESS = versionsOf('express').at(-1)
const shell = promisify(exec)

const expressSite = (options) =>
  serverOf(EXPRESS, (app) => app.use('/admin', deny).use(EXPRESS.framework.static(ROOT)), options)

/** A site that refuses `PATH` itself, and gives all else to `rest`. */
const siteWith = (rest) =>
  http.createServer((req, res) => (req.url === PATH ? deny(req, res) : rest(req, res)))

test('each curl line shows its leak, whatever the URL holds', async () => {
  const path = "/it's/$(id)/[1]"
  const server = http.createServer(({ url }, res) =>
    url === `${path}?a=$b`
      ? deny(url, res)
      : res.writeHead(/x[\da-f]{8}/.test(url) ? 404 : 200).end(url),
  )
  const site = await listen(server)
  const lines = (await probe(site, `${path}?a=$b`)).stdout.match(/curl .*/g)
  const sent = await Promise.all(lines.map(async (line) => (await shell(line)).stdout))
  const { leaks } = (await probe(site, `${path}?a=$b`, '--json')).json
  expect(leaks.map(({ target }) => target)).toEqual(expect.arrayContaining(sent))
  expect(new Set(sent).size).toBe(lines.length)
  expect(sent).toContain(`http://127.0.0.1:${site.port}${path}?a=$b`)
})

describe('a site that answers 200 to everything', () => {
  const page = ({ url }) =>
    `<script nonce="${randomBytes(18).toString('base64')}"></script><p>${url} ${encodeURIComponent(url).toUpperCase()} at ${Date.now() >> 6} (${randomUUID()})</p>`

  test.each([
    ['the same page', () => 'the app'],
    ['a nonce, the time and the path', page],
    ['one of a few tips', () => `tip ${randomInt(4)}`],
    ['a very long page', (req) => req.url + ' word'.repeat(3e5)],
  ])('with %s has no leak', async (_, body) => {
    const site = await listen(siteWith((req, res) => res.end(body(req))))
    const { status, stdout } = await probe(site, PATH)
    expect([status, stdout]).toEqual([0, expect.stringContaining('pass --expect')])
  })

  const leaking = () => siteWith((req, res) => res.end(`${page(req)} ${fromMemory(req.url) ?? ''}`))

  test('still shows a leak inside that page', () => expectRealLeaks(leaking(), PATH))

  test('with --expect, only that text counts', async () => {
    const site = await listen(leaking())
    expect((await probe(site, PATH, '--expect', SECRET)).status).toBe(1)
    const stdout = expect.stringContaining('a page without the text of --expect')
    expect(await probe(site, PATH, '--expect', 'The Secret')).toMatchObject({ status: 0, stdout })
  })
})

test('a redirect to a login is a refusal, and its server sees no request', async () => {
  const seen = []
  const login = await listen(http.createServer((req, res) => res.end(String(seen.push(req.url)))))
  const elsewhere = `http://127.0.0.1:${login.port}`
  const redirecting = (to) =>
    listen(http.createServer((req, res) => res.writeHead(302, { location: to(req.url) }).end()))
  const site = await redirecting((url) => elsewhere + (url === PATH ? '/login' : PATH))
  expect((await probe(site, PATH)).status).toBe(0)
  expect(await probe(await redirecting(() => elsewhere + PATH), PATH)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`on ${elsewhere}. Probe it there`),
  })
  expect(seen).toEqual([])
})

test('it points out a spelling that redirects where other names do not', async () => {
  const server = siteWith(({ url }, res) =>
    res.writeHead(url === '/ADMIN/s.txt' ? 302 : 404, { location: '/download?sig=hunter2' }).end(),
  )
  const { stdout } = await probe(await listen(server), PATH)
  expect(stdout).toMatch(/does not lead to the content:\n {2}curl .*\/ADMIN\/s\.txt'\n$/)
})

test('it follows a redirect to another spelling, which may leak', async () => {
  const server = siteWith(({ url }, res) => {
    if (url === '/admin%2Fs.txt') res.writeHead(301, { location: '/admin%2Fs.txt/?' })
    else if (url !== '/admin%2Fs.txt/') res.writeHead(404)
    res.end()
  })
  const { json } = await probe(await listen(server), PATH, '--json')
  expect(json.leaks[0]).toEqual({ target: '/admin%2Fs.txt', status: 200 })
})

test('it sends GET only, 500 requests at most, four at a time, and prints no header', async () => {
  const seen = []
  let [open, most] = [0, 0]
  const path = '/a/b/c/d/e/f/g/h'
  const server = http.createServer(({ url, method, headers }, res) => {
    seen.push(`${method} ${headers.cookie}`)
    most = Math.max(most, ++open)
    setTimeout(() => {
      open--
      res.writeHead(url === path ? 403 : /x[\da-f]{8}/.test(url) ? 404 : 200).end(headers.cookie)
    }, 2)
  })
  const flags = ['--header', 'Cookie: id=hunter2', '-H', 'cookie:b=1']
  const { stdout, stderr } = await probe(await listen(server), path, ...flags)
  expect(new Set(seen)).toEqual(new Set(['GET id=hunter2; b=1']))
  expect([seen.length <= 500, most]).toEqual([true, 4])
  expect(stdout).toContain("--header 'cookie: ...'")
  expect(stdout + stderr).not.toContain('hunter2')
})

describe('it cannot tell', () => {
  function endless(res, chunk, everyMs) {
    const timer = setInterval(() => res.write(chunk), everyMs)
    res.writeHead(401).on('close', () => clearInterval(timer))
  }
  const after = (count, later) => {
    let requests = 0
    return (req, res) => (++requests > count ? later(res) : deny(req, res))
  }

  test.each([
    ['not protected: it answers 200', (_, res) => res.end()],
    ['answers 500', (_, res) => res.writeHead(500).end()],
    ['did not end within 1 s', () => {}],
    ['did not end within 1 s', (_, res) => endless(res, '.', 50)],
    ['did not end within 1 s', after(9, () => {})],
    ['did not end within 1 MiB', (_, res) => endless(res, Buffer.alloc(4e5), 1)],
    ['without end', (_, res) => res.writeHead(302, { location: PATH }).end()],
    ['no whole HTTP answer', (_, res) => res.socket.end('\x1b[2J')],
    ['changed from 401 to 502', after(9, (res) => res.writeHead(502).end())],
    ['429', after(9, (res) => res.writeHead(429).end())],
  ])('case %#: %s', async (message, handler) => {
    const flags = message.endsWith('1 s') ? ['--timeout', '1'] : []
    const result = await probe(await listen(http.createServer(handler)), PATH, ...flags)
    expect(result).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
    expect(result.stderr).toMatch(/^percentguard: cannot tell, because [ -~]+\.\n$/)
  })

  test('if the server is down', async () => {
    const site = await listen(http.createServer())
    site.server.close()
    const stderr = expect.stringContaining('cannot be reached (ECONNREFUSED)')
    expect(await probe(site, PATH)).toMatchObject({ status: 2, stderr })
  })

  test('if the certificate is not trusted, and can once it is', async () => {
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
    const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' })
    const [app] = (await expressSite()).listeners('request')
    const { port } = await listen(https.createServer({ key: pem, cert: pem }, app))
    const args = ['probe', `https://127.0.0.1:${port}${PATH}`]
    const stderr = expect.stringContaining('is not trusted')
    expect(await runAsync(args)).toMatchObject({ status: 2, stderr })
    expect((await runAsync(args, { NODE_EXTRA_CA_CERTS: file('ca.pem', pem) })).status).toBe(1)
  })
})

test('a 429 stops it, and the leaks so far are reported', async () => {
  let requests = 0
  const server = siteWith(({ url }, res) =>
    res.writeHead(++requests > 20 ? 429 : fromMemory(url) ? 200 : 404).end(),
  )
  const { status, stdout } = await probe(await listen(server), PATH)
  expect([status, stdout]).toEqual([
    1,
    expect.stringContaining('stopped early, because the server'),
  ])
  expect(requests).toBeLessThan(20 + 2 * 4)
})
