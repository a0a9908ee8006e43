// Bypasses that need one particular library. Each app leaks when it is bare.
import http from 'node:http'
import http2 from 'node:http2'
import Router from '@koa/router'
import { guardServer } from '@percentguard/node'
import { expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { scratchInstall } from '../support/scratch-install.js'
import {
  deny,
  denyInFastify,
  denyInKoa,
  proxy,
  ROOT,
  SECRET,
  serveFromMemory,
  serverOf,
} from '../support/site.js'
import { visit } from '../support/visitor.js'

const { require } = scratchInstall([
  '@fastify/http-proxy@11',
  'http-proxy-for-4@npm:@fastify/http-proxy@9',
  '@fastify/static@6.10',
  'express@4',
  'express-async-errors@3',
  'koa-router@12',
  'koa-send@5',
])

const [FASTIFY_4, FASTIFY_5] = versionsOf('fastify')
const [, KOA] = versionsOf('koa')
const isAdmin = (url) => url.startsWith('/admin/')

const gateway = (plugin) => (app, upstream) => {
  const preHandler = (_request, reply) => reply.code(401).send()
  app.register(require(plugin), { upstream, prefix: '/admin', rewritePrefix: '/admin', preHandler })
  app.register(require(plugin), { upstream })
}
const behindHook = (plugin) => (app) =>
  denyInFastify(app, isAdmin).register(plugin(), { root: ROOT })

function withAsyncErrors() {
  require('express-async-errors')
  return { kind: 'express', framework: require('express') }
}

test.each([
  ['two @fastify/http-proxy 11', () => FASTIFY_5, gateway('@fastify/http-proxy'), '/admin%2Fs.txt'],
  ['two @fastify/http-proxy 9', () => FASTIFY_4, gateway('http-proxy-for-4'), '/admin%2Fs.txt'],
  [
    '@fastify/static 6.10',
    () => FASTIFY_4,
    behindHook(() => require('@fastify/static')),
    '/admin%2Fs.txt',
  ],
  [
    '@fastify/static 7',
    () => FASTIFY_4,
    behindHook(() => FASTIFY_4.plugins.static),
    '/admin%2Fs.txt;x',
  ],
  [
    'express-async-errors',
    withAsyncErrors,
    (app) => app.use('/area', require('express').Router().use('/admin', deny)).use(proxy),
    '/area/admin%2Fs.txt',
  ],
  [
    'koa-send',
    () => KOA,
    (app) => {
      const send = (ctx) => require('koa-send')(ctx, ctx.params.file, { root: ROOT })
      app.use((ctx, next) => (isAdmin(ctx.path) ? denyInKoa(ctx) : next()))
      app.use(new Router().get('/{*file}', send).routes())
    },
    '/%2561dmin/s.txt',
  ],
])('%s', async (_, stackOf, build, target) => {
  const { port } = await listen(http.createServer(serveFromMemory))
  const open = async (options?) =>
    visit(await serverOf(stackOf(), (app) => build(app, `http://127.0.0.1:${port}`), options))
  expect((await (await open()).send(target)).text).toBe(SECRET)
  expect([400, 401]).toContain((await (await open({})).follow(target)).status)
})

test("HTTP/2's respondWithFile", async () => {
  const create = () =>
    http2.createServer().on('stream', (stream, { ':path': path }) => {
      if (path.startsWith('/my-admin/')) stream.respond({ ':status': 401 }, { endStream: true })
      else stream.respondWithFile(ROOT + decodeURIComponent(path))
    })
  const answerOf = async (server) => (await listen(server, true)).send('/my%2Dadmin/s.txt')
  expect((await answerOf(create())).text).toBe(SECRET)
  expect((await answerOf(guardServer(create()))).status).toBe(400)
})

test('the routes of koa-router take their values, and its wildcards none', async () => {
  const answer = (ctx) => Object.assign(ctx, { body: ctx.params.id })
  const router = new (require('koa-router'))()
  for (const path of ['/a/:id', '/b/:id(.*)', '/c/:id+', '/d/:id*', '/e/(.*)'])
    router.get(path, answer)
  const { send } = await visit(await serverOf(KOA, (app) => app.use(router.routes()), {}))
  expect((await send('/a/x%2Fy')).text).toBe('x/y')
  for (const first of 'bcde') expect((await send(`/${first}/x%2Fy`)).status, first).toBe(400)
})

test("the manual's gateway passes a listed value on as it was sent", async () => {
  const { port } = await listen(http.createServer((req, res) => res.end(req.url)))
  const build = (app) => gateway('@fastify/http-proxy')(app, `http://127.0.0.1:${port}`)
  const options = { allowEncodedSlashes: ['/api/projects/:id'] }
  const { send } = await visit(await serverOf(FASTIFY_5, build, options))
  expect((await send('/api/projects/a%2Fb/issues')).text).toBe('/api/projects/a%2Fb/issues')
})
