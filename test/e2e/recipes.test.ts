import { randomUUID } from 'node:crypto'
import http from 'node:http'
import fastifyExpress from '@fastify/express'
import { getRequestListener } from '@hono/node-server'
import { percentGuard, safeRedirectTarget, uri } from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import { build } from 'esbuild'
import express from 'express'
import Fastify from 'fastify'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listen } from '../support/apps.js'
import { config, run } from '../support/cli.js'
import { recipeWith, runRecipe, scoped } from '../support/samples.js'

test('a login keeps its return URL on the site, and away from the provider', async () => {
  const session = {}
  const app = express().use((req, _res, next) => Object.assign(req, { session }) && next())
  await runRecipe('returnTo', { app, percentGuard, safeRedirectTarget, uri, randomUUID })
  const { send } = await listen(http.createServer(app))

  async function login(next) {
    const provider = new URL((await send(uri`/login?${{ next }}`)).headers.location)
    expect([provider.origin, provider.searchParams.get('state')]).toEqual([
      'https://id.example.com',
      session.state,
    ])
    return (await send(new URL(provider.searchParams.get('redirect_uri')).pathname)).headers
      .location
  }
  expect(await login('/cart?item=a%26b&note=año')).toBe('/cart?item=a%26b&note=a%C3%B1o')
  expect(await login('https://app.example.com/orders')).toBe('https://app.example.com/orders')
  for (const next of ['https://id.example.com/logout', '//example.org', ['/a', '/b'], undefined])
    expect(await login(next)).toBe('/')
})

test('a staged roll-out: audit, then report, then enforce with a counter', async () => {
  const [real, probe] = ['/packages/@acme%2Fwidgets', '/files/%2e%2e/secret']
  const log = [real, probe].map((url) => JSON.stringify({ url, status: 200 })).join('\n')
  const { overrides, rejected } = run(
    ['audit', '--json', ...config({ preset: 'strict' })],
    log,
  ).json
  expect(rejected).toBe(2)
  const options = { preset: 'strict', overrides }

  const statuses = async (app) => {
    const { send } = await listen(http.createServer(app.use((_req, res) => res.end())))
    return [(await send(real)).status, (await send(probe)).status]
  }
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const reporting = await runRecipe('readFileSync', {
    app: express(),
    percentGuard,
    readFileSync: () => JSON.stringify(options),
  })
  expect(await statuses(reporting.app)).toEqual([200, 200])
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/would reject.*hidden-traversal/)]])

  const counted = []
  const verdicts = { inc: (labels) => counted.push(labels) }
  const enforcing = await runRecipe('verdicts.inc', {
    app: express(),
    percentGuard,
    options,
    verdicts,
  })
  expect(await statuses(enforcing.app)).toEqual([200, 400])
  expect(counted).toEqual([{ code: 'hidden-traversal', action: 'reject' }])
})

test.each([
  ['Hono', 'new Hono()', 400, 'seen=1'],
  ['a plain fetch handler', 'guard(request, app)', 404, undefined],
])('%s is guarded', async (_, text, disguised, cookie) => {
  const contents = scoped(recipeWith(text))
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: 'test' },
    bundle: true,
    globalName: 'recipe',
    write: false,
  })
  const { fetch } = Function(`${outputFiles[0].text}\nreturn recipe.default`)()
  const listener = getRequestListener(fetch, { overrideGlobalObjects: false })
  const { send } = await listen(http.createServer(listener))

  expect((await send('/search?q=caf%C3%A9+70%')).text).toBe('You asked for café 70%')
  expect((await send('/admin%2Fsecret.txt')).status).toBe(disguised)
  const { status, headers } = await send('/login/done?next=/cart')
  expect([status, headers.location, headers['set-cookie']]).toEqual([302, '/cart', cookie])
  expect((await send('/login/done?next=//example.org')).headers.location).toBe('/')
})

test('inside Fastify, hidden-control keeps a NUL from Express routes', async () => {
  const { percentGuard } = forFastify
  async function answerOf(app) {
    app.use(express().get('/s', (req, res) => void res.json(req.query)))
    return (await (await listen((await app.ready()).server)).send('/s?q=a%2500b')).json
  }
  const byDefault = await Fastify().register(percentGuard).register(fastifyExpress)
  expect(await answerOf(byDefault)).toEqual({ q: 'a\0b' })
  const { app } = await runRecipe('fastifyExpress', { Fastify, percentGuard, fastifyExpress })
  expect((await answerOf(app)).code).toBe('hidden-control')
})
