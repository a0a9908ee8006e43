import { createServer } from 'node:http'
import Router from '@koa/router'
import { percentGuard } from '@percentguard/koa'
import Koa from 'koa'
import serveStatic from 'koa-static'
import { CAPITALS, PUBLIC, SECRET, serveIfMain } from './serve.js'

/** @param {import('./serve.js').AppOptions} options */
export async function createApp({ guarded = true, onVerdict } = {}) {
  const app = new Koa()
  if (guarded) app.use(percentGuard({ onVerdict }))

  /** @type {import('koa').Middleware} */
  const login = (ctx) => {
    ctx.status = 401
    ctx.body = 'Sign in first.\n'
  }
  // This check minds letter case, and the router does not. Without the guard, /ADMIN/users skips it.
  app.use((ctx, next) => (ctx.path.startsWith('/admin/') ? login(ctx, next) : next()))
  const router = new Router().get('/admin/users', (ctx) => {
    ctx.body = SECRET
  })
  // A parameter with fixed text before it may hold an encoded slash, as in /packages/@acme%2Fwidgets.
  router.get(['/items/:name', '/packages/:name'], (ctx) => {
    ctx.body = { name: ctx.params.name, query: ctx.query }
  })
  router.get('/login', (ctx) => {
    const next = ctx.query.next || '/'
    if (guarded) ctx.safeRedirect(next)
    else ctx.redirect(String(next))
  })
  router.get('/download/:name', (ctx) => {
    if (guarded) ctx.safeAttachment(String(ctx.params.name))
    else ctx.attachment(ctx.params.name)
    ctx.body = 'Hello.\n'
  })
  app.use(router.routes())
  // Files need a check in any letter case, because macOS and Windows also find /ADMIN/secret.txt.
  app.use((ctx, next) => (/^\/admin(\/|$)/i.test(ctx.path) ? login(ctx, next) : next()))
  app.use(serveStatic(PUBLIC))
  const otherPaths = new Router().get('/{*path}', (ctx) => {
    ctx.body = { path: ctx.params.path, query: ctx.query }
  })
  app.use(otherPaths.routes())
  return createServer(app.callback())
}

await serveIfMain(import.meta.url, createApp, CAPITALS)
