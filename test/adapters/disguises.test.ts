// What the search for disguises leaves alone, and how options change it. leaks.test.ts has what it closes.
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import serveStatic from 'serve-static'
import { describe, expect, test } from 'vitest'
import { recorder, versionsOf } from '../support/apps.js'
import { DISGUISE, FILE_SERVERS, GUARDED } from '../support/file-servers.js'
import {
  chain,
  deny,
  denyIf,
  denyInFastify,
  isUnder,
  NODE,
  proxy,
  ROOT,
  SECRET,
  serverOf,
} from '../support/site.js'
import { visit } from '../support/visitor.js'

const PLAIN = `${GUARDED}/s.txt`

test("the manual's override lets an honest request through", async () => {
  const [stack] = versionsOf('express')
  const build = (app) =>
    app.use('/projects/:id/issues', deny).get('/projects/:id', (req, res) => res.end(req.params.id))
  const send = async (options) =>
    (await visit(await serverOf(stack, build, options))).send('/projects/acme%2Fissues')
  expect((await send({ respond: true })).status).toBe(400)
  const overrides = [{ prefix: '/projects', rules: { path: { 'disguised-path': 'allow' } } }]
  expect((await send({ overrides })).text).toBe('acme/issues')
})

const withoutDate = ({ headers: { date: _, ...headers }, ...rest }) => ({ ...rest, headers })

describe.each(FILE_SERVERS)('$name', ({ kind, open }) => {
  /** Gives a function that sends a request, and expects the bare app's very answer and no finding. */
  async function comparing() {
    const { verdicts, onVerdict } = recorder()
    const [bare, guarded] = [await open(), await open({ onVerdict })]
    return async (target, request) => {
      const response = withoutDate(await guarded.send(target, request))
      expect(response, target).toEqual(withoutDate(await bare.send(target, request)))
      expect(verdicts.filter(({ code }) => code === 'disguised-path')).toEqual([])
      return response
    }
  }

  test('honest odd paths pass untouched', async () => {
    const same = await comparing()
    const routed = {
      '/packages/@acme%2Fwidgets': '@acme/widgets',
      '/download/reports%2Fq1.pdf': 'a report',
    }
    const expected = {
      ...(kind !== 'node' && routed),
      '/projects/group%2Fapp': 'the app',
      '/queues/%2F': 'the app',
      '/uploads/a,b%20caf%c3%a9.png': 'an upload',
    }
    for (const [target, text] of Object.entries(expected))
      expect(await same(target), target).toMatchObject({ status: 200, text })
    // Not every static server decodes punctuation.
    for (const target of ['/uploads/a%2Cb%20caf%c3%a9.png', '/u/pat%40example.com/a.png'])
      expect((await same(target)).status).toBe(200)
  })

  test('Range, conditional requests and HEAD work as before', async () => {
    const same = await comparing()
    for (const target of ['/assets/app.js', '/assets/app%2Ejs']) {
      const { etag, 'last-modified': modified } = (await same(target)).headers
      const range = await same(target, { headers: { range: 'bytes=2-4' } })
      await same(target, { headers: { range: 'bytes=50-' } })
      const headers = etag ? { 'if-none-match': etag } : { 'if-modified-since': modified }
      const conditional = await same(target, { headers })
      expect(await same(target, { method: 'HEAD' })).toMatchObject({ status: 200, text: '' })
      // koa-static knows neither.
      if (kind !== 'koa') expect([range.text, conditional.status]).toEqual(['234', 304])
    }
  })

  test('a refusal has nothing of the file, and an honest client gets it one request later', async () => {
    const { send, follow } = await open({})
    for (const headers of [{}, { range: 'bytes=0-3' }]) {
      const response = await send(`${DISGUISE}?a=%2F`, { headers })
      expect(response).toMatchObject({ status: 308, headers: { location: `${PLAIN}?a=%2F` } })
      expect([response.text, response.headers['cache-control']]).toEqual(['', 'no-store'])
      for (const header of ['etag', 'last-modified', 'content-range'])
        expect(response.headers).not.toHaveProperty(header)
    }
    expect((await follow('/my%2Dassets/app.js')).text).toBe('a script')
  })

  test('an index or an extension that the server adds is no way round', async () => {
    const [bare, guarded] = [await open(), await open({})]
    for (const target of ['/area/my%2Dadmin/', '/area/my%2Dadmin/page']) {
      expect((await bare.send(target)).text, target).toBe(SECRET)
      expect((await guarded.follow(target)).text, target).not.toBe(SECRET)
    }
  })
})

