// The manual shows requests and their results. These tests read them from the pages, and send them.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createPolicy } from '@percentguard/core'
import { percentGuard } from '@percentguard/express'
import { percentGuard as plugin } from '@percentguard/fastify'
import { guardUpgrades } from '@percentguard/node'
import express from 'express'
import Fastify from 'fastify'
import { describe, expect, test } from 'vitest'
import WebSocket, { WebSocketServer } from 'ws'
import { FRAMEWORKS, listen, serveExpress, start } from '../support/apps.js'
import { codeIn, recipeWith, runWith, samplesOf, sectionOf } from '../support/samples.js'
import { deny, ROOT, SECRET } from '../support/site.js'

/** Serves a piece of an Express app. Whatever gets past the piece is answered with 200. */
async function serve(code, given) {
  const { app } = await runWith(code, {
    app: express(),
    express: Object.assign(() => express(), { static: () => express.static(ROOT) }),
    percentGuard,
    requireLogin: deny,
    ...given,
  })
  return serveExpress(app.use((_req, res) => res.end()))
}

async function serveFastify(build) {
  const app = Fastify()
  await build(app)
  await app.ready()
  return (await listen(app.server)).send
}

/** Each row has requests in its first cell. Its second has "passes", a status or a redirect's path. */
async function expectResults(send, rows) {
  expect(rows.length).toBeGreaterThan(1)
  for (const [requests, result] of rows)
    for (const request of codeIn(requests)) {
      const [target, method] = request.split(' ').reverse()
      const { status, headers } = await send(target, { method })
      const [location] = codeIn(result)
      if (location) expect([status, headers.location], request).toEqual([308, location])
      else expect(status, request).toBe(result === 'passes' ? 200 : Number(result))
    }
}

describe('the README', () => {
  const [install, allow] = samplesOf('README.md').map((code) => code.replace(/^const app.*/m, ''))

  test('the bypass, without the guard and with it', async () => {
    const site = "app.use('/admin', requireLogin).use(express.static())"
    expect((await (await serve(site))('/admin%2Fs.txt')).text).toBe(SECRET)
    const guarded = await serve(`${install}\n${site}`)
    expect((await guarded('/admin%2Fs.txt')).status).toBe(400)
  })

  test('its requests', async () => {
    const [rows] = sectionOf('README.md', 'The promise').tables
    const route = "app.get(['/packages/:name', '/admin/users'], (req, res) => res.end())"
    await expectResults(await serve(`${install}\n${route}`), rows)
  })

  test('its option', async () => {
    expect((await (await serve(allow))('/api/projects/a%2Fb')).status).toBe(200)
  })

  test.each(sectionOf('docs/paths.md', 'Limits').tables[0])(
    'the limit %s and %s',
    async (...cells) => {
      const [[login], [target], , [option]] = cells.map(codeIn)
      const app = `app.use(percentGuard(options))
      app.use((req, res, next) => (isProtected(req.path) ? requireLogin(req, res) : next()))
      app.get(['/metrics', '/Reports', '/guides/:page'], (req, res) => res.end())
      app.use('/shop', express().get('/admin', (req, res) => res.end()))`
      const isProtected = (path) => (login.endsWith('/') ? path.startsWith(login) : path === login)
      const status = async (options) =>
        (await (await serve(app, { options, isProtected }))(target)).status
      expect(await status({})).toBe(200)
      expect([308, 400]).toContain(await status(new Function(`return { ${option} }`)()))
    },
  )
})

test.each([
  [
    String.raw`app.use((req, res, next) => (/^\/paid\/[^/]+$/.test(decodeURIComponent(req.path)) ? requireLogin(req, res) : next()))
    app.get('/paid/:id', (req, res) => res.end())`,
    '/paid/7%2F',
    '/paid/:id',
  ],
  [
    `app.use((req, res, next) => Object.assign(req, { url: req.url.slice(3) }) && next())
    app.use((req, res, next) => (req.path.startsWith('/admin') ? requireLogin(req, res) : next()))
    app.get('/admin', (req, res) => res.end())`,
    '/en/ADMIN',
    '/:lang/admin',
  ],
])('the limit that depends on the app, number %#', async (app, target, prefix) => {
  const status = async (guardedPaths) =>
    (
      await (
        await serve(`app.use(percentGuard({ guardedPaths }))\n${app}`, { guardedPaths })
      )(target)
    ).status
  expect([await status([]), await status([prefix])]).toEqual([200, 400])
})

test.each([
  ['docs/paths.md', 'Odd segments'],
  ['docs/paths.md', 'What a route takes'],
  ['docs/paths.md', 'allowEncodedSlashes'],
  ['docs/paths.md', 'A check inside a value'],
  ['docs/paths.md', 'guardedPaths'],
  ['docs/paths.md', 'Letter case'],
  ['docs/options.md', 'Overrides'],
])('%s: %s', async (page, heading) => {
  const { samples, tables } = sectionOf(page, heading)
  await expectResults(await serve(samples[0] ?? 'app.use(percentGuard())'), tables[0])
})

