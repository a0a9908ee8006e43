import { spawn } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import { explain, Settings } from '@percentguard/explain'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { downloadOf } from '../../examples/demo/download.js'
import { listen } from '../support/apps.js'
import { useBrowser } from '../support/browser.js'
import { sendHttp1 } from '../support/client.js'

const FRAMEWORKS = ['Express', 'Koa', 'Fastify']
const LEAK = [
  '200 The secret leaked Only for administrators.',
  '400 Stopped by the guard disguised-path',
]
const PASSED = 'Passed. The guard let the URL through unchanged.'
const REFUSED = 'The guard refused the request.'
const STOPPED = 'The guard stopped a leak.'
const BY_LOGIN = 'The app’s login stopped the request. The guard had let it through.'
const ONE_MISTAKE = ' The URL has 1 likely mistake. See below.'
const HOME = /^302 Redirect refused Location: \/ Then 200 /

const openPage = useBrowser()

let child, origin
let printed = ''
beforeAll(async () => {
  child = spawn(process.execPath, ['examples/demo/server.js'], {
    env: { ...process.env, PORT: '0' },
  })
  child.stdout.on('data', (chunk) => {
    printed += chunk
  })
  origin = /http:\S+/.exec(await once(child.stdout, 'data'))[0]
})
afterAll(() => child.kill())

async function openDemo(typed?: string) {
  const page = await openPage()
  await page.goto(origin)
  if (typed !== undefined) await page.fill('#url', typed)
  const texts = async (selector) =>
    (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim())
  const poll = (selector) => expect.poll(() => texts(selector), { timeout: 15_000 })
  const row = (framework) => poll(`#answers tr:has(th:text-is("${framework}")) td`)
  return { page, texts, poll, row }
}

const both = (answer) => [answer, answer]

test('says what percentguard is, and shows the leak in red and the protection in green', async () => {
  const { page, texts, row } = await openDemo()
  expect(await page.textContent('header')).toContain('percentguard is middleware')
  for (const framework of ['Express', 'Koa']) await row(framework).toEqual(LEAK)
  expect(await texts('#layers code')).toEqual(['admin%2Fsecret.txt', 'admin/secret.txt'])

  const hueOf = (words) =>
    page
      .getByText(words)
      .first()
      .evaluate((node) => {
        const [red, green] = getComputedStyle(node).color.match(/\d+/g).map(Number)
        return red > 2 * green ? 'red' : green > 2 * red ? 'green' : 'neither'
      })
  expect(await hueOf('The secret leaked')).toBe('red')
  expect(await hueOf('400 Stopped by the guard')).toBe('green')
  await page.getByRole('button', { name: 'Encoded twice' }).click()
  expect(await hueOf('400 Stopped by the guard')).toBe('green')
})

