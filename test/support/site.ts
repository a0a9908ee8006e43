// The parts from which the tests of disguises build their apps: files, checks, and a proxy.
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { unescape as decode } from 'node:querystring'
import { createAdaptorServer } from '@hono/node-server'
import * as forExpress from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import * as forFetch from '@percentguard/fetch'
import * as forKoa from '@percentguard/koa'
import { guardServer } from '@percentguard/node'
import { Hono as Hono4 } from 'hono'
import { Hono as Hono5 } from 'hono5'
import { afterAll, beforeAll } from 'vitest'

export const SECRET = 'the secret'

/** As browsers send them. Each is a folder with `s.txt` in it, at the root and in `/area`. */
export const PREFIXES = ['/admin', '/my-admin', '/~pat', '/v1.0', '/caf%C3%A9', '/@admin']

const FILES = new Map([
  ...PREFIXES.flatMap((prefix) => [prefix, `/area${prefix}`]).map((folder) => [
    `${decodeURIComponent(folder)}/s.txt`,
    SECRET,
  ]),
  ...PREFIXES.map((prefix) => [`${decodeURIComponent(prefix)}/index.html`, SECRET]),
  ['/area/my-admin/index.html', SECRET],
  ['/area/my-admin/page.html', SECRET],
  ['/index.html', 'the app'],
  ['/assets/app.js', '0123456789'],
  ['/my-assets/app.js', 'a script'],
  ['/guides/staff/pay.txt', SECRET],
  ['/guides/my-staff/index.html', SECRET],
  ['/guides/staff/a%20b.txt', SECRET],
  ['/guides/staff/page.html', SECRET],
  ['/reports/q1.pdf', 'a report'],
  ['/uploads/a,b café.png', 'an upload'],
  ['/u/pat@example.com/a.png', 'a portrait'],
])

/** The folder that holds those files while a test file runs. */
export const ROOT = mkdtempSync(path.join(tmpdir(), 'percentguard-site-'))

const pathOf = (url) => url.replace(/^http:\/\/[^/]*|\?.*/g, '')

/** The text of a file, found as a server that decodes finds it. */
export const fromMemory = (url) => FILES.get(path.posix.normalize(decode(pathOf(url))))

export function serveFromMemory(req, res) {
  const text = fromMemory(req.url)
  res.writeHead(text ? 200 : 404, { 'content-type': 'text/plain', 'x-target': req.url }).end(text)
}

const backend = http.createServer(serveFromMemory)
const agent = new http.Agent({ keepAlive: true })

beforeAll(async () => {
  for (const [name, text] of FILES) {
    mkdirSync(path.dirname(ROOT + name), { recursive: true })
    writeFileSync(ROOT + name, text)
  }
  // An idle socket that the backend closes could be one that the proxy has just picked.
  backend.keepAliveTimeout = 0
  await once(backend.listen(0, '127.0.0.1'), 'listening')
})

afterAll(() => {
  agent.destroy()
  backend.close()
  rmSync(ROOT, { recursive: true })
})

/** Passes the target on, as it is, to a backend that decodes it. */
export function proxy({ url, method }, res) {
  const to = { host: '127.0.0.1', port: backend.address().port, agent, path: url, method }
  http
    .request(to, (answer) => answer.pipe(res.writeHead(answer.statusCode, answer.headers)))
    .on('error', (error) => res.destroy(error))
    .end()
}

export const deny = (_req, res) => void res.writeHead(401).end()
export const denyIf = (test) => (req, res, next) => (test(req) ? deny(req, res) : next())
export const denyInKoa = (ctx) => void Object.assign(ctx, { status: 401 })

export const denyInFastify = (app, test) =>
  app.addHook('onRequest', async (request, reply) => {
    if (test(request.url)) return reply.code(401).send()
  })

export const isUnder = (prefixes, sent) => prefixes.some((one) => sent.startsWith(`${one}/`))

export function stripLanguage(req, _res, next) {
  if (req.url.startsWith('/en/')) req.url = req.url.slice('/en'.length)
  next()
}

/**
 * By kind of framework: a server whose app is the guard with `options`, then whatever `build` adds.
 * Without `options` it has no guard. For plain Node, `build` gives the handler.
 */
const SERVERS = {
  express({ framework }, build, options) {
    // In any other environment, Express prints each error.
    const app = framework().set('env', 'test')
    if (options) app.use(forExpress.percentGuard(options))
    build(app)
    return http.createServer(app)
  },
  koa({ framework: Koa }, build, options) {
    const app = Object.assign(new Koa(), { silent: true })
    if (options) app.use(forKoa.percentGuard(options))
    build(app)
    return http.createServer(app.callback())
  },
  async fastify({ framework, settings }, build, options) {
    const app = framework(settings)
    if (options) await app.register(forFastify.percentGuard, options)
    build(app)
    return (await app.ready()).server
  },
  fetch({ framework: Hono }, build, options) {
    const app = new Hono()
    // Before the routes are added, as the list is read when it is needed.
    const guard = options && forFetch.percentGuard({ routes: app.routes, ...options })
    build(app)
    const fetch = guard ? (request) => guard(request, app.fetch) : app.fetch
    return createAdaptorServer({ fetch, overrideGlobalObjects: false })
  },
  node(_stack, build, options) {
    const server = http.createServer(build())
    return options ? guardServer(server, options) : server
  },
}

export const NODE = { name: 'guardServer', kind: 'node' }
export const HONO = { name: 'Hono 4', kind: 'fetch', framework: Hono4 }
/** It asks for Node 22.12, but runs on Node 20 too. */
export const HONO_5 = { name: 'Hono 5', kind: 'fetch', framework: Hono5 }

export const serverOf = async (stack, build, options) => SERVERS[stack.kind](stack, build, options)

/** A handler for plain Node, from middleware in the style of Express. */
export const chain =
  (...all) =>
  (req, res) => {
    const run = (at) => (all[at] ? all[at](req, res, () => run(at + 1)) : res.writeHead(404).end())
    run(0)
  }
