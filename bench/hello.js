// Hello-world servers, and a client for them that needs no network.
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { Duplex } from 'node:stream'

/** @typedef {'guard' | 'empty' | 'helmet'} Variant `empty` is a middleware or hook that does nothing. */

export const HELLO = { hello: 'world' }

/** @type {Record<string, (variant: Variant) => Promise<import('node:http').Server>>} */
export const APPS = {
  async express(variant) {
    const app = (await import('express')).default()
    if (variant === 'guard') app.use((await import('@percentguard/express')).percentGuard())
    if (variant === 'helmet') app.use((await import('helmet')).default())
    if (variant === 'empty') app.use((_req, _res, next) => next())
    return createServer(app.get('/api/hello', (_req, res) => res.json(HELLO)))
  },
  async koa(variant) {
    const app = new (await import('koa')).default()
    if (variant === 'guard') app.use((await import('@percentguard/koa')).percentGuard())
    if (variant === 'helmet') app.use(createRequire(import.meta.url)('koa-helmet')())
    if (variant === 'empty') app.use((_ctx, next) => next())
    app.use((ctx) => {
      ctx.body = HELLO
    })
    return createServer(app.callback())
  },
  async fastify(variant) {
    const app = (await import('fastify')).default()
    if (variant === 'guard') app.register((await import('@percentguard/fastify')).percentGuard)
    if (variant === 'helmet') app.register((await import('@fastify/helmet')).default)
    if (variant === 'empty') app.addHook('onRequest', (_request, _reply, done) => done())
    await app.get('/api/hello', async () => HELLO).ready()
    return app.server
  },
  async hono(variant) {
    const app = new (await import('hono')).Hono()
    if (variant === 'empty') app.use((_c, next) => next())
    app.get('/api/hello', (c) => c.json(HELLO))
    const guard = (await import('@percentguard/fetch')).percentGuard({ routes: app.routes })
    const { getRequestListener } = await import('@hono/node-server')
    const guarded = (/** @type {Request} */ request) => guard(request, app.fetch)
    return withHelmet(variant, getRequestListener(variant === 'guard' ? guarded : app.fetch))
  },
  async guardServer(variant) {
    const server = await withHelmet(variant, (_req, res) => {
      res.setHeader('content-type', 'application/json').end(JSON.stringify(HELLO))
    })
    return variant === 'guard' ? (await import('@percentguard/node')).guardServer(server) : server
  },
}

/** @param {Variant} variant @param {import('node:http').RequestListener} listener */
async function withHelmet(variant, listener) {
  if (variant !== 'helmet') return createServer(listener)
  const helmet = (await import('helmet')).default()
  return createServer((req, res) => helmet(req, res, () => listener(req, res)))
}

/**
 * Connects to a server over an in-memory socket. Gives a function that sends some requests, one
 * after the other, and gives the microseconds that each took. Every answer must have one of the
 * `statuses`, and a body of JSON that ends in a text.
 * @param {import('node:http').Server} server @param {string} target
 */
export function connect(server, target, statuses = [200]) {
  const request = Buffer.from(`GET ${target} HTTP/1.1\r\nHost: localhost\r\nAccept: */*\r\n\r\n`)
  let onAnswer = () => {}
  const socket = new Duplex({
    read() {},
    decodeStrings: false,
    write(chunk, _encoding, done) {
      const text = String(chunk)
      if (text.startsWith('HTTP/') && !statuses.includes(Number(text.slice(9, 12))))
        throw new Error(`${target} got ${text.slice(0, 12)}.`)
      if (text.endsWith('"}')) setImmediate(onAnswer)
      done()
    },
  })
  server.emit('connection', socket)
  /** @param {number} count @returns {Promise<number>} */
  return (count) =>
    new Promise((resolve) => {
      const start = performance.now()
      let left = count
      onAnswer = () =>
        left-- > 0
          ? void socket.push(request)
          : resolve(((performance.now() - start) * 1000) / count)
      onAnswer()
    })
}
