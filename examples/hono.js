import { createServer } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { contentDisposition, percentGuard } from '@percentguard/fetch'
import { Hono } from 'hono'
import { PUBLIC, SECRET, serveIfMain } from './serve.js'

export async function createApp() {
  const app = new Hono()
  // The guard reads this list when it needs it, so it also sees the routes that are added below.
  const guard = percentGuard({ routes: app.routes })

  // In any letter case, because macOS and Windows also find the file at /ADMIN/secret.txt.
  app.use(async (c, next) =>
    /^\/admin(\/|$)/i.test(c.req.path) ? c.text('Sign in first.\n', 401) : next(),
  )
  app.get('/admin/users', (c) => c.text(SECRET))
  // A parameter with fixed text before it may hold an encoded slash, as in /packages/@acme%2Fwidgets.
  for (const route of ['/items/:name', '/packages/:name'])
    app.get(route, (c) => c.json({ name: c.req.param('name'), query: c.req.query() }))
  app.get('/login', (c) => guard.safeRedirect(c.req.raw, c.req.query('next') || '/'))
  app.get('/download/:name', (c) => {
    c.header('Content-Disposition', contentDisposition(c.req.param('name')))
    return c.text('Hello.\n')
  })
  app.use(serveStatic({ root: PUBLIC }))

  // Round the whole app, because Hono picks the routes before it runs any middleware.
  return createServer(
    getRequestListener((request, env) => guard(request, (request) => app.fetch(request, env))),
  )
}

await serveIfMain(import.meta.url, createApp)
