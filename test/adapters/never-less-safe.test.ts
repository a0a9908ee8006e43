// The first aim: with the guard, a request gets a 400, or exactly what it gets without the guard.
// That is the same response, from the same handlers, which saw the same URL and the same values.
//
// The manual lists the guard's repairs, which are left out here. Each has tests of its own.
// - The `canonical` preset, and any rule that the user has set to `rewrite` or `redirect`.
// - A stray `%` in a query is repaired, so that value can differ.
// - `http://host/a` is shown as `/a`, and under Fastify's `ignoreDuplicateSlashes`, `/a//b` as `/a/b`.
import http from 'node:http'
import { isDeepStrictEqual } from 'node:util'
import { percentGuard } from '@percentguard/express'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { versionsOf } from '../support/apps.js'
import { startSite } from '../support/layered-app.js'
import { LENIENT } from '../support/routed-app.js'
import { HONO, HONO_5, NODE, SECRET, serverOf } from '../support/site.js'
import { sitesWithRequests } from '../support/site-arbitraries.js'
import { visit } from '../support/visitor.js'

const STACKS = [
  ...LENIENT.map((stack) =>
    stack.settings ? { ...stack, name: `${stack.name}, lenient` } : stack,
  ),
  ...versionsOf('fastify'),
  HONO,
  HONO_5,
  NODE,
]

/** A site gets many requests, so there are fewer sites than other properties have runs. */
const SITES = Math.ceil(fc.readConfigureGlobal().numRuns / 100)

/** Sends each generated request to the bare site, and to the site with each of the `guards`. */
async function* compare(stack, guards, numRuns) {
  const seed = fc.readConfigureGlobal().seed + STACKS.indexOf(stack)
  for (const { site, requests } of fc.sample(sitesWithRequests, { numRuns, seed })) {
    const askBare = await startSite(stack, site)
    const guarded = await Promise.all(guards.map((options) => startSite(stack, site, options)))
    for (const request of requests) {
      const bare = await askBare(request)
      for (const [at, ask] of guarded.entries())
        yield { site, request, options: guards[at], bare, guarded: await ask(request) }
    }
  }
}

/**
 * A file is refused on its way out, on Express by closing the connection. So handlers can have run.
 * They ran in the bare app too.
 */
const keepsTheAim = ({ bare, guarded }) =>
  guarded.status === 400 || guarded.status === 'closed'
    ? isDeepStrictEqual(guarded.ran, bare.ran.slice(0, guarded.ran.length))
    : isDeepStrictEqual(guarded, bare)

test.each(STACKS)("$name gives the bare app's result or a 400", async (stack) => {
  const counts = { refused: 0, served: 0 }
  for await (const result of compare(stack, [{}, { preset: 'strict' }], SITES)) {
    expect(keepsTheAim(result), JSON.stringify(result)).toBe(true)
    if (result.bare.status !== 200) continue
    counts[result.guarded.status === 200 ? 'served' : 'refused']++
  }
  expect(Math.min(counts.refused, counts.served)).toBeGreaterThan(0)
})

describe("the property fails under 'letter-case': 'rewrite'", () => {
  const rewriting = { rules: { path: { 'letter-case': 'rewrite' } } }

  async function findsCounterexample(stack, isWanted = (_result) => true) {
    for await (const result of compare(stack, [rewriting], 200))
      if (!keepsTheAim(result) && isWanted(result)) return true
    return false
  }

  test.each(STACKS.slice(0, LENIENT.length))('on $name', async (stack) => {
    expect(await findsCounterexample(stack)).toBe(true)
  })

  test('with a secret that the bare app does not send', async () => {
    const leaks = ({ bare, guarded }) => guarded.text === SECRET && bare.text !== SECRET
    expect(await findsCounterexample(STACKS[1], leaks)).toBe(true)
  })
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
    for (const target of ['/caf%C3%A9/menu', '/Caf%C3%A9/menu'])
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
