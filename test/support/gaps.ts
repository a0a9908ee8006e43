// An app for each line of "What still needs guardedPaths" in docs/disguises.md.
import { createReadStream } from 'node:fs'
import { createGzip } from 'node:zlib'
import { createAdaptorServer } from '@hono/node-server'
import * as forFetch from '@percentguard/fetch'
import mount from 'koa-mount'
import serveIndex from 'serve-index'
import { versionsOf } from './apps.js'
import {
  chain,
  deny,
  denyIf,
  denyInFastify,
  denyInKoa,
  fromMemory,
  isUnder,
  NODE,
  proxy,
  ROOT,
  SECRET,
  serveFromMemory,
  serverOf,
  stripLanguage,
} from './site.js'

const isAdmin = (path) => isUnder(['/admin'], path)
const startsWith = denyIf((req) => isAdmin(req.path))

const USUAL = {
  path: '/admin/s.txt',
  target: '/admin%2Fs.txt',
  method: 'GET',
  secret: SECRET,
  guardedPaths: ['/admin'],
}

const on = (kind, says, build, facts = {}) =>
  (kind === 'node' ? [NODE] : versionsOf(kind)).map((stack) => ({
    ...USUAL,
    ...facts,
    name: `${stack.name}: ${says}`,
    says,
    create: (options) => serverOf(stack, (app) => build(app, stack.framework), options),
  }))

const beforeFiles = (check) => (app, express) => app.use(check, express.static(ROOT))

function fetchServer(options) {
  const app = ({ url }) => {
    if (isAdmin(new URL(url).pathname)) return new Response(null, { status: 401 })
    const text = fromMemory(url)
    return new Response(text, { status: text ? 200 : 404 })
  }
  const guard = options && forFetch.percentGuard(options)
  const fetch = (request) => (guard ? guard(request, app) : app(request))
  return createAdaptorServer({ fetch, overrideGlobalObjects: false })
}

/**
 * `create(options)` gives the app's server, which is bare without options. It answers `path` with
 * 401. Behind a guard with no options, `method` on `target` still gets a 200 that holds `secret`.
 * `guardedPaths` is the entry that closes that, and `says` quotes the manual.
 */
export const GAPS = [
  on('koa', 'on Koa', (app) =>
    app.use(mount('/admin', denyInKoa)).use((ctx) => {
      ctx.respond = false
      proxy(ctx.req, ctx.res)
    }),
  ),
  on('node', 'under `guardServer`, any check', () =>
    chain(
      denyIf(({ url }) => isAdmin(url)),
      proxy,
    ),
  ),
  on('fastify', "a hook whose prefix is not literal text of the proxy's route", (app) =>
    denyInFastify(app, isAdmin).get('/*', ({ raw }, reply) => proxy(raw, reply.hijack().raw)),
  ),
  on('express', 'a check that is written as code', (app) => app.use(startsWith, proxy)),
  on(
    'express',
    'inside a sub-app',
    (app, express) => app.use('/area', express().use('/admin', deny).use(proxy)),
    { path: '/area/admin/s.txt', target: '/area/admin%2Fs.txt', guardedPaths: ['/area/admin'] },
  ),
  on('express', 'a route without a wildcard', (app) => app.get('/admin/:file', deny).use(proxy), {
    guardedPaths: ['/admin/:file'],
  }),
  on(
    'express',
    'after middleware that rewrites the URL',
    (app) => app.use(stripLanguage).use('/admin', deny).use(proxy),
    { path: '/en/admin/s.txt', target: '/en/admin%2Fs.txt', guardedPaths: ['/en/admin', '/admin'] },
  ),
  on('express', 'served from **memory**', (app) => app.use(startsWith, serveFromMemory)),
  on('express', '**directory listings**', (app) => app.use(startsWith, serveIndex(ROOT)), {
    path: '/admin/',
    target: '/admin%2F',
    secret: 's.txt',
  }),
  on('express', 'Hiding that a file **exists**', beforeFiles(startsWith), {
    method: 'HEAD',
    secret: '',
  }),
  on(
    'express',
    '**letter case**',
    (app) => app.use(startsWith).get('/admin/s.txt', (_req, res) => res.send(SECRET)),
    { target: '/ADMIN/s.txt' },
  ),
  on(
    'express',
    '**`;`**',
    // Servlet containers drop `;parameters` in this way.
    (app) =>
      app
        .use('/admin', deny)
        .use(({ url }, res) => serveFromMemory({ url: url.replace(/;[^/]*/g, '') }, res)),
    { target: '/admin;x/s.txt' },
  ),
  on('express', '**absolute form**', beforeFiles(denyIf((req) => isAdmin(req.url))), {
    target: 'http://localhost/admin/s.txt',
  }),
  on('express', "a file's **own name", beforeFiles(denyIf((req) => req.path === '/admin/s.txt')), {
    target: '/admin/s%2Etxt',
    guardedPaths: ['/admin/s.txt'],
  }),
  on('express', 'or extension**', beforeFiles(denyIf((req) => /\.txt(\/|$)/.test(req.path))), {
    target: '/admin/s%2Etxt',
    guardedPaths: ['/admin/s.txt'],
  }),
  on(
    'express',
    'A prefix that holds one of',
    beforeFiles(denyIf((req) => isUnder(['/@admin'], req.path))),
    { path: '/@admin/s.txt', target: '/%40admin/s.txt', guardedPaths: ['/@admin'] },
  ),
  on('express', 'hands its **parameter** to `sendFile`', (app) =>
    app.use(startsWith).get('/:file', (req, res) => res.sendFile(req.params.file, { root: ROOT })),
  ),
  on('fastify', 'looks content up by it', (app) =>
    denyInFastify(app, isAdmin).get('/:page', ({ url }, reply) => reply.send(fromMemory(url))),
  ),
  on('express', 'through another stream', (app) =>
    app.use(startsWith, (req, res) => {
      if (!fromMemory(req.url)) return res.sendStatus(404)
      const file = createReadStream(ROOT + decodeURIComponent(req.path))
      file.pipe(createGzip()).pipe(res.set('content-encoding', 'gzip'))
    }),
  ),
  { ...USUAL, name: 'the Fetch adapter', says: 'behind the [Fetch adapter]', create: fetchServer },
].flat()
