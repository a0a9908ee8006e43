// What an odd path costs on Express, as the app grows. For a path that is not plain,
// the guard asks every layer of the router, so the cost of one layer should stay the same.
import { createServer } from 'node:http'
import { percentGuard } from '@percentguard/express'
import express from 'express'
import { connect, HELLO } from './hello.js'
import { head, median, row } from './timing.js'

const ROUTE_COUNTS = [10, 100, 1000]
const WARM_UP_ROUNDS = 30
const ROUNDS = 60
const REQUESTS = 30

const CASES = [
  { name: 'plain', target: '/packages/widgets', status: 200 },
  { name: 'taken by a route', target: '/packages/@acme%2Fwidgets', status: 200 },
  { name: 'refused', target: '/admin%2Fsecret.txt', status: 400 },
]

/** The layers that match come last, so that Express too tries them all. @param {number} routes @param {boolean} findDisguises */
function createApp(routes, findDisguises) {
  /** @type {import('express').RequestHandler} */
  const hello = (_req, res) => void res.json(HELLO)
  // Without an `onVerdict`, the guard would log refusals.
  const app = express().use(percentGuard({ findDisguises, onVerdict() {} }))
  for (let at = 1; at < routes; at++) app.get(`/resource${at}/:id`, hello)
  return createServer(app.get('/packages/:name', hello).use('/admin', hello).use(hello))
}

/** Times all the apps for one target in short turns, so that the machine's drift hits all alike. @param {typeof CASES[number]} request */
async function measure({ target, status }) {
  const apps = ROUTE_COUNTS.map((routes) => ({
    routes,
    sendOff: connect(createApp(routes, false), target),
    sendOn: connect(createApp(routes, true), target, [status]),
    /** @type {{ off: number, on: number }[]} */
    rounds: [],
  }))
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++)
    for (const { sendOff, sendOn, rounds } of apps) {
      const times = { off: await sendOff(REQUESTS), on: await sendOn(REQUESTS) }
      if (round >= 0) rounds.push(times)
    }
  return apps
}

export async function run() {
  head('path', 'routes', 'rule off, µs', 'rule on, µs', 'added, µs', 'added for each route, µs')
  for (const request of CASES)
    for (const { routes, rounds } of await measure(request)) {
      const added = median(rounds.map(({ off, on }) => on - off))
      row(
        request.name,
        routes,
        median(rounds.map(({ off }) => off)).toFixed(0),
        median(rounds.map(({ on }) => on)).toFixed(0),
        added.toFixed(0),
        (added / routes).toFixed(2),
      )
    }
}
