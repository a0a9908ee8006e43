// The first aim: with the guard, a request is refused, or reaches what it reaches without it.
//
// The manual has these exceptions, which are left out here. Each has tests of its own.
// - The `canonical` preset, and any rule that the user has set to `rewrite` or `redirect`.
// - A stray `%` in a query is repaired, so that value can differ.
// - `http://host/a` is shown as `/a`, and under Fastify's `ignoreDuplicateSlashes`, `/a//b` as `/a/b`.
// - `letter-case` serves the first route that matches. Middleware before it, and handlers that it
//   passes the request on to, get the small letters too.
import http from 'node:http'
import { percentGuard } from '@percentguard/express'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { versionsOf } from '../support/apps.js'
import { buildRoutes, LENIENT } from '../support/routed-app.js'
import { HONO, NODE, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'

const WORDS = ['admin', 'users', 'my-shop', 'getUser']
const word = fc.constantFrom(...WORDS)

const pattern = fc
  .tuple(
    fc.array(fc.oneof(word, word, fc.constantFrom(':', ':', 'v:')), { minLength: 1, maxLength: 3 }),
    fc.constantFrom('', '', '', '/*'),
  )
  .map(
    ([parts, end]) => `/${parts.map((part, at) => part.replace(':', `:p${at}`)).join('/')}${end}`,
  )
const routes = fc.uniqueArray(fc.tuple(fc.constantFrom('get', 'get', 'delete', 'use'), pattern), {
  minLength: 4,
  maxLength: 9,
  selector: ([, path]) => path,
})

const respellings = [
  ...Array(6).fill((text) => text),
  (text) => text.toUpperCase(),
  (text) => text[0].toUpperCase() + text.slice(1),
  (text) => `%${text.charCodeAt(0).toString(16)}${text.slice(1)}`,
  (text) => text.replace('-', '%2D'),
  ...['%2Fusers', '%252Fa', '/..', '/.', '/', ';x', '%40', '%c3%a9'].map(
    (end) => (text) => text + end,
  ),
  (text) => `/${text}`,
]

/** Spellings of paths that the app's own routes match. */
const requestsFor = (declared) =>
  fc
    .tuple(
      fc.constantFrom(...declared),
      fc.array(fc.tuple(word, fc.constantFrom(...respellings)), { minLength: 4, maxLength: 4 }),
      fc.constantFrom('', '', '?q=%25'),
    )
    .map(([[method, path], choices, query]) => {
      const segments = path
        .split('/')
        .slice(1)
        .map((part, at) => choices[at][1](part.replace(/:p\d|\*/, choices[at][0])))
      return {
        method: method === 'delete' ? 'DELETE' : 'GET',
        target: `/${segments.join('/')}${query}`,
      }
    })

const whoAnswered = ({ status, text }) => {
  const { route, params } = status === 200 ? JSON.parse(text) : {}
  // Koa leaves the wildcard of earlier middleware among a route's values.
  if (!route?.includes('*')) delete params?.rest
  return { status, route, params }
}

describe.each([...LENIENT, ...versionsOf('fastify'), HONO, NODE])('$name', (stack) => {
  const build = (declared) =>
    stack === NODE
      ? () => (req, res) => res.end(JSON.stringify({ route: req.url }))
      : (app) =>
          buildRoutes(
            stack,
            app,
            declared.map((route) => route.join(' ')),
          )

  test.each(['recommended', 'strict'])(
    'under %s, with a client that follows redirects',
    async (preset) => {
      const counts = { refused: 0, served: 0 }
      for (const [seed, declared] of fc.sample(routes, 5).entries()) {
        const bare = await visit(await serverOf(stack, build(declared)))
        const guarded = await visit(await serverOf(stack, build(declared), { preset }))
        for (const { method, target } of fc.sample(requestsFor(declared), {
          numRuns: 40,
          seed: fc.readConfigureGlobal().seed + seed,
        })) {
          const answer = whoAnswered(await guarded.follow(target, { method }))
          if (answer.status === 200) counts.served++
          if (answer.status === 400) counts.refused++
          else
            expect(answer, `${method} ${target} in ${declared.join(' ')}`).toEqual(
              whoAnswered(await bare.follow(target, { method })),
            )
        }
      }
      expect(Math.min(counts.refused, counts.served)).toBeGreaterThan(10)
    },
  )
})

describe.each(versionsOf('express'))('$name', (stack) => {
  const open = async (build, options?) => visit(await serverOf(stack, build, options))

  test('a gateway that follows redirects is not led past its own login', async () => {
    const ran = []
    const backend = await open(
      (app) => app.all('/admin/users', (req, res) => ran.push(req.method) && res.end()),
      {},
    )
    const origin = `http://127.0.0.1:${backend.port}`
    for (const [method, path] of [
      ['GET', '//admin/users'],
      ['DELETE', '/%61dmin/users'],
    ])
      expect((await fetch(origin + path, { method })).status).toBe(400)
    expect(ran).toEqual([])
  })

  test('an app that redirects to lower case does not loop', async () => {
    const lower = (req, res, next) =>
      /[A-Z]/.test(req.path) ? res.redirect(req.path.toLowerCase()) : next()
    const { follow } = await open(
      (app) => app.use(lower).get('/:a/menu', (req, res) => res.send(req.params.a)),
      {},
    )
    for (const target of ['/caf%C3%A9/menu', '/Caf%C3%A9/MENU'])
      expect((await follow(target)).text).toBe('café')
  })

  test('with basePath, a redirect keeps what was stripped before the guard', async () => {
    const strip = (req, _res, next) => Object.assign(req, { url: req.url.slice(3) }) && next()
    const app = stack
      .framework()
      .use(strip, percentGuard({ preset: 'canonical', basePath: '/app' }))
    const { send } = await visit(http.createServer(app))
    expect((await send('/en/%61bout')).headers.location).toBe('/app/en/about')
  })
})
