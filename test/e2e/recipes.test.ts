import http from 'node:http'
import fastifyExpress from '@fastify/express'
import { getRequestListener } from '@hono/node-server'
import { percentGuard } from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import { build } from 'esbuild'
import express from 'express'
import Fastify from 'fastify'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listen } from '../support/apps.js'
import { config, run } from '../support/cli.js'
import { recipeWith, scoped } from '../support/samples.js'

test('a staged roll-out: audit, then report, then enforce with a counter', async () => {
  const [real, probe] = ['/packages/@acme%2Fwidgets', '/files/%2e%2e/secret']
  const log = [real, probe].map((url) => JSON.stringify({ url, status: 200 })).join('\n')
  const { allowEncodedSlashes, rejected } = run(
    ['audit', '--json', ...config({ preset: 'strict' })],
    log,
  ).json
  expect(rejected).toBe(2)
  const options = { preset: 'strict', allowEncodedSlashes }

  const statuses = async (app) => {
    const { send } = await listen(http.createServer(app.use((_req, res) => res.end())))
    return [(await send(real)).status, (await send(probe)).status]
  }
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const reporting = { app: express().use(percentGuard({ ...options, mode: 'report' })) }
  expect(await statuses(reporting.app)).toEqual([200, 200])
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/would reject.*hidden-traversal/)]])

  const counted = []
  const onVerdict = ({ code, action }) => counted.push({ code, action })
  const enforcing = { app: express().use(percentGuard({ ...options, onVerdict })) }
  expect(await statuses(enforcing.app)).toEqual([200, 400])
  expect(counted).toEqual([{ code: 'hidden-traversal', action: 'reject' }])
})

test('Hono is guarded', async () => {
  const contents = scoped(recipeWith('new Hono()'))
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: 'test' },
    bundle: true,
    globalName: 'recipe',
    write: false,
  })
  const { fetch } = Function(`${outputFiles[0].text}\nreturn recipe.default`)()
  const listener = getRequestListener(fetch, { overrideGlobalObjects: false })
  const { send } = await listen(http.createServer(listener))

  expect((await send('/packages/@acme%2Fwidgets?q=70%')).text).toBe('@acme/widgets')
  for (const target of ['/admin%2Fsecret.txt', '/ADMIN/x'])
    expect((await send(target)).status).toBe(400)
  for (const target of ['/admin', '/admin/', '/admin/x'])
    expect((await send(target)).status).toBe(401)
  expect((await send('/done?next=/cart')).headers.location).toBe('/cart')
  expect((await send('/done?next=//example.org')).headers.location).toBe('/')
})

test('inside Fastify, hidden-control keeps a NUL from Express routes', async () => {
  const { percentGuard } = forFastify
  async function answerOf(app) {
    app.use(express().get('/s', (req, res) => void res.json(req.query)))
    return (await (await listen((await app.ready()).server)).send('/s?q=a%2500b')).json
  }
  const byDefault = await Fastify().register(percentGuard).register(fastifyExpress)
  expect(await answerOf(byDefault)).toEqual({ q: 'a\0b' })
  const rules = { query: { 'hidden-control': 'reject' } }
  const app = await Fastify().register(percentGuard, { rules }).register(fastifyExpress)
  expect((await answerOf(app)).code).toBe('hidden-control')
})