test('the first example says why the app leaked, what the guard did, and offers no way to allow it', async () => {
  const { page, texts, poll } = await openDemo()
  await poll('#verdict').toEqual([STOPPED])
  expect(await texts('#story p')).toEqual([
    expect.stringMatching(/^Express and Koa: .*login check .*\/admin%2Fsecret\.txt.* file server/),
    expect.stringMatching(/^The guard answered 400, and the app did not run\. The path /),
  ])
  expect(await page.innerText('#results')).not.toMatch(/allow:|To allow it|allowEncodedSlashes/)
  expect(await texts('#advice p')).toEqual([expect.stringContaining('is bypassed')])
  await page.click('#advice a')
  expect(await page.innerText('body')).toMatch(/^# Paths/)
})

test('the example for letter case leaks where the router ignores case, and the guard stops it', async () => {
  const { page, texts, row } = await openDemo()
  await page.getByRole('button', { name: 'Capital letters' }).click()
  for (const framework of ['Express', 'Koa'])
    await row(framework).toEqual([LEAK[0], '400 Stopped by the guard letter-case'])
  expect(await texts('#verdict p')).toEqual([`Express and Koa: ${STOPPED}`, `Fastify: ${BY_LOGIN}`])
})

test.each([
  ['/admin%2Fsecret.txt', 'decoded it'],
  ['//admin/secret.txt', 'read the doubled slash as one'],
  ['GET /x/../admin/secret.txt HTTP/1.1', 'resolved its dots'],
  ['//%61dmin/secret.txt', 'decoded it and read the doubled slash as one'],
  ['/ADMIN/users', 'ignored its letter case'],
])('says how %s leaked', async (typed, how) => {
  const { poll } = await openDemo(typed)
  await poll('#story').toEqual([expect.stringContaining(`router ${how}, and so found`)])
})

test.each([
  ['/ADMIN/secret.txt', `Koa and Fastify: ${BY_LOGIN}`],
  ['/admin/users?q=5%', BY_LOGIN],
  ['/login?next=/admin/users', BY_LOGIN],
  ['DELETE /items/tea', 'The app answered with an error.'],
])('%s, which the app did not serve, is not headed "Passed"', async (typed, verdict) => {
  const { page, poll } = await openDemo(typed)
  await poll('#verdict').toEqual([expect.stringContaining(verdict)])
  expect(await page.locator('#verdict .protected', { hasText: 'The app' }).count()).toBe(0)
  expect(await page.innerText('#verdict')).not.toMatch(/(?:^|Koa.*)Passed/)
})

test('each curl line that it prints gives what it says', async () => {
  await expect.poll(() => printed).toContain('/ADMIN/users')
  const statuses = {}
  for (const [, port, target, result] of printed.matchAll(/:(\d+)(\/.*)' +# (\w+)/g)) {
    statuses[target] = (await sendHttp1(port, target)).status
    expect(statuses[target], target).toBe(result === 'passes' ? 200 : Number(result))
  }
  expect(statuses).toMatchObject({
    '/admin%2Fsecret.txt': 400,
    '/packages/@acme%2Fwidgets': 200,
    '/ADMIN/users': 400,
  })
})

test.each([
  ['docs/intro#setup', PASSED],
  ['/docs/intro#setup', PASSED],
  ['search?q=hello world', `${PASSED} The URL has 1 likely mistake. See below.`],
  ['/search?q=hello world', `${PASSED} The URL has 1 likely mistake. See below.`],
  ['/s?a=a%2520b&to=a+b@c.de&amp;c=1', `${PASSED} The URL has 3 likely mistakes. See below.`],
  ['GET /wiki/España HTTP/1.1', /^The guard would reject the request \(illegal-character\)\. /],
  ['http://example.com:8o/a', /^This is no valid URL, so the guard has no verdict\./],
  ['postgres://user:p%40ss@localhost:5432/db', /^This is a valid URL, .* has no verdict\.$/],
  ['https://exa mple.com/a', /^(?:This is no valid URL|The demo cannot tell)/],
])('%s has one result', async (typed, verdict) => {
  const { page, poll } = await openDemo(typed)
  await poll('#verdict').toEqual([verdict.test ? expect.stringMatching(verdict) : verdict])
  expect(await page.locator('#verdict .protected').count()).toBe(verdict === PASSED ? 1 : 0)
  expect(await page.innerText('#results')).not.toMatch(/begin (?:it )?with "\/"/i)
})

test('the verdict, where no app was asked, is not that the request passes', async () => {
  const { poll } = await openDemo('CONNECT /items/x HTTP/1.1')
  await poll('#verdict').toEqual(['The demo cannot tell what the guard would do.'])
})

test('sends the method that it explains', async () => {
  const { texts, poll } = await openDemo('POST /packages/@acme%2Fwidgets')
  await poll('#verdict').toEqual([REFUSED])
  expect(await texts('#result h2')).toEqual(['What happened to a POST of this URL'])
  expect(await texts('#advice p')).toEqual([expect.stringContaining('below /packages/')])
})

test('keeps the brackets of a tag', async () => {
  const { texts } = await openDemo('<b>bold</b>')
  expect(await texts('#parts code')).toContain('/<b>bold</b>')
})

test.each([
  ['/items/100%25?q=a%2Fb', PASSED, /^With the guard The app answered 200\.$/],
  ['/packages/@acme%2Fwidgets', PASSED, /a route of the app takes it.* 200\.$/],
  ['/admin/secret.txt', BY_LOGIN, /login check answered 401, and sent no secret\.$/],
  ['/login', PASSED, /The app redirected to \/\. /],
  ['/login?next=%23loop', PASSED, /does not follow this redirect\.$/],
  ['/projects/acme%2Fwidgets', REFUSED, /answered 400.*encoded slash/],
  ['/items/caf%E9', `${REFUSED}${ONE_MISTAKE}`, /answered 400.*UTF-8/],
  ['/items/tea?q=70%', `The guard repaired the URL, and let it through.${ONE_MISTAKE}`, /%25/],
  ['/items/my%2Dorg', REFUSED, /answered 400.*needless escape/],
  ['/h%65llo.txt', REFUSED, /answered 400/],
  ['/%61dmin/secret.txt', STOPPED, /^Without the guard The secret was .*did not run\./],
  [
    '/admin%2Fsecret.txt?q=5%',
    `${STOPPED}${ONE_MISTAKE}`,
    /answered 400, and the app did not run\./,
  ],
  ['/login?next=/admin%252Fsecret.txt', STOPPED, /app redirected.* then asked.* 400.*not run\./],
])('the verdict on %s is what the guarded apps did', async (target, verdict, story) => {
  const { texts, poll } = await openDemo(target)
  await poll('#verdict').toEqual([verdict])
  expect(await texts('#story')).toEqual([expect.stringMatching(story)])
})

test('judges the whole of a long URL, and keeps the page short', async () => {
  const { page, poll, row } = await openDemo('')
  await page.keyboard.insertText(`/items/x?s=${'a'.repeat(1200)}&f=%252e%252e%252fetc`)
  await poll('#verdict').toEqual([`${REFUSED}${ONE_MISTAKE}`])
  await row('Koa').toEqual([
    `200 Values echoed, no file sent name x query s ${'a'.repeat(1200)} query f %2e%2e%2fetc`,
    expect.stringMatching(/^400 Stopped by the guard/),
  ])
  await page.fill('#url', `/${'a'.repeat(20_000)}`)
  await poll('#verdict').toEqual(['Node refused the request, before the guard could see it.'])
  await row('Koa').toEqual(both('431 Too long for Node'))
  await page.fill('#url', `/items/x?s=${'a'.repeat(200_000)}`)
  await poll('#verdict, #status').toEqual([
    'The guard would reject the request (too-long).',
    expect.stringMatching(/^No app was asked/),
  ])
  expect((await page.locator('#results').boundingBox()).height).toBeLessThan(1500)
  await page.fill('#url', '/ab'.repeat(1500))
  await poll('#verdict').toEqual([expect.stringContaining(PASSED)])
  expect(await page.locator('#results code').count()).toBeLessThan(600)
})

test.each([
  'https://example.com/api/users/:id',
  'https://example.com/page?a=1?b=2',
  'https://example.com/#/login?returnUrl=%252Fdashboard',
  'https://example.com/p/caf%E9?q=a%2520b&to=ann+news@example.com',
  'https://example.com/p/%CF%F0%E8%E2%E5%F2#top',
  'https://example.com/s?a=1&amp;b=2',
  'https://example.com/%PUBLIC_URL%/logo.png',
  'https://example.com/items/%252e%252e%252fetc',
  'https://example.com/admin%2Fs.txt',
  'https://example.com/img//a.png',
  `https://example.com/${'folder/'.repeat(70)}a%2Fb?q=${'a%2520'.repeat(90)}`,
])('gives all of the advice of explain for %s', async (url) => {
  const { page, poll } = await openDemo(url)
  await poll('#status').toEqual([''])
  const { wording, findings, mistakes, mended, overrides, cautions, parts, canonical } = explain(
    url,
    new Settings({}),
  )
  const { onlyReported, noCanonical, noMended, noOverride, attack } = wording
  const said = [
    ...[onlyReported, noCanonical, noMended, noOverride, attack],
    ...[parts, cautions].flatMap(Object.values),
    ...findings.flatMap(({ code, excerpt, message }) => [code, excerpt, message]),
    ...mistakes.flatMap(({ message, changes = [], readings = [] }) => [
      message,
      ...[...changes, ...readings].flatMap(Object.values),
    ]),
    ...overrides.map((override) => JSON.stringify(override)),
    mended,
    canonical,
  ]
  const text = await page.innerText('#results')
  expect(said.filter((piece) => piece && !text.includes(piece))).toEqual([])
})

test.each(['hello.txt', 'example.com/items/x'])('says how it has read %s', async (typed) => {
  const { page, texts } = await openDemo(typed)
  const { assumptions } = explain(typed, new Settings({}))
  expect(assumptions).not.toEqual([])
  expect(await texts('#assumptions p')).toEqual(assumptions)
  await page.fill('#url', '/hello.txt')
  expect(await texts('#assumptions p')).toEqual([])
})

test('names each mistake with its fix', async () => {
  const { texts } = await openDemo('/p/caf%E9?q=a%2520b&to=ann+news@example.com')
  expect(await texts('#mistakes .item')).toHaveLength(3)
  expect(await texts('#mistakes .item')).toEqual(
    expect.arrayContaining(
      [/→ .*%C3%A9/, /→ .*a%20b/, /→ .*%2B/].map((fix) => expect.stringMatching(fix)),
    ),
  )
  expect(await texts('#mistakes > code')).toEqual([
    '/p/caf%C3%A9?q=a%20b&to=ann%2Bnews@example.com',
  ])
})

test('a long mended URL is copied whole', async () => {
  const state = 'abcdefghij'.repeat(100)
  const { page } = await openDemo(`/items/x?state=${state}&q=a%2520b`)
  await page.locator('#mistakes > code').selectText()
  expect(await page.evaluate(() => String(getSelection()))).toBe(`/items/x?state=${state}&q=a%20b`)
})

test('a finding that is only reported names its parameter', async () => {
  const { page } = await openDemo('/items/x?note=a%2520b')
  const findings = await page.textContent('#findings')
  expect(findings).toContain('refuses nothing')
  expect(findings).toMatch(/report \S+ in the query "note" /)
})

test('reads pasted text as the command line does', async () => {
  const { page, texts, row } = await openDemo('/items/é?q=a+b%2521')
  expect(await texts('#layers code')).toEqual([
    'items',
    '%C3%A9',
    'é',
    'a+b%2521',
    'a b%21',
    'a b!',
  ])
  for (const pasted of [
    'localhost:3000/admin%2Fsecret.txt',
    '"https://example.com/admin%2Fsecret.txt"',
    'GET /admin%2Fsecret.txt HTTP/1.1',
  ]) {
    await page.fill('#url', pasted)
    expect(await texts('#layers code')).toEqual(['admin%2Fsecret.txt', 'admin/secret.txt'])
    await row('Koa').toEqual(LEAK)
  }
})

test.each([
  ['/caf%C3%A9?q=a+b&q=c', '200 Values echoed, no file sent path café query q a b c'],
  ['/?q=1', expect.stringMatching(/^200 .*query q 1$/)],
  ['/shop/100%25', expect.stringMatching(/^200 Values echoed, no file sent path shop[ /]100%$/)],
  ['/items/cb?code=abc123', '200 Values echoed, no file sent name cb query code abc123'],
  ['/items/x?q=a%E2%80%AEb%22%5C', '200 Values echoed, no file sent name x query q a\\u202eb"\\'],
])('shows the values that each framework decodes from %s', async (target, values) => {
  const { row } = await openDemo(target)
  for (const framework of FRAMEWORKS) await row(framework).toEqual(both(values))
})

test('says that a redirect was refused, and why', async () => {
  const { page, texts, row } = await openDemo('/login?next=https://example.org/')
  for (const framework of FRAMEWORKS)
    await row(framework).toEqual([
      '302 Sent to another site Location: https://example.org/',
      expect.stringMatching(HOME),
    ])
  expect(await page.textContent('#story')).toContain('refused (off-site)')
  await page.fill('#url', '/login?next=/home')
  await row('Koa').toEqual(
    both('302 Location: /home Then 200 Values echoed, no file sent path home'),
  )
  expect(await texts('#verdict')).toEqual([PASSED])
})

test.each(['/login', '/login?next='])('%s leads to the home page', async (target) => {
  const { row } = await openDemo(target)
  for (const framework of FRAMEWORKS)
    await row(framework).toEqual(both(expect.stringMatching(/^302 Location: \/ Then 200 /)))
})

test('a redirect to the host of the typed URL is sent as its path', async () => {
  const { page, texts, row } = await openDemo()
  await page.getByRole('button', { name: 'A redirect to this site' }).click()
  for (const framework of FRAMEWORKS)
    await row(framework).toEqual([
      '302 Location: https://example.com/items/tea',
      '302 Location: /items/tea Then 200 Values echoed, no file sent name tea',
    ])
  expect(await texts('#verdict')).toEqual([PASSED])
  await page.fill('#url', `/login?next=${origin}/home`)
  await row('Koa').toEqual([
    `302 Location: ${origin}/home`,
    expect.stringMatching(/^302 Location: \/home Then 200 /),
  ])
})

test('gives the name of a download as each app has sent it', async () => {
  const { page, texts, row } = await openDemo()
  await page.getByRole('button', { name: 'A download' }).click()
  await row('Koa').toEqual([
    expect.stringContaining('200 Download with an unsafe name résumé\\u202efdp.exe Content-'),
    expect.stringContaining('200 Download with a cleaned name résuméfdp.exe Content-'),
  ])
  expect(await texts('#verdict')).toEqual([
    `The guard cleaned the name of the download.${ONE_MISTAKE}`,
  ])
  await page.fill('#url', '/download/a.json')
  for (const framework of FRAMEWORKS)
    await row(framework).toEqual(both(expect.stringMatching(/^200 Download a\.json Content-/)))
  expect(await texts('#verdict')).toEqual([PASSED])
})

test.each([
  ['r%C3%A9sum%C3%A9.pdf', 'Fastify', 'Download résumé.pdf'],
  ['e%CC%81.pdf', 'Express', 'Download e\u0301.pdf'],
  ['caf%E9.pdf', 'Koa', 'Download with a garbled name caf%E9.pdf'],
  ['a%2520b.pdf', 'Fastify', 'Download with a garbled name a b.pdf'],
  ['caf%C3%83%C2%A9.pdf', 'Express', 'Download with a garbled name cafÃ©.pdf'],
  ['a%2Fb.txt', 'Express', 'Download with a cleaned name b.txt'],
  ['a%2Fb.txt', 'Fastify', 'Download with an unsafe name a/b.txt'],
])('labels the download %s of bare %s', async (name, framework, label) => {
  const { row } = await openDemo(`/download/${name}`)
  await row(framework).toEqual([
    expect.stringContaining(`200 ${label} Content-`),
    expect.anything(),
  ])
})

test.each(['express', 'koa', 'fastify'])(
  'reads the name of a download from bare %s as Chromium does',
  async (framework) => {
    const { createApp } = await import(`../../examples/${framework}.js`)
    const { port } = await listen(await createApp({ guarded: false }))
    const page = await openPage()
    for (const name of ['résumé.pdf', 'cafÃ©.pdf', 'a%20b.pdf', '100%.pdf', 'a;b c.txt']) {
      const target = `/download/${encodeURIComponent(name)}`
      const { headers } = await sendHttp1(port, target)
      await page.setContent(`<a href="http://127.0.0.1:${port}${target}">Save</a>`)
      const [saved] = await Promise.all([page.waitForEvent('download'), page.click('a')])
      expect(downloadOf(headers['content-disposition'], target).name).toBe(
        saved.suggestedFilename(),
      )
    }
  },
)

test.each([
  [500, '{"error":"Oops"}'],
  [400, '{"code":"null-byte"}'],
  [200, '{}'],
  [502, '<h1>Bad Gateway</h1>'],
])('says so when its server answers %i with %s', async (status, body) => {
  const { page, poll, row } = await openDemo()
  await row('Koa').toEqual(LEAK)
  await page.route('**/answers', (route) => route.fulfill({ status, body }), { times: 1 })
  await page.getByRole('button', { name: 'Past the login' }).click()
  await poll('#status').toEqual([expect.stringContaining(`server answered ${status}`)])
  await page.getByRole('button', { name: 'Try again' }).click()
  await row('Koa').toEqual(LEAK)
})

test('changes its address once for a burst of typing', async () => {
  const { page } = await openDemo()
  await page.waitForURL(/#url=/)
  const changes = await page.evaluateHandle(() => {
    const fragments = []
    const replaceState = history.replaceState.bind(history)
    history.replaceState = (state, title, url) => {
      fragments.push(url)
      replaceState(state, title, url)
    }
    const input = document.querySelector('input')
    for (let count = 1; count <= 20; count++) {
      input.value = `/${count}`
      input.dispatchEvent(new Event('input'))
    }
    return fragments
  })
  await page.waitForURL(/#url=%2F20$/)
  expect(await changes.jsonValue()).toEqual(['#url=%2F20'])
})

test('marks a slow server as loading, then gives a plain error and a way to retry', async () => {
  const { page, texts, poll, row } = await openDemo()
  await row('Koa').toEqual(LEAK)
  await page.route('**/answers', () => {}, { times: 1 })
  await page.getByRole('button', { name: 'Nothing wrong' }).click()
  expect(await texts('#answers tr, #verdict p, #story p, #status')).toEqual(['Loading…'])
  await poll('#status').toEqual([expect.stringContaining('server did not answer')])
  await page.getByRole('button', { name: 'Try again' }).click()
  await row('Koa').toEqual(both('200 Values echoed, no file sent name 100% query q C++'))
  expect(await page.evaluate(() => document.activeElement.id)).toBe('result')
  expect(await texts('#status')).toEqual([''])
})

test('an empty field gives no verdict, and a reload keeps the URL', async () => {
  const { page } = await openDemo()
  for (const typed of ['/items/é%25?a=1+2&b=%#top', '', ' ']) {
    await page.fill('#url', typed)
    expect(await page.isVisible('#results')).toBe(typed.length > 1)
    await page.waitForURL(({ hash }) => new URLSearchParams(hash.slice(1)).get('url') === typed)
    await page.reload()
    expect(await page.inputValue('#url')).toBe(typed)
  }
})

test('at 320 pixels an answer has the whole width, and nothing sticks out', async () => {
  const { page, poll } = await openDemo(`/items/${'n'.repeat(80)}?${'k'.repeat(80)}=%2520`)
  await page.setViewportSize({ width: 320, height: 640 })
  await poll('#answers td').toHaveLength(6)
  expect((await page.locator('#answers td').first().boundingBox()).width).toBeGreaterThan(260)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
})

test('what is typed stays text, and goes to the example apps alone', async () => {
  const hits = []
  const other = await listen(http.createServer((req, res) => res.end(String(hits.push(req.url)))))
  const elsewhere = `http://127.0.0.1:${other.port}`
  const { page, row } = await openDemo(`${elsewhere}/items/<b id=typed>?q=%3Cb%20id%3Dtyped%3E`)

  await row('Express').toEqual(
    both('200 Values echoed, no file sent name <b id=typed> query q <b id=typed>'),
  )
  expect(await page.locator('#typed').count()).toBe(0)
  await page.fill('#url', `/login?next=${elsewhere}`)
  await row('Express').toEqual([
    `302 Sent to another site Location: ${elsewhere}`,
    expect.stringMatching(HOME),
  ])
  const host = `127.0.0.1:${other.port}`
  for (const next of [`//${host}/`, `/%5C${host}/`, `%20//${host}/`]) {
    await page.fill('#url', `/login?next=${next}`)
    await row('Fastify').toEqual([
      expect.stringMatching(/^302 Sent to another site Location: \S+$/),
      expect.stringMatching(HOME),
    ])
  }
  expect(
    (
      await page.request.post(`${origin}/answers`, {
        data: { method: 'GET', target: elsewhere, site: origin },
      })
    ).status(),
  ).toBe(422)
  expect(hits).toEqual([])
})
