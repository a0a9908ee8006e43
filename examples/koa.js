import { createServer } from 'node:http'
import Router from '@koa/router'
import { percentGuard } from '@percentguard/koa'
import Koa from 'koa'
import serveStatic from 'koa-static'
import { PUBLIC, SECRET, serveIfMain } from './serve.js'

/** @param {import('./serve.js').AppOptions} options */
export async function createApp({ guarded = true, onVerdict } = {}) {
  const app = new Koa()
  if (guarded) app.use(percentGuard({ onVerdict }))

  // /admin in any letter case, because macOS and Windows also find the file at /ADMIN/secret.txt.
  app.use(async (ctx, next) => {
    if (!/^\/admin(\/|$)/i.test(ctx.path) && !ctx.path.startsWith('/staff/')) return next()
    ctx.status = 401
    ctx.body = 'Sign in first.\n'
  })
  const router = new Router().get('/staff/pay', (ctx) => {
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
  app.use(serveStatic(PUBLIC))
  const otherPaths = new Router().get('/{*path}', (ctx) => {
    ctx.body = { path: ctx.params.path, query: ctx.query }
  })
  app.use(otherPaths.routes())
  return createServer(app.callback())
}

await serveIfMain(import.meta.url, createApp)
