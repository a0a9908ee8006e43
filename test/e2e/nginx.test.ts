import http from 'node:http'
import { withQuery } from '@percentguard/core'
import { guardServer } from '@percentguard/node'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS, listen, PUBLIC, start, versionsOf } from '../support/apps.js'
import { config, run } from '../support/cli.js'
import { appThatRedirectsToLowerCase, singlePageApp } from '../support/letter-case-apps.js'
import { startNginx } from '../support/nginx.js'
import { samplesOf } from '../support/samples.js'
import { SECRET, serverOf } from '../support/site.js'

test('audit reads a log that nginx wrote', async () => {
  const nginx = await startNginx(
    (address) =>
      `server { listen ${address}; location / { return 200; } location /gone { return 404; } }`,
  )
  const targets = [
    '/plain',
    '/pkg/@acme%2Fwidgets',
    '/s?q="70%"',
    '/s?path=a\\b',
    '/files/caf\xe9',
    '/gone/caf%E9',
    '/%zz',
  ]
  for (const target of targets)
    await nginx.send(target, { headers: { 'user-agent': 'a "quoted] \\ agent' } })
  await nginx.stop()

  const { json } = run(['audit', '--json', '--preset', 'strict', nginx.log])
  expect(json).toMatchObject({ requests: 7, unreadable: 0, rejected: 5, rejectedThatSucceeded: 3 })
  expect(json.groups.map(({ example }) => example)).toContain('/s?q="70%"')
  const after = run([
    'audit',
    '--json',
    ...config({
      preset: 'strict',
      overrides: json.overrides,
      allowEncodedSlashes: json.allowEncodedSlashes,
    }),
    nginx.log,
  ])
  expect(after.json).toMatchObject({ rejected: 2, rejectedThatSucceeded: 0 })
})

test.each(['recommended', 'strict', 'canonical'])(
  '%s never loops behind a proxy_pass that decodes the path',
  async (preset) => {
    const server = http.createServer((req, res) => res.end(req.url))
    guardServer(server, { preset, onVerdict() {} })
    const { port } = await listen(server)
    const { send } = await startNginx(
      (address) =>
        `server { listen ${address}; location / { proxy_pass http://127.0.0.1:${port}/; } }`,
    )
    expect((await send('/pages/%5Bslug%5D.js')).text).toBe('/pages/[slug].js')

    const spellings = Array.from({ length: 128 }, (_, code) => code).flatMap((code) => {
      const hex = code.toString(16).padStart(2, '0')
      const raw = code > 0x20 && code < 0x7f ? [String.fromCharCode(code)] : []
      return [...raw, `%${hex}`, `%25${hex}`]
    })
    for (const spelling of [...spellings, '%c3%a9']) {
      const { location } = (await send(`/a${spelling}b/c`)).headers
      if (location) expect((await send(location)).status, spelling).not.toBe(308)
    }
  },
)

describe.each(FRAMEWORKS)('$name behind nginx', (stack) => {
  const [recipe] = samplesOf('docs/frameworks.md', 'nginx')

  async function behind(configuration) {
    const act = ({ request: { query, headers }, response }) =>
      query.next
        ? response.safeRedirect(query.next)
        : response.redirect(`http://${headers.host}/next`)
    const { port } = await start(stack, { preset: 'canonical', basePath: '/app' }, { act })
    return startNginx((address) =>
      configuration.replace('listen 80', `listen ${address}`).replace(':3000', `:${port}`),
    )
  }

  test('the recipe keeps the bytes, and redirects keep the prefix', async () => {
    const { send } = await behind(recipe)
    expect((await send('/app/p/a%2Fb?q=5%')).json).toMatchObject({
      param: 'a/b',
      report: { received: '/p/a%2Fb?q=5%' },
    })
    expect((await send('/app/admin%2Fs.txt')).status).toBe(400)
    expect((await send('/app/p/%61')).headers.location).toBe('/app/p/a')
    expect((await send('/app/do?next=//example.org')).headers.location).toBe('/app/')
  })

  test("the app's own absolute redirect does not name the upstream", async () => {
    const locationBehind = async (configuration) =>
      new URL((await (await behind(configuration)).send('/app/do')).headers.location)
    expect(await locationBehind(recipe)).toMatchObject({
      hostname: 'localhost',
      pathname: '/app/next',
    })
    expect((await locationBehind(recipe.replace(/proxy_redirect.*/, ''))).host).toBe('up')
  })

  test('proxy_pass with a slash decodes the path first', async () => {
    const { send } = await behind(recipe.replace('up$rest', 'up/'))
    expect((await send('/app/p%2Fa')).json.report.received).toBe('/p/a')
  })
})

