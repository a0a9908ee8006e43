// What `percentguard probe` makes of odd servers, and what it sends them.
import { exec, execFileSync } from 'node:child_process'
import { createHash, randomBytes, randomInt, randomUUID } from 'node:crypto'
import http from 'node:http'
import https from 'node:https'
import { promisify } from 'node:util'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { file, runAsync } from '../support/cli.js'
import { expectRealLeaks, probe } from '../support/probe.js'
import { deny, fromMemory, ROOT, SECRET, serveFromMemory, serverOf } from '../support/site.js'

const PATH = '/admin/s.txt'
const EXPRESS = versionsOf('express').at(-1)
const shell = promisify(exec)

const expressSite = (options) =>
  serverOf(EXPRESS, (app) => app.use('/admin', deny).use(EXPRESS.framework.static(ROOT)), options)

/** A site that refuses `PATH` itself, and gives all else to `rest`. */
const siteWith = (rest) =>
  http.createServer((req, res) => (req.url === PATH ? deny(req, res) : rest(req, res)))

/** The same with a check on the prefix, which other spellings skip. */
const behindCheck = (rest, refuse = deny, prefix = '/admin/') =>
  http.createServer((req, res) => (req.url.startsWith(prefix) ? refuse : rest)(req, res))

const notFound = (_req, res) => res.writeHead(404).end()
const redirect = (res, location) => res.writeHead(302, { location }).end()
const hasMark = (url) => /[a-z]{9}/i.test(url)
const resultOf = async (server, path, ...flags) => {
  const { status, json } = await probe(await listen(server), path, '--json', ...flags)
  return { status, ...json }
}

const CLEAR = { status: 0, verdict: 'refused', leaks: [], doubts: [] }
const LEAKS = { status: 1, verdict: 'leaks' }
/** Exit code 2 and no leak, with a doubt that has these words, and is about this spelling. */
const unknown = (words, target) => ({
  status: 2,
  verdict: 'unknown',
  leaks: [],
  doubts: expect.arrayContaining([
    {
      reason: expect.stringContaining(words),
      targets: target ? expect.arrayContaining([target]) : [],
    },
  ]),
})

test('each curl line shows its leak, whatever the URL holds', async () => {
  const path = "/it's/$(id)/[1]"
  const server = http.createServer(({ url }, res) =>
    url === `${path}?a=$b` ? deny(url, res) : res.writeHead(hasMark(url) ? 404 : 200).end(url),
  )
  const site = await listen(server)
  const lines = (await probe(site, `${path}?a=$b`)).stdout.match(/curl .*/g)
  const sent = await Promise.all(lines.map(async (line) => (await shell(line)).stdout))
  const { leaks } = (await probe(site, `${path}?a=$b`, '--json')).json
  expect(leaks.map(({ target }) => target)).toEqual(expect.arrayContaining(sent))
  expect(new Set(sent).size).toBe(lines.length)
  expect(sent).toContain(`${path}?a=$b&x=.css`)
  expect(sent).toContain(`http://127.0.0.1:${site.port}${path}?a=$b`)
})

