// The same small app on each framework:
//   /p/:param, /s   answer with what the handler saw
//   /do, /do/:param call `act`
//   /admin          is refused by middleware, and is also a folder of static files
import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import { fileURLToPath } from 'node:url'
import fastifyCompress from '@fastify/compress'
import formbody from '@fastify/formbody'
import fastifyStatic from '@fastify/static'
import { bodyParser } from '@koa/bodyparser'
import Router from '@koa/router'
import * as forExpress from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import * as forKoa from '@percentguard/koa'
import express5 from 'express'
import express4 from 'express4'
import fastify5 from 'fastify'
import fastify4 from 'fastify4'
import fastify4Compress from 'fastify4-compress'
import formbody4 from 'fastify4-formbody'
import fastify4Static from 'fastify4-static'
import Koa3 from 'koa'
import mount from 'koa-mount'
import koaStatic from 'koa-static'
import Koa2 from 'koa2'
import { onTestFinished } from 'vitest'
import { sendHttp1, sendHttp2 } from './client.js'

export const PUBLIC = fileURLToPath(new URL('public', import.meta.url))

export const BODY_LIMIT = 10_000

/** Koa keeps the parsed body on `ctx.request`. */
export const bodyOf = (request) => (request.request ?? request).body

const seen = (request, params) => ({
  param: params.param,
  query: request.query,
  body: bodyOf(request),
  url: request.url,
  originalUrl: request.originalUrl,
  report: request.percentGuard,
})

const failure = (error, errors) => {
  errors.push(error)
  return {
    status: error.statusCode ?? error.status ?? 500,
    body: { code: error.code, message: error.message, handled: true },
  }
}

function expressApp(express, { guards, act, errors }) {
  const app = express()
  for (const options of guards) app.use(forExpress.percentGuard(options))
  const verify = guards.length > 0 && forExpress.verifyForm
  app.use(
    express.urlencoded({ extended: false, limit: BODY_LIMIT, verify }),
    express.json({ verify }),
  )
  app.use('/admin', (_req, res) => res.status(401).end())
  app.all(['/p/:param', '/s'], (req, res) => res.json(seen(req, req.params)))
  app.all(['/do', '/do/:param'], (req, res, next) => {
    const call = async () =>
      act({ request: req, response: res, raw: res, send: (text) => res.end(text) })
    call().catch(next)
  })
  app.use(express.static(PUBLIC))
  app.use((error, _req, res, _next) => {
    const { status, body } = failure(error, errors)
    res.status(status).json(body)
  })
  return http.createServer(app)
}

function koaApp(Koa, { guards, act, errors, h2 }) {
  const app = new Koa()
  app.silent = true
  app.use((ctx, next) =>
    Promise.resolve()
      .then(next)
      .catch((error) => Object.assign(ctx, failure(error, errors))),
  )
  for (const options of guards) app.use(forKoa.percentGuard(options))
  app.use(bodyParser({ formLimit: BODY_LIMIT }))
  if (guards.length > 0) app.use(forKoa.checkForm())
  app.use(mount('/admin', (ctx) => Object.assign(ctx, { status: 401 })))
  const router = new Router()
  router.all(['/p/:param', '/s'], (ctx) => Object.assign(ctx, { body: seen(ctx, ctx.params) }))
  router.all(['/do', '/do/:param'], (ctx) =>
    act({
      request: ctx,
      response: ctx,
      raw: ctx.res,
      send: (body) => Object.assign(ctx, { body }),
    }),
  )
  app.use(router.routes())
  app.use(koaStatic(PUBLIC))
  return (h2 ? http2 : http).createServer(app.callback())
}

