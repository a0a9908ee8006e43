import { createServer } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { contentDisposition, percentGuard } from '@percentguard/fetch'
import { Hono } from 'hono'
import { PUBLIC, serveIfMain } from './serve.js'

export async function createApp() {
  // The Fetch adapter sees neither routes nor files, so it must be told what is protected.
  const guard = percentGuard({ guardedPaths: ['/admin'] })
  const app = new Hono()

  app.use('/admin/*', async (c) => c.text('Sign in first.\n', 401))
  app.get('/items/:name', (c) => c.json({ name: c.req.param('name'), query: c.req.query() }))
  app.get('/login', (c) => guard.safeRedirect(c.req.raw, c.req.query('next')))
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

await serveIfMain(import.meta.url, createApp, '400: /admin is in guardedPaths')