describe('a site that answers 200 to everything', () => {
  const page = ({ url }) =>
    `<script nonce="${randomBytes(18).toString('base64')}"></script><p>${url} ${encodeURIComponent(url).toUpperCase()} at ${Date.now() >> 6} (${randomUUID()})</p>`

  test.each([
    ['the same page', () => 'the app'],
    ['a nonce, the time and the path', page],
    ['one of a few tips', () => `tip ${randomInt(4)}`],
    ['one of two tips', () => ['rain', 'sun'][randomInt(2)]],
    ['the time that it took', () => `rendered in ${randomInt(9) ? 2 : randomInt(3, 9)} ms`],
    ['the path as a title', ({ url }) => url.replace(/\b\w/g, (first) => first.toUpperCase())],
    ['a very long page', (req) => req.url + ' word'.repeat(3e5)],
  ])('with %s has no leak', async (_, body) => {
    expect(
      await resultOf(
        siteWith((req, res) => res.end(body(req))),
        PATH,
      ),
    ).toMatchObject(CLEAR)
  })

  test.each([
    ['in base64', (url) => btoa(url)],
    ['as a hash', (url) => createHash('sha256').update(url).digest('hex')],
    ['backwards', (url) => [...url].reverse().join('')],
    ['by its length', (url) => url.length],
    ['by one letter', (url) => url.split('/').at(-1)[0]],
  ])('that shows the path %s is a doubt, which --expect settles', async (_, form) => {
    const site = () => siteWith(({ url }, res) => res.end(`No page ${form(url)} here`))
    expect(await resultOf(site(), PATH)).toMatchObject(unknown('Pass --expect', '//admin/s.txt'))
    expect(await resultOf(site(), PATH, '--expect', SECRET)).toMatchObject(CLEAR)
  })

  test('below one folder only has no leak', async () => {
    const app = (req, res) =>
      req.url.startsWith('/app/') ? res.end('the app') : notFound(req, res)
    expect(await resultOf(behindCheck(app, deny, '/app/admin/'), `/app${PATH}`)).toMatchObject(
      CLEAR,
    )
  })

  const leaking = () => siteWith((req, res) => res.end(`${page(req)} ${fromMemory(req.url) ?? ''}`))

  test('still shows a leak inside that page', () => expectRealLeaks(leaking(), PATH))

  test('with --expect, only that text counts, and one that never showed is noted', async () => {
    expect(await resultOf(leaking(), PATH, '--expect', SECRET)).toMatchObject(LEAKS)
    const note = expect.stringContaining('nothing confirms it')
    expect(await resultOf(leaking(), PATH, '--expect', 'The Secret')).toMatchObject({
      ...CLEAR,
      notes: expect.arrayContaining([note]),
    })
    expect((await probe(await listen(leaking()), PATH, '--expect', 'Typo')).stdout).toEqual(note)
  })

  test('a text that every page has is no leak', async () => {
    expect(await resultOf(leaking(), PATH, '--expect', 'nonce')).toMatchObject(
      unknown('Choose another text', '//admin/s.txt'),
    )
  })
})

test('a mistyped --expect does not hide a file that leaks', async () => {
  expect(await resultOf(await expressSite(), PATH, '--expect', 'Typo')).toMatchObject(
    unknown('without the text', '/admin%2Fs.txt'),
  )
})

test.each([[[]], [['--expect', SECRET]]])(
  'a page that shows only once is a doubt, with %j',
  async (flags) => {
    let times = 0
    const once = (req, res) =>
      req.url === '//admin/s.txt' && !times++ ? res.end(SECRET) : notFound(req, res)
    expect(await resultOf(siteWith(once), PATH, ...flags)).toMatchObject(
      unknown('1 spelling got', '//admin/s.txt'),
    )
  },
)

test.each([
  ['a 404', '/admin/', notFound],
  ['a single-page app', '/admin/', (_req, res) => res.send('the app')],
  ['a check on the whole site', /^\/[^A-Z]*$/, notFound],
])('a route that answers for any id, beside %s, is a doubt', async (_, checked, rest) => {
  const site = () =>
    serverOf(EXPRESS, (app) =>
      app
        .use((req, res, next) => (req.url.search(checked) === 0 ? deny(req, res) : next()))
        .get('/admin/users/:id', (req, res) => res.json({ id: req.params.id, salary: 1 }))
        .use(rest),
    )
  const path = '/admin/users/7'
  expect(await resultOf(await site(), path)).toMatchObject(
    unknown('any last name', '/ADMIN/users/7'),
  )
  expect(await resultOf(await site(), path, '--expect', 'salary')).toMatchObject(LEAKS)
})

