// Capitals under the presets: a path that is not written as its route is refused, or redirected.
import Router from '@koa/router'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { PUBLIC, versionsOf } from '../support/apps.js'
import { buildRoutes, LENIENT } from '../support/routed-app.js'
import { serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'

/** Gives a function from a target to its status, or to where it is redirected. */
async function open(stack, build, options?) {
  const { send } = await visit(await serverOf(stack, build, options))
  return (target) => send(target).then(({ status, headers }) => headers.location ?? status)
}

/** The bare app serves each target. Gives what the guarded app does with them. */
async function resultsOf(stack, build, targets, options = {}) {
  const [bare, guarded] = [await open(stack, build), await open(stack, build, options)]
  for (const target of targets) expect(await bare(target), target).toBe(200)
  return Promise.all(targets.map(guarded))
}

async function expectResults(stack, build, refused, passing) {
  for (const preset of ['recommended', 'canonical'])
    expect(await resultsOf(stack, build, [...refused, ...passing], { preset })).toEqual([
      ...refused.map(() => 400),
      ...passing.map(() => 200),
    ])
}

function passSecond() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1000 })
  onTestFinished(() => void vi.useRealTimers())
}

describe.each(LENIENT)('$name', (stack) => {
  test.each([
    ['recommended', 400],
    ['strict', 400],
    ['canonical', '/admin/users?A'],
  ])('under %s', async (preset, expected) => {
    const build = (app) => buildRoutes(stack, app, ['get /admin/users', 'get /users/:id'])
    expect(await resultsOf(stack, build, ['/ADMIN/users?A', '/users/Pat'], { preset })).toEqual([
      expected,
      200,
    ])
  })

  test.runIf(stack.kind !== 'fastify')('a text that is declared in two cases', async () => {
    const build = (app) => buildRoutes(stack, app, ['get /getUser', 'get /getuser'])
    expect(await resultsOf(stack, build, ['/getUser', '/getuser'])).toEqual([400, 200])
  })
})

const REGULAR_EXPRESSIONS = [
  [/^\/admin\/(\w+)$/i, ['/ADMIN/x', '/Admin/x'], ['/admin/Pat', '/admin/Administrator']],
  [/^\/admin/i, ['/ADMINX'], ['/adminX']],
  [/^\/(?:users?|my-shop)$/i, ['/USER', '/userS', '/my-SHOP'], ['/users']],
  [/^\/q[1-4]\/[a-z]+$/i, ['/Q1/a'], ['/q1/A', '/q1/Quinn']],
  [/^\/getUser$/i, ['/GETUSER'], ['/getUser', '/getuser']],
  [/^\/[_.]?admin[-_]panel$/i, ['/admin-PANEL', '/_ADMIN-panel', '/.ADMIN-panel'], []],
  [/^\/en-(us|gb)\/(.+)/i, ['/en-US/x'], ['/en-us/a-US', '/en-us/BUS%C3%A9']],
  [/^\/c\/.+\.pdf$/i, [], ['/c/A.PDF', '/c/%C3%A9.pdf']],
  [/\.(jpg|png)$/i, [], ['/IMG_1.JPG']],
  [/^\/files\/(.+)$/, [], ['/files/Files']],
]

