import fastifyStatic from '@fastify/static'
import { percentGuard } from '@percentguard/fastify'
import Fastify from 'fastify'
import { PUBLIC, SECRET, serveIfMain } from './serve.js'

/** @typedef {import('fastify').FastifyRequest<{ Params: { name: string } }>} NamedRequest */
/** @typedef {import('fastify').FastifyRequest<{ Querystring: { next?: unknown } }>} LoginRequest */

/** @param {import('./serve.js').AppOptions} options */
export async function createApp({ guarded = true, onVerdict } = {}) {
  const app = Fastify()
  if (guarded) await app.register(percentGuard, { onVerdict })

  // /admin in any letter case, because macOS and Windows also find the file at /ADMIN/secret.txt.
  app.addHook('onRequest', async ({ url }, reply) => {
    if (/^\/admin([/?]|$)/i.test(url)) return reply.code(401).send('Sign in first.\n')
  })
  app.get('/admin/users', () => SECRET)
  // A parameter with fixed text before it may hold an encoded slash, as in /packages/@acme%2Fwidgets.
  for (const route of ['/items/:name', '/packages/:name'])
    app.get(route, async (/** @type {NamedRequest} */ { params, query }) => ({
      name: params.name,
      query,
    }))
  app.get('/login', (/** @type {LoginRequest} */ { query }, reply) => {
    const next = query.next || '/'
    return guarded ? reply.safeRedirect(next) : reply.redirect(String(next))
  })
  app.get('/download/:name', (/** @type {NamedRequest} */ { params }, reply) => {
    if (guarded) reply.safeAttachment(params.name)
    else reply.header('Content-Disposition', `attachment; filename="${params.name}"`)
    return 'Hello.\n'
  })
  await app.register(fastifyStatic, { root: PUBLIC })
  app.setNotFoundHandler(({ params, query }, reply) => {
    reply.code(200).send({ path: Object(params)['*'], query })
  })
  await app.ready()
  return app.server
}

await serveIfMain(import.meta.url, createApp)