async function fastifyApp(fastify, plugins, { guards, act, errors, h2 }) {
  const app = fastify({ http2: h2, bodyLimit: BODY_LIMIT })
  app.setErrorHandler((error, _request, reply) => {
    const { status, body } = failure(error, errors)
    reply.code(status).type('application/json').send(body)
  })
  app.addHook('onRequest', async (request, reply) => void Object.assign(request, { reply }))
  for (const options of guards) app.register(forFastify.percentGuard, options)
  app.register(plugins.formbody)
  app.register(plugins.compress, { globalCompression: false, encodings: ['identity'] })
  app.register(async (scope) => {
    scope.addHook('onRequest', async (request, reply) => {
      if (/^\/admin(\/|\?|$)/.test(request.url)) return reply.code(401).send()
    })
    for (const url of ['/p/:param', '/s'])
      scope.all(url, async (request) => seen(request, request.params))
    for (const url of ['/do', '/do/:param'])
      scope.all(url, async (request, reply) => {
        await act({
          request,
          response: reply,
          raw: reply.raw,
          send: (text) => void reply.send(text),
        })
        return reply
      })
    scope.register(plugins.static, { root: PUBLIC, redirect: true })
  })
  await app.ready()
  return app.server
}

const PLUGINS_4 = { static: fastify4Static, formbody: formbody4, compress: fastify4Compress }
const PLUGINS_5 = { static: fastifyStatic, formbody, compress: fastifyCompress }

export const FRAMEWORKS = [
  {
    name: 'Express 4',
    kind: 'express',
    framework: express4,
    create: (setup) => expressApp(express4, setup),
  },
  {
    name: 'Express 5',
    kind: 'express',
    framework: express5,
    create: (setup) => expressApp(express5, setup),
  },
  { name: 'Koa 2', kind: 'koa', framework: Koa2, create: (setup) => koaApp(Koa2, setup) },
  { name: 'Koa 3', kind: 'koa', framework: Koa3, create: (setup) => koaApp(Koa3, setup) },
  {
    name: 'Fastify 4',
    kind: 'fastify',
    framework: fastify4,
    plugins: PLUGINS_4,
    create: (setup) => fastifyApp(fastify4, PLUGINS_4, setup),
  },
  {
    name: 'Fastify 5',
    kind: 'fastify',
    framework: fastify5,
    plugins: PLUGINS_5,
    create: (setup) => fastifyApp(fastify5, PLUGINS_5, setup),
  },
]

export const versionsOf = (kind) => FRAMEWORKS.filter((stack) => stack.kind === kind)

/** The six over HTTP/1.1, and those that can over HTTP/2. */
export const STACKS = [
  ...FRAMEWORKS,
  ...FRAMEWORKS.filter(({ kind }) => kind !== 'express').map((stack) => ({
    ...stack,
    name: `${stack.name} over HTTP/2`,
    h2: true,
  })),
]

/** Listens on loopback until the test ends. */
export async function listen(server, h2 = false) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.closeAllConnections?.()
    server.close()
  })
  const { port } = server.address()
  return {
    server,
    port,
    send: (target, request) => (h2 ? sendHttp2 : sendHttp1)(port, target, request),
  }
}

/** Serves an Express app, and gives its `send`. An error is answered with its status and code. */
export async function serveExpress(app) {
  app.use((error, _req, res, _next) => res.status(error.status).json({ code: error.code }))
  return (await listen(http.createServer(app))).send
}

/**
 * Starts the app with one guard, or with one for each item of `guards`. Unless their options say
 * otherwise, a refusal goes to the app's error handler, which keeps it in `errors`.
 */
export async function start(stack, options = {}, setup = {}) {
  const errors = []
  const guards = (setup.guards ?? [options]).map((one) =>
    Object.getPrototypeOf(one) === Object.prototype ? { respond: false, ...one } : one,
  )
  const server = await stack.create({ errors, h2: stack.h2, ...setup, guards })
  return { ...(await listen(server, stack.h2)), errors }
}

/** An `onVerdict` that keeps what it is told. */
export function recorder() {
  const verdicts = []
  return { verdicts, onVerdict: (verdict) => void verdicts.push(verdict) }
}
