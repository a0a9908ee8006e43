// A hello-world server for servers.js: `hello.js <framework> <bare|guard|empty|helmet>`.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'

const [framework = '', variant] = process.argv.slice(2)
const options = { guardedPaths: ['/admin'] }
const HELLO = { hello: 'world' }

/** @type {Record<string, () => Promise<import('node:http').Server>>} */
const APPS = {
  async express() {
    const app = (await import('express')).default()
    if (variant === 'guard') app.use((await import('@percentguard/express')).percentGuard(options))
    if (variant === 'helmet') app.use((await import('helmet')).default())
    if (variant === 'empty') app.use((_req, _res, next) => next())
    return createServer(app.get('/api/hello', (_req, res) => res.json(HELLO)))
  },
  async koa() {
    const app = new (await import('koa')).default()
    if (variant === 'guard') app.use((await import('@percentguard/koa')).percentGuard(options))
    if (variant === 'helmet') app.use(createRequire(import.meta.url)('koa-helmet')())
    if (variant === 'empty') app.use((_ctx, next) => next())
    // Each round ends by dropping its connections.
    app.silent = true
    app.use((ctx) => {
      ctx.body = HELLO
    })
    return createServer(app.callback())
  },
  async fastify() {
    const app = (await import('fastify')).default()
    if (variant === 'guard')
      app.register((await import('@percentguard/fastify')).percentGuard, options)
    if (variant === 'helmet') app.register((await import('@fastify/helmet')).default)
    if (variant === 'empty') app.addHook('onRequest', (_request, _reply, done) => done())
    await app.get('/api/hello', async () => HELLO).ready()
    return app.server
  },
}

const server = await APPS[framework]?.()
if (!server) throw new Error(`No such framework: ${framework}`)
await once(server.listen(0, '127.0.0.1'), 'listening')
process.on('disconnect', () => process.exit())
process.on('message', () => process.send?.(process.cpuUsage()))
process.send?.(server.address())