describe('a URL that answers 404', () => {
  test('may be mistyped', async () => {
    expect(await resultOf(await expressSite(), '/amdin/s.txt')).toMatchObject(unknown('mistyped'))
  })

  test('can still leak', () => expectRealLeaks(behindCheck(serveFromMemory, notFound), PATH))

  test('is protected if other names get another page', async () => {
    const server = behindCheck((_req, res) => res.end('the app'), notFound, PATH)
    expect(await resultOf(server, PATH)).toMatchObject(CLEAR)
  })
})

test('a login page that answers 200 gets a verdict by the text', async () => {
  const login = (_req, res) => res.end('Please log in')
  const verdict = (rest) => resultOf(behindCheck(rest, login), PATH, '--expect', SECRET)
  expect(await verdict(serveFromMemory)).toMatchObject(LEAKS)
  expect(await verdict(notFound)).toMatchObject(CLEAR)
  expect(
    await resultOf(http.createServer(serveFromMemory), PATH, '--expect', SECRET),
  ).toMatchObject(unknown('not protected'))
})

test('a notice behind a skipped check is a leak, with a note on what was seen', async () => {
  const notice = (req, res) =>
    req.url === '/ADMIN/s.txt' ? res.end('Your session has ended') : notFound(req, res)
  const note = expect.stringMatching(/made-up name does not get.*--expect/)
  expect(await resultOf(siteWith(notice), PATH)).toMatchObject({ ...LEAKS, notes: [note] })
  expect((await probe(await listen(siteWith(notice)), PATH)).stdout).toEqual(note)
  expect(await resultOf(siteWith(notice), PATH, '--expect', SECRET)).toMatchObject(
    unknown('some other page', '/ADMIN/s.txt'),
  )
})

const ERROR_NODE = { type: 'error', error: { message: 'Log in' }, status: 401 }
const DATA_NODE = { type: 'data', data: [SECRET] }

test.each([
  ["React Router's redirect", '.data', 202, ['SingleFetchRedirect', '/login'], CLEAR],
  ["SvelteKit's redirect", '/__data.json', 200, { type: 'redirect', location: '/login' }, CLEAR],
  ["SvelteKit's error", '/__data.json', 200, { type: 'data', nodes: [null, ERROR_NODE] }, CLEAR],
  [
    'data after an error',
    '/__data.json',
    200,
    { type: 'data', nodes: [ERROR_NODE, DATA_NODE] },
    LEAKS,
  ],
])("it reads %s in a page's data", async (_, suffix, status, body, result) => {
  const data = (req, res) =>
    req.url === PATH + suffix ? res.writeHead(status).end(JSON.stringify(body)) : notFound(req, res)
  expect(await resultOf(siteWith(data), PATH)).toMatchObject(result)
})

describe("a rate limiter with the login's own status", () => {
  const forbid = (body) => (_req, res) => res.writeHead(403).end(body())
  const login = forbid(() => 'Forbidden: please log in')
  const to = (location) => (_req, res) => redirect(res, location)

  test.each([
    ['other words', 12, login, forbid(() => `Slow down. Request ${randomUUID()}`)],
    ['other words at once', 1, login, forbid(() => 'Slow down')],
    ['fewer words', 5, login, forbid(() => 'Forbidden')],
    ['no body', 40, login, forbid(() => '')],
    ['another redirect', 5, to('/login'), to('/blocked')],
  ])('is noticed by %s', async (_, limit, refuse, block) => {
    let requests = 0
    const server = http.createServer((req, res) =>
      (++requests > limit ? block : req.url === PATH ? refuse : notFound)(req, res),
    )
    expect(await resultOf(server, PATH)).toMatchObject(unknown('to another page with that status'))
  })

  test('is not seen in a refusal that has a nonce, the time and a tip', async () => {
    let times = 0
    const page = () =>
      `${randomBytes(18).toString('base64')} ${randomUUID()} ${new Date().toISOString()} ${['rain', 'sun', 'snow'][times++ % 3]}`
    expect(await resultOf(behindCheck(notFound, forbid(page)), PATH)).toMatchObject(CLEAR)
  })
})

