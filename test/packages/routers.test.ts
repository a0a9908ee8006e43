// Older routers, which tell less of their routes, and a library that wraps every layer.
import http from 'node:http'
import { percentGuard } from '@percentguard/express'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { scratchInstall } from '../support/scratch-install.js'
import { serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'
import { captureWarnings } from '../support/warnings.js'

const { require } = scratchInstall([
  'express@5.1.0',
  'router@2.2.0',
  'express418@npm:express@4.18.2',
  'traced-express@npm:express@4',
  '@koa/router@13',
  'koa-router@14',
  '@sentry/node@7',
  '@opentelemetry/api@1',
  '@opentelemetry/instrumentation-express@0.71.1',
])

const echo = (req, res) => res.end(req.originalUrl)

describe.each(['express', 'express418'])('%s', (name) => {
  async function serve(mount, route) {
    const framework = require(name)
    const build = (app) => app.use(mount, framework.Router().get(route, echo))
    const { send } = await visit(await serverOf({ kind: 'express', framework }, build, {}))
    return (target) => send(target).then(({ status, text }) => (status === 200 ? text : status))
  }

  test.each([
    ['/db', '/:id', '/db/a%2Fb', true],
    ['/db/:id', '/x', '/db/a%2Fb/x', true],
    [['/s', '/db/:id'], '/', '/db/a%2Fb', true],
    ['/:a', '/:b', '/x/a%2Fb', false],
    [/^\/\w+/, '/:b', '/x/a%2Fb', false],
    [/^\/db\/(?<id>[^/]+)/, '/x', '/db/a%2Fb/x', false],
    [name === 'express' ? '/db/*rest/y' : '/db/*/y', '/x', '/db/a%2Fb/y/x', false],
  ])('a mount on %s with the route %s takes %s: %s', async (mount, route, target, takes) => {
    captureWarnings()
    expect(await (await serve(mount, route))(target)).toBe(takes ? target : 400)
  })

  test('the case of a mount is known, or else left alone with one warning', async () => {
    const warnings = captureWarnings()
    const get = await serve('/api', '/users')
    const isKnown = name === 'express418'
    for (const target of ['/API/users', '/Api/users'])
      expect(await get(target)).toBe(isKnown ? 400 : target)
    expect(warnings).toEqual(isKnown ? [] : [expect.stringContaining('npm update router')])
  })
})

test.each(['@koa/router', 'koa-router'])(
  '%s takes a value with a plus, and minds its case',
  async (name) => {
    const router = new (require(name))({ prefix: '/p' })
    router.get('/:name', (ctx) => Object.assign(ctx, { body: ctx.url }))
    const { send } = await visit(
      await serverOf(versionsOf('koa')[1], (app) => app.use(router.routes()), {}),
    )
    expect((await send('/p/C++%2FCLI')).text).toBe('/p/C++%2FCLI')
    expect((await send('/P/C++%2FCLI')).status).toBe(400)
  },
)

test('@koa/router 13 has constraints, and may name two parameters alike', async () => {
  const Router = require('@koa/router')
  const answer = (ctx) => Object.assign(ctx, { body: 'seen' })
  const inner = new Router().get('/admin/:id(\\d+)', answer)
  const router = new Router().use('/org/:id(\\d+)', inner.routes()).get('/a/:id([^/]*)', answer)
  const { send } = await visit(
    await serverOf(versionsOf('koa')[1], (app) => app.use(router.routes()), {}),
  )
  const targets = ['/org/1/admin/22', '/org/1/ADMIN/22', '/org/1/ADMIN/1234567', '/a/b%2Fc']
  const answers = await Promise.all(targets.map((target) => send(target)))
  expect(answers.map(({ status }) => status)).toEqual([200, 400, 400, 200])
})

test('Sentry 7 hides the routes of a mounted router, so the guard warns', async () => {
  const warnings = captureWarnings()
  const app = require('express418')()
  const { Integrations, getCurrentHub } = require('@sentry/node')
  new Integrations.Express({ app }).setupOnce(undefined, getCurrentHub)
  const { send } = await listen(http.createServer(app.use(percentGuard()).use(echo)))
  await send('/')
  expect(warnings).toEqual([expect.stringContaining('cannot find its own layer')])
})

test('under OpenTelemetry, a guard in a sub-app sees its routes', async () => {
  captureWarnings()
  const express = require('traced-express')
  const { ExpressInstrumentation } = require('@opentelemetry/instrumentation-express')
  // Its hook on `require` does not know this copy of Express by its name.
  new ExpressInstrumentation({ enabled: false }).init()[0].patch(express)
  const guard = percentGuard()
  const shop = express().use(guard).use('/p', express.Router().get('/:id', echo))
  expect(shop._router.stack.map(({ handle }) => handle)).not.toContain(guard)
  const { send } = await listen(http.createServer(express().use('/shop', shop)))
  expect((await send('/shop/p/a%2Fb')).text).toBe('/shop/p/a%2Fb')
  expect((await send('/shop/P/a')).status).toBe(400)
  expect((await send('http://localhost/shop/p/a')).text).toBe('/shop/p/a')
})
