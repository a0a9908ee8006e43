// A route takes a value, but a static server answers in its place.
import { createReadStream } from 'node:fs'
import { Readable } from 'node:stream'
import Router from '@koa/router'
import { isFoundByDecoding } from '@percentguard/node/internal'
import compression from 'compression'
import koaCompress from 'koa-compress'
import koaConnect from 'koa-connect'
import koaStatic from 'koa-static'
import serveStatic from 'serve-static'
import { describe, expect, test } from 'vitest'
import { recorder, versionsOf } from '../support/apps.js'
import { denyIf, denyInKoa, ROOT, SECRET, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'

const isStaff = ({ path }) => /^\/guides\/(my-)?staff\//.test(path)
const extensions = ['html']

function expressApp(serve, isFirst) {
  return (app, { framework }) => {
    app.use(denyIf(isStaff))
    if (isFirst) app.use(serve(framework))
    app.get('/guides/:page', (_req, _res, next) => next())
    app.get('/download/:file', (req, res) => res.sendFile(req.params.file, { root: ROOT }))
    if (!isFirst) app.use(serve(framework))
    app.use((_req, res) => res.sendFile('index.html', { root: ROOT }))
  }
}

function koaApp(place, compresses = false) {
  return (app) => {
    const send = (ctx, file) => {
      Object.assign(ctx, { type: 'txt', lastModified: new Date(0) })
      ctx.body = createReadStream(`${ROOT}/${file}`)
    }
    const files = koaStatic(ROOT, { extensions, defer: place === 'deferred' })
    const router = new Router()
      .get('/guides/:page', (_ctx, next) => (place === 'deferred' ? undefined : next()))
      .get('/download/:file', (_ctx, next) => next())
      .get('/download/:file', (ctx) => send(ctx, ctx.params.file))
    if (compresses) app.use(koaCompress({ threshold: 0 }))
    app.use((ctx, next) => (isStaff(ctx) ? denyInKoa(ctx) : next()))
    if (place !== 'after') app.use(files)
    app.use(router.routes())
    if (place === 'after') app.use(files)
    app.use((ctx) => send(ctx, 'index.html'))
  }
}

const files = (express) => express.static(ROOT, { extensions })
const zipped = () => compression({ threshold: 0 })

const APPS = {
  express: {
    'express.static before the route': expressApp(files, true),
    'express.static after the route': expressApp(files, false),
    'compression and express.static': expressApp((express) => [zipped(), files(express)], false),
  },
  koa: {
    'koa-static before the route': koaApp('before'),
    'koa-static after the route': koaApp('after'),
    'koa-static with defer': koaApp('deferred'),
    'koa-compress, and koa-static before': koaApp('before', true),
    'koa-compress, and koa-static after': koaApp('after', true),
  },
}

const SETUPS = Object.entries(APPS).flatMap(([kind, apps]) =>
  versionsOf(kind).flatMap((stack) =>
    Object.entries(apps).map(([what, build]) => ({
      name: `${stack.name}, ${what}`,
      kind,
      hasFallback: !/koa-compress|defer/.test(what),
      open: async (options?) => visit(await serverOf(stack, (app) => build(app, stack), options)),
    })),
  ),
)

describe.each(SETUPS)('$name', ({ kind, open, hasFallback }) => {
  test.each([
    'staff%2Fpay.txt',
    'staff%2Fpage',
    'staff%2F%2Fpay%2Etxt',
    'my-staff%2F/',
    'staff%2Fa%2520b.txt',
  ])('/guides/%s sends nothing of the file', async (value) => {
    const target = `/guides/${value}`
    expect((await (await open()).send(target)).text).toBe(SECRET)
    const { verdicts, onVerdict } = recorder()
    const { send } = await open({ onVerdict })
    if (kind === 'express') await expect(send(target)).rejects.toThrow('socket hang up')
    else {
      const { status, headers, text } = await send(target)
      expect([status, JSON.parse(text).code]).toEqual([400, 'disguised-path'])
      for (const name of ['last-modified', 'cache-control', 'content-encoding'])
        expect(headers).not.toHaveProperty(name)
    }
    expect(verdicts.at(-1)).toMatchObject({ code: 'disguised-path', action: 'reject' })
    expect((await send('/assets/app.js')).status).toBe(200)
  })

  test('a route may send the file that its value names', async () => {
    const { send } = await open({})
    expect((await send('/download/reports%2Fq1.pdf')).text).toBe('a report')
  })

  test.runIf(hasFallback)('another file may go out', async () => {
    const { send } = await open({})
    for (const value of ['a%2Fb', 'a%2Findex.html'])
      expect((await send(`/guides/${value}`)).status, value).toBe(200)
  })

  test.each([{ mode: 'report' }, { allowEncodedSlashes: ['/guides/:page'] }])(
    'with %j the file goes out',
    async (options) => {
      const { send } = await open({ ...options, onVerdict() {} })
      expect((await send('/guides/staff%2Fpay.txt')).text).toBe(SECRET)
    },
  )
})

test.each([
  ['/srv/guides/Staff/cafe\u0301.txt', 'staff%2Fcaf%C3%A9.TXT', true],
  ['/srv/guides/staff/pay.txt.gz', 'staff%2Fpay.txt', true],
  ['/srv/guides/staff/pay.old/a/b', 'staff%2Fpay', false],
  ['C:\\srv\\staff\\a b.txt', 'staff%255Ca%2520b.txt', true],
  ['/srv/index.html', '%2F', false],
])('%s for /guides/%s: %s', (file, value, expected) => {
  expect(isFoundByDecoding(file, `/guides/${value}`, 1)).toBe(expected)
})

describe.each(versionsOf('koa'))('$name', (stack) => {
  const routes = () => new Router().get('/guides/:page', (_ctx, next) => next()).routes()
  const statusWith = async (...middleware) => {
    const build = (app) => middleware.map((one) => app.use(one))
    const { send } = await visit(await serverOf(stack, build, {}))
    return (await send('/guides/staff%2Fpay.txt')).status
  }

  test('a static server under koa-connect has its connection closed', async () => {
    const files = koaConnect(serveStatic(ROOT))
    await expect(statusWith(files, routes())).rejects.toThrow('socket hang up')
    await expect(statusWith(routes(), files)).rejects.toThrow('socket hang up')
  })

  test('a route may pipe the file that its value names, even after it has returned', async () => {
    const pipe = (ctx) => {
      Object.assign(ctx, { respond: false, status: 200 })
      setImmediate(() => createReadStream(`${ROOT}/guides/${ctx.params.page}`).pipe(ctx.res))
    }
    expect(await statusWith(new Router().get('/guides/:page', pipe).routes())).toBe(200)
  })

  test('a static server on a wildcard route is not the route', async () => {
    const wildcard = new Router().get('/guides/*rest', koaStatic(ROOT)).routes()
    expect(await statusWith(routes(), wildcard)).toBe(400)
  })

  test('a stream that is no file may go out', async () => {
    const render = (ctx) => Object.assign(ctx, { body: Readable.from(['a page']) })
    expect(await statusWith(routes(), render)).toBe(200)
  })

  test("a file that was set before the route ran is not the route's", async () => {
    const sendAndGoOn = (ctx, next) => koaStatic(ROOT)(ctx, () => {}).then(next)
    expect(await statusWith(sendAndGoOn, routes())).toBe(400)
  })
})

describe.each(versionsOf('express'))('$name', (stack) => {
  const { framework: express, name } = stack
  const pass = (_req, _res, next) => next()
  const sendPage = (req, res) => res.sendFile(req.params.page, { root: `${ROOT}/guides` })
  const guides = () => express.static(`${ROOT}/guides`)
  const open = async (build, options?) => (await visit(await serverOf(stack, build, options))).send
  const PAY = 'staff%2Fpay.txt'

  test.each([
    [
      'shares the name of a parameter',
      `/en/guides/${PAY}`,
      (app) => app.get('/:lang/guides/:page', pass).use('/:lang', express.static(ROOT)),
    ],
    [
      'has the same value as its own',
      `/g/${PAY}/${PAY}`,
      (app) => app.get('/g/:a/:page', pass).use('/g/:a', guides()),
    ],
    [
      'is a wildcard route',
      `/guides/${PAY}`,
      (app) =>
        app
          .get('/guides/:page', pass)
          .get(name === 'Express 4' ? '/guides/*' : '/guides/*all', express.static(ROOT)),
    ],
    [
      'is on a wildcard route with a name',
      `/guides/${PAY}`,
      (app) =>
        app
          .get('/guides/:page', pass)
          .get(
            name === 'Express 4' ? '/guides/:file(*)' : /^\/guides\/(?<file>.*)/,
            express.static(ROOT),
          ),
    ],
  ])('a static server that %s is not the route', async (_, target, build) => {
    expect((await (await open(build))(target)).text).toBe(SECRET)
    await expect((await open(build, {}))(target)).rejects.toThrow('socket hang up')
  })

  test("a route may send the file that its mount's value names", async () => {
    const page = (req, res, next) => Object.assign(res.locals, req.params) && next()
    const router = express.Router().get('/', (_req, res) => sendPage({ params: res.locals }, res))
    const send = await open((app) => app.use('/guides/:page', page, router), {})
    expect((await send(`/guides/${PAY}`)).text).toBe(SECRET)
  })
})