describe('a redirect', () => {
  /** Another origin, and the requests that it got. */
  async function otherSite() {
    const seen = []
    const { port } = await listen(
      http.createServer((req, res) => res.end(String(seen.push(req.url)))),
    )
    return { seen, origin: `http://127.0.0.1:${port}` }
  }

  test('to a login is a refusal, and its server sees no request', async () => {
    const { seen, origin } = await otherSite()
    const toLogin = ({ url }, res) =>
      redirect(res, `${origin}/login?next=${encodeURIComponent(url)}`)
    expect(await resultOf(behindCheck(notFound, toLogin), PATH)).toMatchObject(CLEAR)
    const moved = http.createServer((_req, res) => redirect(res, origin + PATH))
    expect(await resultOf(moved, PATH)).toMatchObject(unknown(`on ${origin}. Probe it there`))
    expect(seen).toEqual([])
  })

  test('of every unknown path to one page is a refusal', async () => {
    const { origin } = await otherSite()
    expect(
      await resultOf(
        behindCheck((_req, res) => redirect(res, origin)),
        PATH,
      ),
    ).toMatchObject(CLEAR)
  })

  test.each([
    ['the file', (url) => url === '/ADMIN/s.txt'],
    ['any name', (url) => url.startsWith('/ADMIN/')],
    ['any path', () => true],
  ])(
    'to a signed link for %s is a doubt, also where the login is a redirect',
    async (_, isSigned) => {
      const { seen, origin } = await otherSite()
      const sign = (req, res) =>
        isSigned(req.url)
          ? redirect(res, `${origin}/get?file=${req.url}&sig=hunter2`)
          : notFound(req, res)
      const server = behindCheck(sign, (_req, res) => redirect(res, '/login'))
      const { status, json, stdout, stderr } = await probe(await listen(server), PATH, '--json')
      expect({ status, ...json }).toMatchObject(unknown('signed link', '/ADMIN/s.txt'))
      expect(stdout + stderr).not.toContain('hunter2')
      expect(seen).toEqual([])
    },
  )

  test('to a signed link on the site is followed', async () => {
    const site = (status) =>
      siteWith((req, res) => {
        if (req.url === '/ADMIN/s.txt') redirect(res, '/get?sig=1')
        else if (req.url === '/get?sig=1') res.writeHead(status).end(status === 200 ? SECRET : '')
        else notFound(req, res)
      })
    expect(await resultOf(site(200), PATH, '--expect', SECRET)).toMatchObject(LEAKS)
    expect(await resultOf(site(200), PATH)).toMatchObject(unknown('Pass --expect', '/ADMIN/s.txt'))
    expect(await resultOf(site(403), PATH)).toMatchObject(unknown('signed link', '/ADMIN/s.txt'))
  })

  const toLogin = (_req, res) => redirect(res, '/login')
  const home = ({ url }, res) =>
    /^\/(?:login|$)/.test(url) ? res.end(`The page ${url.slice(0, 6)}`) : redirect(res, '/')

  test.each([
    ['401', deny, PATH],
    ['a redirect', toLogin, PATH],
    ['a redirect, on a deep path', toLogin, '/admin/a/b/c/d/7'],
  ])(
    'of unknown paths to / is a refusal, beside a login that answers %s',
    async (_, refuse, path) => {
      const site = (req, res) =>
        req.url.startsWith('/login/') ? redirect(res, '/') : home(req, res)
      expect(await resultOf(behindCheck(site, refuse), path)).toMatchObject(CLEAR)
    },
  )

  test('of unknown paths to / hides no leak', async () => {
    const files = (req, res) => (fromMemory(req.url) ? serveFromMemory : home)(req, res)
    await expectRealLeaks(behindCheck(files, toLogin), PATH)
  })

  test.each([
    ['a fixed path', toLogin],
    ['the page in its path', ({ url }, res) => redirect(res, `/login/${btoa(url)}`)],
  ])('to a login with %s does not clear a route for any id', async (_, refuse) => {
    const api = (req, res) => (/^\/admin\/users\//i.test(req.url) ? res.end('pay') : home(req, res))
    expect(await resultOf(behindCheck(api, refuse), '/admin/users/7')).toMatchObject(
      unknown('any last name', '/ADMIN/users/7'),
    )
  })

  test('to a login that keeps the query is a refusal', async () => {
    const server = http.createServer(({ url }, res) =>
      /^\/login(?:\?|$)/.test(url)
        ? res.end('Log in')
        : redirect(res, `/login${/\?.*|$/.exec(url)}`),
    )
    expect(await resultOf(server, PATH)).toMatchObject(CLEAR)
  })

  test('that merges slashes is a refusal', async () => {
    const merge = (req, res) =>
      /^\/.*\/\/|^\/\//.test(req.url)
        ? redirect(res, req.url.replace(/\/+/g, '/'))
        : notFound(req, res)
    expect(await resultOf(behindCheck(merge), PATH)).toMatchObject(CLEAR)
  })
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

test('it sends GET only, 800 requests at most, four at a time, and prints no header', async () => {
  const seen = []
  let [open, most] = [0, 0]
  const path = '/a/b/c/d/e/f/g/h'
  const server = http.createServer(({ url, method, headers }, res) => {
    seen.push(`${method} ${headers.cookie}`)
    most = Math.max(most, ++open)
    setTimeout(() => {
      open--
      res.writeHead(url === path ? 403 : hasMark(url) ? 404 : 200).end(headers.cookie)
    }, 2)
  })
  const flags = ['--header', 'Cookie: id=hunter2', '-H', 'cookie:b=1']
  const { stdout, stderr } = await probe(await listen(server), path, ...flags)
  expect(new Set(seen)).toEqual(new Set(['GET id=hunter2; b=1']))
  expect([seen.length <= 800, most]).toEqual([true, 4])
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
    ['changed from 401 to 403', after(9, (res) => res.writeHead(403).end())],
    ['429', after(9, (res) => res.writeHead(429).end())],
  ])('case %#: %s', async (message, handler) => {
    const flags = message.endsWith('1 s') ? ['--timeout', '1'] : []
    const result = await probe(await listen(http.createServer(handler)), PATH, ...flags)
    expect(result).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
    expect(result.stderr).toMatch(/^percentguard: cannot tell, because [ -~\n]+\.\n/)
    expect(result.stderr).not.toContain('\x1b')
  })

  test.each([
    ['a server error', (res) => res.writeHead(500).end(), { 500: 1 }],
    ['no whole answer', (res) => res.destroy(), {}],
  ])('if one spelling gets %s', async (words, fail, serverErrors) => {
    const server = siteWith((req, res) =>
      req.url === '//admin/s.txt' ? fail(res) : notFound(req, res),
    )
    const result = await resultOf(server, PATH)
    expect(result).toMatchObject(unknown(words, '//admin/s.txt'))
    expect(result.serverErrors).toEqual(serverErrors)
  })

  test('if the requests run out before each single change is tried', async () => {
    const path = '/a'.repeat(16)
    let requests = 0
    const server = http.createServer((req, res) => {
      requests++
      return req.url === path ? deny(req, res) : res.end('the app')
    })
    expect(await resultOf(server, path)).toMatchObject(unknown('were not enough'))
    expect(requests).toBe(800)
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

test('a long Retry-After stops it, and the leaks so far are reported', async () => {
  let requests = 0
  const server = siteWith((req, res) =>
    ++requests > 60 ? res.writeHead(429, { 'retry-after': 900 }).end() : serveFromMemory(req, res),
  )
  const { status, stdout } = await probe(await listen(server), PATH)
  expect([status, stdout]).toEqual([
    1,
    expect.stringContaining('There may be more, because the server answers 429'),
  ])
  expect(requests).toBeLessThanOrEqual(60 + 4)
})
