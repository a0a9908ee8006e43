// One list of layers, as an app on each framework. A layer that a framework lacks is left out.
//   ['get', '/users/:id']       a route that answers, and likewise 'post' and 'delete'
//   ['next', '/users/:id']      a GET route that passes the request on
//   ['use', '/users']           mounted middleware that passes the request on
//   ['app', '/area', layers]    a sub-app, and likewise 'router'
//   ['login', '/admin']         answers 401 below that path, which it compares in its own code
//   ['proxy', '/admin']         hands what is below that path to a backend that decodes it
//   ['static'], ['lowerCase'], ['methodOverride']
import { serveStatic as honoStatic } from '@hono/node-server/serve-static'
import Router from '@koa/router'
import connectToKoa from 'koa-connect'
import mount from 'koa-mount'
import koaStatic from 'koa-static'
import methodOverride from 'method-override'
import serveStatic from 'serve-static'
import { behindLogin } from './front-proxy.js'
import { chain, denyIf, fromMemory, isUnder, proxy, ROOT, serverOf } from './site.js'
import { visit } from './visitor.js'

/** Where a redirect to lower case leads, if the path has capitals. */
function inLowerCase(url) {
  const lower = url.replace(/^[^?]*/, (path) => path.toLowerCase())
  return lower === url ? undefined : lower
}

const NODE_MIDDLEWARE = {
  login: (prefix) => denyIf(({ url }) => isUnder([prefix], url)),
  proxy: (prefix) => (req, res, next) => (isUnder([prefix], req.url) ? proxy(req, res) : next()),
  static: () => serveStatic(ROOT),
  lowerCase: () => (req, res, next) => {
    const location = inLowerCase(req.originalUrl ?? req.url)
    return location ? res.writeHead(301, { location }).end() : next()
  },
  methodOverride: () => methodOverride('_method'),
}

const pathnameOf = (c) => new URL(c.req.url).pathname

const HONO_MIDDLEWARE = {
  login: (prefix) => (c, next) => (isUnder([prefix], pathnameOf(c)) ? c.body(null, 401) : next()),
  proxy: (prefix) => (c, next) =>
    isUnder([prefix], pathnameOf(c)) ? c.text(fromMemory(pathnameOf(c)) ?? 'no file') : next(),
  static: () => honoStatic({ root: ROOT }),
  lowerCase: () => (c, next) => {
    const location = inLowerCase(pathnameOf(c))
    return location ? c.redirect(location, 301) : next()
  },
}

const methodOf = (kind) => (kind === 'next' ? 'get' : kind)
const passesOn = (kind) => kind === 'next' || kind === 'use'
const withNamedWildcard = (path) => path.replace('*', '*rest')