test("the note under the presets' table", async () => {
  const [line] = readFileSync('docs/rules.md', 'utf8').match(/^A request that these rules .*/m)
  const send = await serve('app.use(percentGuard())')
  expect(codeIn(line)).toHaveLength(4)
  for (const target of codeIn(line)) {
    expect(createPolicy().inspect(target).action).toBe('allow')
    expect((await send(target)).status).toBe(400)
  }
})

test('the recipe for WebSockets', async () => {
  const given = { createServer, express, percentGuard, guardUpgrades, WebSocketServer }
  const { app: server } = await runWith(
    `${recipeWith('guardUpgrades')}\nreturn { app: server }`,
    given,
  )
  const { port } = await listen(server)
  const isOpened = (path) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`)
    return once(socket, 'open').then(
      () => !socket.terminate(),
      () => false,
    )
  }
  expect(await Promise.all(['/rooms/a%2Fb', '//admin', '/ADMIN'].map(isOpened))).toEqual([
    true,
    false,
    false,
  ])
})

test('a path that climbs above the root, or has too many readings, is under any prefix', () => {
  const { inspect } = createPolicy({
    guardedPaths: ['/admin'],
    rules: { path: { 'dot-segment': 'allow' } },
  })
  const codesOf = (target) => inspect(target).findings.map(({ code }) => code)
  const long = (count) => `${'/a/../'.repeat(count)}%2525252541;x%5C`
  expect(codesOf(long(4))).not.toContain('disguised-path')
  for (const target of [long(2000), '/../public/a', '/ADMIN/../x'])
    expect(codesOf(target)).toContain('disguised-path')
})

describe('rules', () => {
  const { inspect } = createPolicy()

  test.each(sectionOf('docs/rules.md', 'Repairs').tables[0])(
    '%s becomes %s',
    (from, to, action) => {
      expect(inspect(codeIn(from)[0])).toMatchObject({ action, target: codeIn(to)[0] })
    },
  )

  test.each(sectionOf('docs/rules.md', 'hidden-traversal').tables[0])('%s: %s', (cell, found) => {
    const codes = inspect(codeIn(cell)[0]).findings.map(({ code }) => code)
    expect(codes.includes('hidden-traversal') ? 'yes' : 'no').toBe(found)
  })
})

describe('redirects and downloads', () => {
  const serveSection = (heading) =>
    serve(`app.use(percentGuard())\n${sectionOf('docs/outbound.md', heading).samples[0]}`)

  test.each(sectionOf('docs/outbound.md', 'Redirects').tables[0])('%s', async (request, to) => {
    const send = await serveSection('Redirects')
    expect((await send(codeIn(request)[0])).headers.location).toBe(codeIn(to)[0])
  })

  test.each(sectionOf('docs/outbound.md', 'Behind a prefix').tables[0])(
    '%s behind a prefix',
    async (request, to) => {
      const send = await serve(sectionOf('docs/outbound.md', 'Behind a prefix').samples[0])
      expect((await send(codeIn(request)[0])).headers.location).toBe(codeIn(to)[0])
    },
  )

  test('a download', async () => {
    const send = await serveSection('Downloads')
    expect((await send('/report')).headers['content-disposition']).toContain('%E6%9C%88')
  })
})

test.each([
  ['/files/70%', { rules: { path: { 'malformed-escape': 'allow' } } }, { status: 400 }],
  [
    '/files/a?q=70%',
    { rules: { query: { 'malformed-escape': 'allow' } } },
    { text: '/files/a?q=70%25' },
  ],
  ['/files/a?q=a+b', { rules: { query: { 'plus-as-space': 'rewrite' } } }, { status: 308 }],
  ['/files/..%2Fx', { rules: { path: { 'hidden-traversal': 'allow' } } }, { status: 400 }],
  ['/files/own%2Fa', { mode: 'report' }, { status: 400 }],
])('what a Fastify route cannot change: %s', async (target, percentGuard, result) => {
  const send = await serveFastify(async (app) => {
    await app.register(plugin, { guardedPaths: ['/files/own'] })
    app.get('/files/*', { config: { percentGuard } }, ({ url }) => url)
  })
  expect(await send(target)).toMatchObject(result)
})

describe('what the manual does not promise', () => {
  test('redirects.check does not see a Refresh header', async () => {
    const send = await serve(`app.use(percentGuard({ redirects: { check: 'enforce' } }))
      app.use((req, res) => res.set('refresh', '0; url=//example.org').redirect('//example.org'))`)
    expect((await send('/')).headers).toMatchObject({
      location: '/',
      refresh: '0; url=//example.org',
    })
  })

  test.each(FRAMEWORKS)('$name and brackets', async (stack) => {
    const { send } = await start(stack)
    expect((await send('/p/a?a[b]=1&[c]=2&d=x]=y')).json.query).toEqual(
      stack.name === 'Express 4'
        ? { a: { b: '1' }, c: '2', 'd=x]': 'y' }
        : { 'a[b]': '1', '[c]': '2', d: 'x]=y' },
    )
  })
})
