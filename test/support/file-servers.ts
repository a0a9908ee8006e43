// Each static server on each framework, behind a check that is written as code.
import { createReadStream } from 'node:fs'
import { parse } from 'node:url'
import Router from '@koa/router'
import compression from 'compression'
import koaCompress from 'koa-compress'
import koaStatic from 'koa-static'
import serveStatic from 'serve-static'
import sirv from 'sirv'
import { versionsOf } from './apps.js'
import { chain, denyIf, denyInFastify, denyInKoa, isUnder, NODE, ROOT, serverOf } from './site.js'
import { visit } from './visitor.js'

export const GUARDED = '/area/my-admin'
/** Of a file in that folder. Every static server decodes `%2D`, and only some decode `%2F`. */
export const DISGUISE = '/area/my%2Dadmin/s.txt'

const isAdmin = (url) => isUnder([GUARDED], parse(url).pathname)
const check = denyIf(({ url }) => isAdmin(url))

/** `open(options)` starts the app, bare without options, and gives a client. */
const on = (stacks, what, build) =>
  stacks.map((stack) => ({
    name: `${stack.name}, ${what}`,
    kind: stack.kind,
    open: async (options) => visit(await serverOf(stack, (app) => build(app, stack), options)),
  }))

// Every app also has these routes, and answers what is no file with `index.html`.
const PACKAGE = '/packages/:name'
const DOWNLOAD = '/download/:file'

const withExpress = (serve) => (app, stack) =>
  app
    .use(check)
    .get(PACKAGE, (req, res) => res.send(req.params.name))
    .get(DOWNLOAD, (req, res) => res.sendFile(req.params.file, { root: ROOT }))
    .use(serve(stack.framework))
    .use((_req, res) => res.sendFile('index.html', { root: ROOT }))

const withKoa = (compresses) => (app) => {
  const files = koaStatic(ROOT, { extensions: ['html'] })
  const router = new Router()
    .get(PACKAGE, (ctx) => Object.assign(ctx, { body: ctx.params.name }))
    .get(DOWNLOAD, (ctx) =>
      Object.assign(ctx, { body: createReadStream(`${ROOT}/${ctx.params.file}`) }),
    )
  if (compresses) app.use(koaCompress({ threshold: 0 }))
  app.use((ctx, next) => (isAdmin(ctx.url) ? denyInKoa(ctx) : next()))
  app.use(router.routes()).use(files)
  app.use((ctx) => Object.assign(ctx, { body: createReadStream(`${ROOT}/index.html`) }))
}

const withFastify = (app, { plugins }) =>
  denyInFastify(app, isAdmin)
    .register(plugins.static, { root: ROOT, extensions: ['html'] })
    .get(PACKAGE, async (request) => request.params.name)
    .get(DOWNLOAD, (request, reply) => reply.sendFile(request.params.file))
    .setNotFoundHandler((_request, reply) => reply.sendFile('index.html'))

const files = (express) => express.static(ROOT, { extensions: ['html'] })
const zipped = () => compression({ threshold: 0 })

export const FILE_SERVERS = [
  on(versionsOf('express'), 'express.static', withExpress(files)),
  on(
    versionsOf('express'),
    'compression',
    withExpress((express) => [zipped(), files(express)]),
  ),
  on(
    versionsOf('express'),
    'sirv',
    withExpress(() => sirv(ROOT, { etag: true })),
  ),
  on(
    versionsOf('express'),
    'sirv, compression',
    withExpress(() => [zipped(), sirv(ROOT, { etag: true })]),
  ),
  on(versionsOf('koa'), 'koa-static', withKoa(false)),
  on(versionsOf('koa'), 'koa-compress', withKoa(true)),
  on(versionsOf('fastify'), '@fastify/static', withFastify),
  on([NODE], 'serve-static', () =>
    chain(check, serveStatic(ROOT, { extensions: ['html'] }), (_req, res) =>
      createReadStream(`${ROOT}/index.html`).pipe(res),
    ),
  ),
].flat()
