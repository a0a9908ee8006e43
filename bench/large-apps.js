// What the costliest paths cost an app with many routes or mounts, beside the same app with no guard.
import { createServer } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import Router from '@koa/router'
import * as forExpress from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import * as forFetch from '@percentguard/fetch'
import * as forKoa from '@percentguard/koa'
import express from 'express'
import Fastify from 'fastify'
import { Hono } from 'hono'
import Koa from 'koa'
import { connect, HELLO } from './hello.js'
import { head, judged, median, row } from './timing.js'

const SIZE = 15_000
const ROUNDS = 15
/** Without an `onVerdict`, the guard would log refusals. */
const OPTIONS = { onVerdict() {} }

const fill = (/** @type {string} */ text) => text.repeat(SIZE / text.length)
const wordRoutes = Array.from({ length: 5000 }, (_, at) => `/api/word${at}-:id`)

const TARGETS = {
  'one segment of capitals': `/t/${fill('A')}/x`,
  'capitals in fixed text': `/T/${fill('A')}/X`,
  'many segments of capitals': `/t/a/X${fill('/WORD')}`,
  'text beside a parameter': `/API/${fill('WORD1-')}`,
  'encoded slashes': `/t/${fill('a%2F')}/x`,
  'slashes encoded twice': `/t/${fill('A%252F')}/X`,
}

/** @type {import('express').RequestHandler} */
const hello = (_req, res) => void res.json(HELLO)

/** @param {boolean} isGuarded */
const expressApp = (isGuarded) =>
  express().use(isGuarded ? forExpress.percentGuard(OPTIONS) : (_req, _res, next) => next())

/** @type {Record<string, (isGuarded: boolean) => Promise<import('node:http').Server>>} */
const APPS = {
  async 'Express, 100 mounts'(isGuarded) {
    const app = expressApp(isGuarded)
    for (let at = 0; at < 100; at++)
      app.use(
        '/t/:t',
        (_req, _res, next) => next(),
        express.Router().get(at < 99 ? `/r${at}` : '/x', hello),
      )
    return createServer(app.use(hello))
  },
  async 'Express, 5,000 routes'(isGuarded) {
    const app = expressApp(isGuarded)
    for (const path of [...wordRoutes, '/t/:t/x']) app.get(path, hello)
    return createServer(app.use(hello))
  },
  async 'Koa, 5,000 routes'(isGuarded) {
    const router = new Router()
    const answer = (/** @type {Koa.BaseContext} */ ctx) => Object.assign(ctx, { body: HELLO })
    for (const path of [...wordRoutes, '/t/:t/x']) router.get(path, answer)
    const app = new Koa().use(isGuarded ? forKoa.percentGuard(OPTIONS) : (_ctx, next) => next())
    return createServer(app.use(router.routes()).use(answer).callback())
  },
  async 'Fastify ignoring case, 5,000 routes'(isGuarded) {
    const app = Fastify({ routerOptions: { caseSensitive: false, maxParamLength: 2 * SIZE } })
    if (isGuarded) await app.register(forFastify.percentGuard, OPTIONS)
    for (const path of [...wordRoutes, '/t/:t/x', '/*']) app.get(path, async () => HELLO)
    await app.ready()
    return app.server
  },
  async 'Hono, 5,000 routes'(isGuarded) {
    const app = new Hono()
    for (const path of [...wordRoutes.map((one) => one.replace('-', '/')), '/t/:t/x', '/*'])
      app.get(path, (c) => c.json(HELLO))
    const guard = forFetch.percentGuard({ ...OPTIONS, routes: app.routes })
    return createServer(
      getRequestListener(isGuarded ? (request) => guard(request, app.fetch) : app.fetch),
    )
  },
}

export async function run() {
  head('app', 'path of 15,000 characters', 'bare, ms', 'guarded, ms', 'goal')
  for (const [name, create] of Object.entries(APPS)) {
    const servers = [await create(false), await create(true)]
    for (const [shape, target] of Object.entries(TARGETS)) {
      const clients = servers.map((server) => connect(server, target, [200, 400]))
      const rounds = []
      for (let round = -5; round < ROUNDS; round++) {
        const times = []
        for (const send of clients) times.push((await send(1)) / 1000)
        if (round >= 0) rounds.push(times)
      }
      const medianOf = (/** @type {number[][]} */ all, /** @type {number} */ at) =>
        median(all.map((times) => Number(times[at])))
      const [bare, guarded] = [medianOf(rounds, 0), medianOf(rounds, 1)]
      const goal = 3 * bare + 5
      row(
        name,
        shape,
        bare.toFixed(1),
        guarded.toFixed(1),
        judged(goal.toFixed(1), guarded <= goal),
      )
    }
  }
}