test.each([
  '/en%2DGB/area/my%2Dadmin/',
  '/en%2DGB/area/my%2Dadmin/x%2Dy/../',
  '/en%2DGB/area/my%2Dadmin/./',
  '/en%2DGB/area/my%2Dadmin//%2F/',
  '/en%2DGB/area/my%2Dadmin/s%2Etxt',
])('%s is found, though the app takes its first odd segment off', async (target) => {
  const strip = (req, _res, next) =>
    Object.assign(req, { url: req.url.replace(/^\/[^/]*/, '') }) && next()
  const build = () =>
    chain(
      strip,
      denyIf(({ url }) => isUnder([GUARDED], url)),
      serveStatic(ROOT),
    )
  expect((await (await visit(await serverOf(NODE, build))).send(target)).text).toBe(SECRET)
  const options = { rules: { path: { 'dot-segment': 'allow' } } }
  const { follow } = await visit(await serverOf(NODE, build, options))
  expect((await follow(target)).status).toBe(401)
})

test('a file that goes through `pipeline` is refused too, and the pipeline ends', async () => {
  let sending
  const build = () => (req, res) => {
    sending = Promise.allSettled([
      pipeline(createReadStream(ROOT + decodeURIComponent(req.url)), res),
    ])
  }
  const { send } = await visit(await serverOf(NODE, build, {}))
  expect(await send(DISGUISE)).toMatchObject({ status: 308, text: '' })
  expect(await sending).toMatchObject([{ reason: { code: 'ERR_STREAM_PREMATURE_CLOSE' } }])
  expect((await send(PLAIN)).text).toBe(SECRET)
})

const answer = (_req, res) => res.end(SECRET)

/** One app for each kind of evidence. */
const FOUND = [
  ...versionsOf('express').map((stack) => ({
    name: `the router of ${stack.name}`,
    reason: 'skips a mount',
    open: async (options) =>
      visit(await serverOf(stack, (app) => app.use(GUARDED, deny).use(answer), options)),
  })),
  ...versionsOf('fastify').map((stack) => ({
    name: `a route of ${stack.name}`,
    reason: 'literal text',
    open: async (options) => {
      const build = (app) =>
        denyInFastify(app, (url) => isUnder([GUARDED], url)).get(`${GUARDED}/*`, () => SECRET)
      return visit(await serverOf(stack, build, options))
    },
  })),
  ...FILE_SERVERS.filter(({ name }) => !name.includes('compress')).map(({ name, open }) => ({
    name: `a file on ${name}`,
    reason: 'static server',
    open,
  })),
]

