// What `letter-case` costs a path whose capitals are only in an id or a file name. The route that
// answers comes first, so that a slow router does not hide the guard's share.
import { createServer } from 'node:http'
import Router from '@koa/router'
import * as forExpress from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import * as forKoa from '@percentguard/koa'
import express from 'express'
import Fastify from 'fastify'
import Koa from 'koa'
import { connect, HELLO } from './hello.js'
import { head, judged, median, row } from './timing.js'

const TARGETS = ['/users/01jq8zk3vt7m/logo-bxk3.png', '/users/01JQ8ZK3VT7M/Logo-BxK3.png']
const WARM_UP_ROUNDS = 60
const ROUNDS = 300
const REQUESTS = 50

const pathsOf = (/** @type {number} */ count) => [
  '/users/:id/:file',
  '/v:version/status',
  ...Array.from({ length: count - 2 }, (_, at) => `/resource${at}/:id`),
]

/** @type {Record<string, (paths: string[], isGuarded: boolean) => Promise<import('node:http').Server>>} */
const APPS = {
  async express(paths, isGuarded) {
    const app = express().use(isGuarded ? forExpress.percentGuard() : (_req, _res, next) => next())
    for (const path of paths) app.get(path, (_req, res) => res.json(HELLO))
    return createServer(app)
  },
  async koa(paths, isGuarded) {
    const router = new Router()
    for (const path of paths) router.get(path, (ctx) => Object.assign(ctx, { body: HELLO }))
    const app = new Koa().use(isGuarded ? forKoa.percentGuard() : (_ctx, next) => next())
    return createServer(app.use(router.routes()).callback())
  },
  async 'fastify, ignoring case'(paths, isGuarded) {
    const app = Fastify({ routerOptions: { caseSensitive: false } })
    if (isGuarded) await app.register(forFastify.percentGuard)
    else app.addHook('onRequest', (_request, _reply, done) => done())
    for (const path of paths) app.get(path, async () => HELLO)
    await app.ready()
    return app.server
  },
}

export async function run() {
  head('app', 'routes', 'plain path', 'with capitals', 'goal')
  for (const [name, create] of Object.entries(APPS))
    for (const count of [10, 1000]) {
      const [empty, guarded] = [
        await create(pathsOf(count), false),
        await create(pathsOf(count), true),
      ]
      const pairs = TARGETS.map((target) => ({
        sendEmpty: connect(empty, target),
        sendGuarded: connect(guarded, target),
        /** @type {number[]} */
        shares: [],
      }))
      for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++)
        for (const { sendEmpty, sendGuarded, shares } of pairs) {
          const share = (await sendEmpty(REQUESTS)) / (await sendGuarded(REQUESTS))
          if (round >= 0) shares.push(100 * share)
        }
      const [plain = 0, capitals = 0] = pairs.map(({ shares }) => median(shares))
      const goal = judged('one point less', plain - capitals <= 1)
      row(name, count, `${plain.toFixed(1)}%`, `${capitals.toFixed(1)}%`, goal)
    }
}
