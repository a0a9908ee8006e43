// A route takes a value only if the decoded path leads nowhere else. Each app here has a public route
// that sends files by name, and a login on a route that the value can spell.
import Router from '@koa/router'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS } from '../support/apps.js'
import { HONO, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'

const ANSWERS = {
  express: (status) => (req, res) => res.status(status).send(req.params.name),
  koa: (status) => (ctx) => Object.assign(ctx, { status, body: ctx.params.name ?? '' }),
  fastify: (status) => (request, reply) => reply.code(status).send(request.params.name),
  fetch: (status) => (c) => c.text(c.req.param('name') ?? '', status),
}

describe.each([...FRAMEWORKS, HONO])('$name', (stack) => {
  const rest = /Express 5|Koa/.test(stack.name) ? '*rest' : '*'

  async function serve(method, login, options = {}) {
    const build = (app) => {
      const router = stack.kind === 'koa' ? new Router() : app
      router[method](login.replace('*', rest), ANSWERS[stack.kind](401))
      for (const one of ['get', 'post']) router[one]('/files/:name', ANSWERS[stack.kind](200))
      if (stack.kind === 'koa') app.use(router.routes())
    }
    return (await visit(await serverOf(stack, build, options))).send
  }

  test.each([
    ['/files/private/:name', '/files/private%2Fs.txt', 400],
    ['/files/private/:name', '/files/private%5Cs.txt', 400],
    ['/files/private/:name', '/files/private%252Fs.txt', 400],
    ['/files/private/:name', '/files/private%25252Fs.txt', 400],
    ['/files/private/:name', '/files/private%2Fa%252Fb', 400],
    ['/files/private/:name', '/files/private%2F%2Fs.txt', 400],
    ['/files/private/:name', '/files/private%2Fs.txt%2F', 400],
    ['/files/private/*', '/files/private%2Fa%2Fs.txt', 400],
    ['/files/pay-2026.pdf', '/files/pay-2026%2Epdf', 400],
    ['/files/a@b', '/files/a%40b', 400],
    ['/files/keys', '/files/%E2%84%AAeys', 400],
    ['/files/:user/*', '/files/bob%2Fs.txt', 200],
    ['/files/:user/:file', '/files/bob%2Fs.txt', 200],
  ])(
    'with a login on %s, %s is refused, and with an entry gets %i',
    async (login, target, settled) => {
      // Hono's `/*` also matches what stands before it, so there the login runs.
      const refused = stack === HONO && login === '/files/:user/*' ? undefined : 400
      // The login's method does not matter, because a form can override its own.
      for (const [ofLogin, method] of [
        ['get', 'POST'],
        ['delete', 'GET'],
      ]) {
        expect((await (await serve(ofLogin, login))(target, { method })).status).toBe(
          refused ?? 200,
        )
        const send = await serve(ofLogin, login, { allowEncodedSlashes: ['/files/:name'] })
        expect((await send(target, { method })).status).toBe(settled)
      }
    },
  )

  test.each(['/files/private/:name', '/*', '/other/:a/:b'])(
    'beside %s, an honest value passes',
    async (other) => {
      const send = await serve('put', other)
      for (const name of ['a/b', 'pat@example.com', 'café/100%'])
        expect((await send(`/files/${encodeURIComponent(name)}`)).text).toBe(name)
    },
  )
})