describe.each(FOUND)('options, with $name', ({ open, reason }) => {
  const rule = (action) => ({ path: { 'disguised-path': action } })

  /** What the client gets, and the `action/wouldBe` of each verdict on the disguise. */
  async function outcome(options) {
    const { verdicts, onVerdict } = recorder()
    const { status, headers, text } = await (await open({ ...options, onVerdict })).send(DISGUISE)
    const told = verdicts.filter(({ code }) => code === 'disguised-path')
    const got = status === 200 ? text : (headers.location ?? status)
    return [got, ...told.map(({ action, wouldBe }) => `${action}/${wouldBe}`)]
  }

  test('each setting does what the manual says', async () => {
    const excused = { prefix: '/area', mode: 'report' }
    const guardedPaths = [GUARDED]
    for (const [options, ...expected] of [
      [{}, PLAIN, 'redirect/redirect'],
      [{ basePath: '/base' }, `/base${PLAIN}`, 'redirect/redirect'],
      [{ mode: 'report' }, SECRET, 'allow/redirect'],
      [{ rules: rule('report') }, SECRET, 'allow/allow'],
      [{ rules: rule('allow'), guardedPaths }, SECRET],
      [{ findDisguises: false }, SECRET],
      [{ findDisguises: false, guardedPaths }, 400, 'reject/reject'],
      [{ overrides: [excused] }, SECRET, 'allow/redirect'],
      [{ overrides: [excused], guardedPaths }, 400, 'reject/reject'],
      [{ overrides: [{ prefix: '/area', rules: rule('allow') }] }, SECRET],
      [{ overrides: [{ prefix: '/other', rules: rule('allow') }] }, PLAIN, 'redirect/redirect'],
      [
        { rules: rule('allow'), overrides: [{ prefix: GUARDED, rules: rule('reject') }] },
        PLAIN,
        'redirect/redirect',
      ],
    ])
      expect.soft(await outcome(options), JSON.stringify(options)).toEqual(expected)
  })

  test('the finding names the evidence', async () => {
    const { verdicts, onVerdict } = recorder()
    await (await open({ onVerdict })).send(DISGUISE)
    expect(verdicts.at(-1)).toMatchObject({
      target: PLAIN,
      findings: [{ code: 'disguised-path', message: expect.stringContaining(reason) }],
    })
  })
})

const PROXIES = {
  express: (app) =>
    app
      .use('/admin', deny)
      .use(['/api', '/bucket'], (_req, _res, next) => next())
      .use(proxy),
  koa: (app) => app.use((ctx) => proxy(Object.assign(ctx, { respond: false }).req, ctx.res)),
  fastify: (app) => app.get('/*', ({ raw }, reply) => proxy(raw, reply.hijack().raw)),
  node: () => proxy,
}

const STACKS = [...['express', 'koa', 'fastify'].flatMap(versionsOf), NODE]

describe.each(STACKS)('$name', (stack) => {
  test('a proxy gets odd paths as they were sent', async () => {
    const { send } = await visit(await serverOf(stack, PROXIES[stack.kind], {}))
    for (const target of ['/api/queues/%2F/jobs', '/bucket/a//b'])
      expect((await send(target)).headers['x-target']).toBe(target)
  })

  test('a plain path installs nothing on the response', async () => {
    /** Answers with the functions, accessors and listeners that these objects have of their own. */
    const describeAll = (res, ...others) => {
      const own = [res, ...others].flatMap((one) =>
        Object.entries(Object.getOwnPropertyDescriptors(one))
          .filter(([, { value, get }]) => get || typeof value === 'function')
          .map(([key]) => key),
      )
      return JSON.stringify([own, res.eventNames().map(String)])
    }
    const build = {
      express: (app) => app.use((_req, res) => res.end(describeAll(res))),
      koa: (app) =>
        app.use((ctx) => {
          ctx.body = describeAll(ctx.res, ctx, ctx.request, ctx.response)
        }),
      fastify: (app) => app.get('/*', (_request, reply) => describeAll(reply.raw, reply)),
      node: () => (_req, res) => res.end(describeAll(res)),
    }[stack.kind]
    const installed = async (options, target) =>
      (await (await visit(await serverOf(stack, build, options))).send(target)).text
    const bare = await installed(undefined, '/a')
    expect(await installed({}, '/caf%C3%A9/.a%20b/?next=%2F%2F')).toBe(bare)
    expect(await installed({ findDisguises: false }, '/a%2Fb')).toBe(bare)
    expect(await installed({}, '/a%2Fb')).not.toBe(bare)
  })
})
