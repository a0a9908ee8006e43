// What the guard learns from @koa/router.
import Router from '@koa/router'
import mount from 'koa-mount'
import { describe, expect, test } from 'vitest'
import { versionsOf } from '../support/apps.js'
import { serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'

const answer = (ctx) => Object.assign(ctx, { body: 'seen' })
const pass = (_ctx, next) => next()
const get = (path, options?) => new Router(options).get(path, answer)

describe.each(versionsOf('koa'))('$name', (stack) => {
  test.each([
    ['a prefix', get('/:id', { prefix: '/db' }).routes(), 200],
    ['a nested router', new Router().use('/db', get('/:id').routes()).routes(), 200],
    [
      'a parameter of the outer router',
      new Router().use('/db/:id', get('/').routes()).routes(),
      200,
    ],
    ['a route for all methods', new Router().all('/db/:id', answer).routes(), 200],
    ['a mount of parameters', get('/db/:id').use('/db/:id/:file', pass).routes(), 400],
    ['a router for this host', get('/db/:id', { host: 'a.example' }).routes(), 200],
    ['a router for another host', get('/db/:id', { host: 'b.example' }).routes(), 400],
    ['a wildcard', get('/db/*id').routes(), 400],
    ['a wildcard route for all methods', new Router().all('/db/:id{/*rest}', answer).routes(), 400],
    ['a regular expression', get(/^\/db\/([^/]+)$/).routes(), 400],
    ['middleware', new Router().use('/db/:id', answer).routes(), 400],
    ['a route inside koa-mount', mount('/db', get('/:id').routes()), 400],
    ['a mount that the value spells', get('/db/:id').use('/db/a', pass).routes(), 400],
  ])('/db/a%2Fb with %s', async (_, middleware, status) => {
    const { send } = await visit(
      await serverOf(stack, (app) => app.use(middleware).use(answer), {}),
    )
    expect((await send('/db/a%2Fb', { headers: { host: 'a.example' } })).status).toBe(status)
  })

  test('a route may read ctx.path, and runs once for each request', async () => {
    const paths = []
    const router = new Router().get('/db/:id', (ctx) => paths.push(ctx.path) && answer(ctx))
    const { send } = await visit(await serverOf(stack, (app) => app.use(router.routes()), {}))
    const targets = ['/db/a%2Fb', '/db/a', '/db/a%2Fb']
    for (const target of targets) expect((await send(target)).text).toBe('seen')
    expect(paths).toEqual(targets)
    expect(router.stack[0].stack).toHaveLength(3)
  })
})