test.each([
  [{}, undefined, 400],
  [{ preset: 'canonical' }, '/a', 404],
  [{ preset: 'canonical', basePath: '/app' }, '/app/a', 308],
])('a location without its last slash, with %j', async (options, location, status) => {
  const { port } = await listen(
    guardServer(
      http.createServer((_req, res) => res.end()),
      options,
    ),
  )
  const { send } = await startNginx(
    (address) =>
      `server { listen ${address}; location /app { proxy_pass http://127.0.0.1:${port}/; } }`,
  )
  expect((await send('/app/a')).headers.location).toBe(location)
  expect((await send(location ?? '/app/a')).status).toBe(status)
})

describe.each(versionsOf('express'))('$name behind a login in nginx', (stack) => {
  async function behindLogin(build, options?) {
    const { port } = await listen(await serverOf(stack, (app) => build(app, stack), options))
    const { send } = await startNginx(
      (address) => `server {
        listen ${address};
        location /admin/ { if ($http_authorization = '') { return 401; } proxy_pass http://127.0.0.1:${port}; }
        location / { proxy_pass http://127.0.0.1:${port}; }
      }`,
    )
    return send
  }
  const signedIn = { headers: { authorization: 'pat' } }

  test('capitals do not get a file that lies under a single-page route', async () => {
    const bare = await behindLogin(singlePageApp)
    const guarded = await behindLogin(singlePageApp, {})
    expect((await bare('/ADMIN/s.txt')).text).toBe('the shell')
    expect((await guarded('/ADMIN/s.txt')).status).toBe(400)
    expect((await guarded('/admin/s.txt')).status).toBe(401)
    expect((await guarded('/admin/s.txt', signedIn)).text).toBe(SECRET)
  })

  test("capitals do not skip the app's redirect to lower case", async () => {
    const bare = await behindLogin(appThatRedirectsToLowerCase)
    const guarded = await behindLogin(appThatRedirectsToLowerCase, {})
    expect((await bare('/ADMIN/users')).headers.location).toBe('/admin/users')
    expect((await guarded('/ADMIN/users')).status).toBe(400)
    expect((await guarded('/admin/users')).status).toBe(401)
    expect((await guarded('/admin/users', signedIn)).text).toBe(SECRET)
  })
})

test.each(versionsOf('express'))('$name keeps the prefix in every redirect', async (stack) => {
  const build = (app) =>
    app
      .get('/private', (req, res) => res.redirect(withQuery('/signin', { next: req.originalUrl })))
      .get('/signin', (req, res) => res.safeRedirect(req.query.next))
      .use(stack.framework.static(PUBLIC))
  const options = { basePath: '/app', redirects: { addBasePath: true, check: 'enforce' } }
  const { port } = await listen(await serverOf(stack, build, options))
  const [recipe] = samplesOf('docs/frameworks.md', 'nginx')
  const { send } = await startNginx((address) =>
    recipe.replace('listen 80', `listen ${address}`).replace(':3000', `:${port}`),
  )
  const next = async (target) => (await send(target)).headers.location
  const signIn = await next('/app/private?a=1')
  expect(signIn).toBe('/app/signin?next=%2Fprivate%3Fa%3D1')
  expect(await next(signIn)).toBe('/app/private?a=1')
  expect(await next('/app/dir')).toBe('/app/dir/')
  expect((await send('/app/dir/')).status).toBe(200)
})