describe.each(versionsOf('express'))('$name', (stack) => {
  const { framework: express } = stack
  const answer = (_req, res) => res.end()
  const ONLY_IN_4 = [
    ['/(en|de)/admin/:name', ['/en/ADMIN/x', '/EN/admin/x'], ['/en/admin/Dennis']],
    ['/(en|de)/admin/*', ['/en/ADMIN/admin/xx', '/en/ADMIN/x'], ['/en/admin/X']],
    ['/:area(admin|staff)/keys', ['/ADMIN/keys'], ['/admin/keys']],
    ['/:lang(en|de)/countries/:code', ['/DE/countries/x'], ['/en/countries/DE']],
    ['/wiki/:page*/admin', ['/wiki/a/b/ADMIN', '/wiki/a/admin/ADMIN'], ['/wiki/A/B/admin']],
    ['/v[12]/admin/:id', ['/v1/ADMIN/x', '/V1/admin/x'], ['/v1/admin/Vx9']],
    ['/delete-:what(user|post)', ['/delete-USER'], ['/delete-user']],
    ['/user(s)?', ['/userS'], ['/users']],
    ['/f/:name.:type(json|xml)', [], ['/f/a.JSON']],
    ['/c/:color([0-9a-f]{6})', [], ['/c/C0FFEE']],
    [['/other', /^\/admin$/], ['/ADMIN'], ['/admin']],
  ]

  test.each([...REGULAR_EXPRESSIONS, ...(stack.name === 'Express 4' ? ONLY_IN_4 : [])])(
    'the route %s refuses %j and passes %j',
    (path, refused, passing) =>
      expectResults(stack, (app) => app.get(path, answer), refused, passing),
  )

  test.each([
    /^\/(admin|staff)/i,
    ...(stack.name === 'Express 4' ? ['/:area(admin|staff)', '/(admin|staff)'] : []),
  ])('a router on %s', (path) =>
    expectResults(
      stack,
      (app) => app.use(path, express.Router().get('/:id', answer)),
      ['/ADMIN/x'],
      ['/admin/X'],
    ),
  )

  test('a mount is redirected to, unless that renames the value of a route', async () => {
    const build = (app) =>
      app
        .use('/static', express.static(PUBLIC))
        .use('/docs', express.static(PUBLIC))
        .use('/api', express.Router().get('/:page', answer))
        .get('/:user/:repo', answer)
        .get(/.*/, answer)
    const targets = ['/STATIC/admin/s.txt', '/Docs/Widgets', '/Api/Widgets', '/Pat/Widgets']
    expect(await resultsOf(stack, build, targets)).toEqual([400, 400, 400, 200])
    expect(await resultsOf(stack, build, targets, { preset: 'canonical' })).toEqual([
      '/static/admin/s.txt',
      400,
      400,
      200,
    ])
  })

  test('a route that is put before the last one counts at once', async () => {
    const inner = express.Router().get('/last', answer)
    const get = await open(stack, (app) => app.use(inner).use(answer), {})
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => void vi.useRealTimers())
    expect(await get('/NEW')).toBe(200)
    inner.stack.unshift(express.Router().get('/new', answer).stack[0])
    expect(await get('/NEW')).toBe(400)
  })

  test('a layer that is replaced in place counts within a second', async () => {
    const inner = express.Router().get('/old', answer).get('/last', answer)
    const get = await open(stack, (app) => app.use(inner).use(answer), {})
    expect(await get('/NEW')).toBe(200)
    inner.stack[0] = express.Router().get('/new', answer).stack[0]
    passSecond()
    expect(await get('/NEW')).toBe(400)
  })
})

describe.each(versionsOf('koa'))('$name', (stack) => {
  const answer = (ctx) => Object.assign(ctx, { body: 'seen' })

  test.each(REGULAR_EXPRESSIONS)(
    'the route %s refuses %j and passes %j',
    (path, refused, passing) =>
      expectResults(
        stack,
        (app) => app.use(new Router().get(path, answer).routes()),
        refused,
        passing,
      ),
  )

  test('a late prefix counts within a second', async () => {
    const router = new Router().get('/users', answer)
    const get = await open(stack, (app) => app.use(router.routes()).use(answer), {})
    expect(await get('/ADMIN/users')).toBe(200)
    router.prefix('/admin')
    passSecond()
    expect(await get('/ADMIN/users')).toBe(400)
  })
})

test.each(LENIENT.filter(({ kind }) => kind === 'fastify'))(
  '$name makes letters past ASCII small too',
  (stack) =>
    expectResults(
      stack,
      (app) => app.get('/café/admin/:id', async () => 'seen'),
      ['/caf%C3%89/ADMIN/x', '/CAF%C3%89/admin/x'],
      ['/caf%C3%A9/admin/ADMIN'],
    ),
)