/** Each adds the layers to an app. Each layer calls `note` with what it sees of a request. */
const BUILDERS = {
  express(app, layers, stack, note) {
    for (const [kind, path, inner] of layers) {
      const noting = (req, _res, next) => {
        note(kind, path, req)
        next()
      }
      if (inner) {
        const child = kind === 'app' ? stack.framework() : stack.framework.Router()
        BUILDERS.express(child, inner, stack, note)
        app.use(path, child)
      } else if (NODE_MIDDLEWARE[kind]) app.use(noting, NODE_MIDDLEWARE[kind](path))
      else
        app[methodOf(kind)](
          stack.name === 'Express 4' ? path : withNamedWildcard(path),
          noting,
          (_req, res, next) => (passesOn(kind) ? next() : res.send(path)),
        )
    }
  },

  koa(app, layers, stack, note) {
    // Routes that follow one another share a router.
    let router = app instanceof Router ? app : undefined
    function currentRouter() {
      if (!router) {
        router = new Router()
        app.use(router.routes())
      }
      return router
    }
    function use(middleware) {
      app.use(middleware)
      if (router !== app) router = undefined
    }
    for (const [kind, path, inner] of layers) {
      const noting = (handler) => (ctx, next) => {
        note(kind, path, ctx)
        return handler(ctx, next)
      }
      if (inner) {
        // koa-mount has no parameters.
        const isApp = kind === 'app' && !path.includes(':')
        const child = isApp ? new stack.framework() : new Router()
        BUILDERS.koa(child, inner, stack, note)
        if (isApp) use(mount(path, child))
        else currentRouter().use(path, child.routes())
      } else if (kind === 'static') use(noting(koaStatic(ROOT)))
      else if (NODE_MIDDLEWARE[kind]) use(noting(connectToKoa(NODE_MIDDLEWARE[kind](path))))
      else
        currentRouter()[methodOf(kind)](
          withNamedWildcard(path),
          noting((ctx, next) => (passesOn(kind) ? next() : Object.assign(ctx, { body: path }))),
        )
    }
  },

  // Fastify picks one route before any hook runs, and lets no route be declared twice.
  fastify(app, layers, stack, note, declared = new Set()) {
    for (const [kind, path, inner] of layers) {
      if (inner) {
        const plugin = async (scope) => BUILDERS.fastify(scope, inner, stack, note, declared)
        app.register(plugin, { prefix: path })
      } else if (NODE_MIDDLEWARE[kind]) {
        const middleware = NODE_MIDDLEWARE[kind](path)
        app.addHook('onRequest', (request, reply, done) => {
          note(kind, path, request)
          middleware(request.raw, reply.raw, done)
        })
      } else if (kind !== 'use') {
        const shape = `${methodOf(kind)} ${app.prefix}${path}`.replace(/:\w+/g, ':')
        if (declared.has(shape)) continue
        declared.add(shape)
        app[methodOf(kind)](path, (request, reply) => {
          note(kind, path, request)
          if (passesOn(kind)) reply.callNotFound()
          else reply.send(path)
        })
      }
    }
  },

  fetch(app, layers, stack, note) {
    for (const [kind, path, inner] of layers) {
      const noting = (handler) => async (c, next) => {
        note(kind, path, { method: c.req.method, url: c.req.url, params: c.req.param() })
        return handler(c, next)
      }
      if (inner) {
        const child = new stack.framework()
        BUILDERS.fetch(child, inner, stack, note)
        app.route(path, child)
      } else if (HONO_MIDDLEWARE[kind]) app.use(noting(HONO_MIDDLEWARE[kind](path)))
      else if (kind !== 'methodOverride')
        app[methodOf(kind)](
          path,
          noting((c, next) => (passesOn(kind) ? next() : c.text(path))),
        )
    }
  },

  // Plain Node has no routes, so one handler answers all that the middleware leaves.
  node: (_app, layers, _stack, note) =>
    chain(
      ...layers
        .filter(([kind]) => NODE_MIDDLEWARE[kind])
        .map(([kind, path]) => (req, res, next) => {
          note(kind, path, req)
          NODE_MIDDLEWARE[kind](path)(req, res, next)
        }),
      (req, res) => res.end(req.url),
    ),
}

/** A closed connection is a result too, so that a test that fails on it shows the request. */
function asClosed(error) {
  if (error.code !== 'ECONNRESET') throw error
  return { status: 'closed', headers: {} }
}

/**
 * Starts the app, bare without `options`, and behind a proxy if there is a `frontLogin`.
 * Gives a function from a request to its response, and to the layers that ran for it.
 */
export async function startSite(stack, { frontLogin, layers }, options?) {
  const ran = []
  const note = (kind, path, { method, url, originalUrl, baseUrl, params }) =>
    ran.push({ kind, path, method, url, originalUrl, baseUrl, params: { ...params } })
  const build = (app) => BUILDERS[stack.kind](app, layers, stack, note)
  const server = await serverOf(stack, build, options)
  const { send } = await visit(frontLogin ? await behindLogin(frontLogin, server) : server)
  return async ({ method, target }) => {
    // Hono's URL has the host in it, which would otherwise name each server's own port.
    const sent = send(target, { method, headers: { host: 'localhost' } })
    const { status, headers, text } = await sent.catch(asClosed)
    return { status, location: headers.location, text, ran: ran.splice(0) }
  }
}
