import { createServer } from 'node:http'
import { percentGuard } from '@percentguard/express'
import express from 'express'
import { CAPITALS, PUBLIC, SECRET, serveIfMain } from './serve.js'

/** @type {import('express').ErrorRequestHandler} */
const sendError = (error, _req, res, _next) => {
  res
    .status(error.status ?? 500)
    .type('text')
    .send(`${error.message}\n`)
}

/** @param {import('./serve.js').AppOptions} options */
export async function createApp({ guarded = true, onVerdict } = {}) {
  const app = express()
  if (guarded) app.use(percentGuard({ onVerdict }))

  /** @type {import('express').RequestHandler} */
  const login = (_req, res) => res.status(401).type('text').send('Sign in first.\n')
  // This check minds letter case, and the router does not. Without the guard, /ADMIN/users skips it.
  app.use((req, res, next) => (req.path.startsWith('/admin/') ? login(req, res, next) : next()))
  app.get('/admin/users', (_req, res) => res.type('text').send(SECRET))
  // A parameter with fixed text before it may hold an encoded slash, as in /packages/@acme%2Fwidgets.
  app.get(['/items/:name', '/packages/:name'], (req, res) => {
    res.json({ name: req.params.name, query: req.query })
  })
  if (guarded) {
    app.get('/login', (req, res) => res.safeRedirect(req.query.next || '/'))
    app.get('/download/:name', (req, res) => res.safeAttachment(req.params.name).send('Hello.\n'))
  } else {
    app.get('/login', (req, res) => res.redirect(String(req.query.next || '/')))
    app.get('/download/:name', (req, res) => res.attachment(req.params.name).send('Hello.\n'))
  }
  // A mount ignores letter case. Files need that, because macOS and Windows also find /ADMIN/secret.txt.
  app.use('/admin', login)
  app.use(express.static(PUBLIC))
  app.get('/{*path}', (req, res) => {
    res.json({ path: req.params.path, query: req.query })
  })
  app.use(sendError)
  return createServer(app)
}

await serveIfMain(import.meta.url, createApp, CAPITALS)
