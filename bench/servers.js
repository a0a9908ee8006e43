import { fork } from 'node:child_process'
import { once } from 'node:events'
import autocannon from 'autocannon'
import { head, judged, median, quantile, row } from './timing.js'

const VARIANTS = ['bare', 'guard', 'helmet']
/** Each start of a process is compiled a little differently, so there are several. */
const STARTS = 5
const ROUNDS = 3

/** @param {string} framework @param {string} variant */
async function start(framework, variant) {
  const child = fork(new URL('hello.js', import.meta.url), [framework, variant], { execArgv: [] })
  const [{ port }] = await once(child, 'message')
  return { child, url: `http://127.0.0.1:${port}/api/hello?lang=en` }
}

/** Requests a second. @param {string} url */
async function load(url) {
  const result = await autocannon({ url, connections: 20, pipelining: 10, duration: 1 })
  if (result.errors || result.non2xx) throw new Error(`Requests to ${url} failed.`)
  return result.requests.total / result.duration
}

/** @param {readonly number[]} shares */
function spread(shares) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((at) => (100 * quantile(shares, at)).toFixed(1))
  return `${middle}% (${low} to ${high})`
}

export async function run() {
  head(
    'hello world',
    'bare, requests/s',
    'with the guard (quartiles)',
    'goal',
    'with helmet (quartiles)',
  )
  for (const framework of ['express', 'koa', 'fastify']) {
    /** @type {[number, number, number][]} */
    const rounds = []
    for (let n = 0; n < STARTS; n++) {
      const servers = await Promise.all(VARIANTS.map((variant) => start(framework, variant)))
      for (const { url } of servers) await load(url)
      for (let round = 0; round < ROUNDS; round++) {
        /** @type {[number, number, number]} */
        const rates = [0, 0, 0]
        // Each variant takes each place in the order.
        for (const at of [0, 1, 2].map((place) => (place + round) % 3))
          rates[at] = await load(servers[at]?.url ?? '')
        rounds.push(rates)
      }
      for (const { child } of servers) child.disconnect()
    }
    const guard = rounds.map(([bare, guarded]) => guarded / bare)
    const helmet = rounds.map(([bare, , helmeted]) => helmeted / bare)
    row(
      framework,
      median(rounds.map(([bare]) => bare)).toFixed(0),
      spread(guard),
      judged('97%', median(guard) >= 0.97),
      spread(helmet),
    )
  }
}
