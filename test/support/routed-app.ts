// One list of routes, such as `get /users/:id`, as an app on each framework. `use /admin` is
// middleware that goes on. Each route answers with its own line, its values and the URL that it saw.
import Router from '@koa/router'
import { versionsOf } from './apps.js'

const lenient = { caseSensitive: false, ignoreTrailingSlash: true }

/** The routers that ignore letter case and a final slash. */
export const LENIENT = [
  ...versionsOf('express'),
  ...versionsOf('koa'),
  ...versionsOf('fastify').map((stack) => ({
    ...stack,
    settings: stack.name === 'Fastify 4' ? lenient : { routerOptions: lenient },
  })),
]

const ADD = {
  express: (router, method, path, answer) =>
    router[method](path, (req, res, next) =>
      method === 'use' ? next() : res.json(answer(req.params, req.url, req.originalUrl)),
    ),
  koa: (router, method, path, answer) =>
    router[method](path, (ctx, next) =>
      method === 'use'
        ? next()
        : Object.assign(ctx, { body: answer(ctx.params, ctx.url, ctx.originalUrl) }),
    ),
  fastify: (app, method, path, answer) =>
    app[method](path, async ({ params, url, originalUrl }) => answer(params, url, originalUrl)),
  fetch: (app, method, path, answer) =>
    app[method](path, (c, next) => (method === 'use' ? next() : c.json(answer(c.req.param())))),
}

export function buildRoutes({ kind, name }, app, routes) {
  const router = kind === 'koa' ? new Router() : app
  for (const route of routes) {
    const [method, written] = route.split(' ')
    const isNewSyntax = kind === 'koa' || name === 'Express 5'
    const path = isNewSyntax ? written.replace('*', '*rest').replace(/(\/:\w+)\?/, '{$1}') : written
    const answer = (params, url, originalUrl) => ({ route, params, url, originalUrl })
    // Fastify has no mounts.
    if (kind !== 'fastify' || method !== 'use') ADD[kind](router, method, path, answer)
  }
  if (kind === 'koa') app.use(router.routes())
}
