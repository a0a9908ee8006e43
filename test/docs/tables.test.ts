// The manual shows requests and their results. These tests read them from the pages, and send them.
import { createPolicy } from '@percentguard/core'
import { percentGuard, verifyForm } from '@percentguard/express'
import { percentGuard as plugin } from '@percentguard/fastify'
import express from 'express'
import Fastify from 'fastify'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS, listen, serveExpress, start } from '../support/apps.js'
import { form } from '../support/client.js'
import { codeIn, runWith, samplesOf, sectionOf } from '../support/samples.js'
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

/** Each row has requests in its first cell, and "passes" or a status in its second. */
async function expectResults(send, rows) {
  expect(rows.length).toBeGreaterThan(1)
  for (const [requests, result] of rows)
    for (const target of codeIn(requests))
      expect([target, (await send(target)).status]).toEqual([
        target,
        result === 'passes' ? 200 : Number(result),
      ])
}

const ALLOW_IT = '3. Allow it, if the client cannot change'
const next = (_req, _res, next) => next()

test("the README's requests", async () => {
  const [first] = samplesOf('README.md')
  const app = `${first.replace('const app = express()', '')}\napp.use('/admin', requireLogin)`
  const [rows] = sectionOf('README.md', 'What happens to a request').tables
  await expectResults(await serve(app), rows)
})

test('the bypass, without the guard and with it', async () => {
  const [bare, guarded] = await Promise.all(samplesOf('docs/bypass.md').map((code) => serve(code)))
  for (const send of [bare, guarded]) expect((await send('/admin/s.txt')).status).toBe(401)
  for (const target of ['/admin%2Fs.txt', '//admin/s.txt', '/%61dmin/s.txt']) {
    expect((await bare(target)).text).toBe(SECRET)
    expect(await guarded(target)).toMatchObject({
      status: 308,
      headers: { location: '/admin/s.txt' },
    })
  }
})

describe('options', () => {
  test.each(['guardedPaths', 'Overrides'])('%s', async (heading) => {
    const { samples, tables } = sectionOf('docs/options.md', heading)
    await expectResults(await serve(samples[0], { requireLogin: next }), tables[0])
  })

  test('what guardedPaths also rejects where dots pass', () => {
    const [, rows] = sectionOf('docs/options.md', 'Prefixes and readings').tables
    const rules = { path: { 'dot-segment': 'allow' } }
    const { inspect } = createPolicy({ guardedPaths: ['/admin'], rules })
    expect(rows.map(([cell]) => inspect(codeIn(cell)[0]).code)).toEqual([
      'disguised-path',
      'disguised-path',
    ])
  })

  test('a path with too many readings is under any prefix', () => {
    const { inspect } = createPolicy({ guardedPaths: ['/admin'] })
    const codesOf = (count) =>
      inspect(`${'/a/../'.repeat(count)}%2525252541;x%5C`).findings.map(({ code }) => code)
    expect(codesOf(4)).not.toContain('disguised-path')
    expect(codesOf(2000)).toContain('disguised-path')
  })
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

describe('my request got a 400', () => {
  const page = 'docs/troubleshooting.md'

  test.each(sectionOf(page, '2. Find the cause').tables[0])('%s', async (name, example, _, fix) => {
    // The route gives `/admin%2Fs.txt` a meaning of its own, so that it is not redirected.
    const send = await serve(`app.use(percentGuard({ limits: { targetLength: 1000 } }))
      app.get('/:slug', (req, res) => res.end()).use('/admin', (req, res) => res.end())`)
    const [code] = codeIn(name)
    const [target = `/?file=${'a'.repeat(1000)}`] = codeIn(example)
    // Express gives no middleware a target that is not a path.
    if (code === 'invalid-target') expect(createPolicy().inspect(target).code).toBe(code)
    else expect((await send(target)).json).toEqual({ code })
    for (const mended of codeIn(fix).filter((text) => /^\/./.test(text)))
      expect((await send(mended)).status).toBe(200)
  })

  test.each([
    [0, '/notes/one%0Atwo', '/other/one%0Atwo'],
    [1, '/s?id=a%00', '/s?q=a%00'],
  ])('override %i allows %s, and not %s', async (at, allowed, other) => {
    const { samples } = sectionOf(page, ALLOW_IT)
    const send = await serve(samples[at])
    expect([(await send(allowed)).status, (await send(other)).status]).toEqual([200, 400])
  })
})

test("the troubleshooting page's override for a form", async () => {
  const [, sample] = sectionOf('docs/troubleshooting.md', ALLOW_IT).samples
  const parser = express.urlencoded({ extended: false, verify: verifyForm })
  const send = await serve(`${sample}\napp.use(parser)`, { parser })
  expect((await send('/contact', form('message=a%00'))).status).toBe(200)
  expect((await send('/contact', form('name=a%00'))).status).toBe(400)
})

describe('redirects and downloads', () => {
  const serveSection = (heading) =>
    serve(`app.use(percentGuard())\n${sectionOf('docs/outbound.md', heading).samples[0]}`)

  test.each(sectionOf('docs/outbound.md', 'Redirects').tables[0])('%s', async (request, to) => {
    const send = await serveSection('Redirects')
    expect((await send(codeIn(request)[0])).headers.location).toBe(codeIn(to)[0])
  })

  test('a download', async () => {
    const send = await serveSection('Downloads')
    expect((await send('/report')).headers['content-disposition']).toContain('%E6%9C%88')
  })
})

describe('rules for one Fastify route', () => {
  const { samples, tables } = sectionOf('docs/frameworks.md', 'Rules for one route')
  const handler = ({ url }) => url

  test('what it can do', async () => {
    const build = (app) => runWith(samples[0], { app, percentGuard: plugin, handler })
    await expectResults(await serveFastify(build), tables[0])
  })

  test.each([
    [0, { rules: { path: { 'malformed-escape': 'allow' } } }, { status: 400 }],
    [1, { rules: { query: { 'malformed-escape': 'allow' } } }, { text: '/files/a?q=70%25' }],
    [2, { rules: { query: { 'plus-as-space': 'rewrite' } } }, { status: 308 }],
    [3, { rules: { path: { 'hidden-traversal': 'allow' } } }, { status: 400 }],
    [4, { mode: 'report' }, { status: 400 }],
  ])('what it cannot do, row %i', async (row, percentGuard, result) => {
    const send = await serveFastify(async (app) => {
      await app.register(plugin, { guardedPaths: ['/files/own'] })
      app.get('/files/*', { config: { percentGuard }, handler })
    })
    const [target] = codeIn(tables[1][row][1])
    expect(await send(target)).toMatchObject(result)
  })
})

describe('what the security page does not promise', () => {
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
