import { fork } from 'node:child_process'
import { once } from 'node:events'
import autocannon from 'autocannon'
import { head, judged, median, quantile, row } from './timing.js'

/** `empty` is a middleware or hook that does nothing: the least that any guard can cost. */
const VARIANTS = ['bare', 'guard', 'empty', 'helmet']
/** Each start of a process is compiled a little differently, so there are several. */
const STARTS = 4
/** Many short rounds, because the machine's speed drifts within seconds. */
const ROUNDS = 12
const ROUND_SECONDS = 0.25
const WARM_UP_SECONDS = 1.5

/** @param {string} framework @param {string} variant */
async function start(framework, variant) {
  const child = fork(new URL('hello.js', import.meta.url), [framework, variant], { execArgv: [] })
  const [{ port }] = await once(child, 'message')
  return { variant, child, url: `http://127.0.0.1:${port}/api/hello?lang=en` }
}

/** Requests a second, from the first response to the last. @param {string} url @param {number} duration */
async function load(url, duration) {
  let [first, last, responses] = [0, 0, 0]
  const options = { url, duration, connections: 10, pipelining: 4, sampleInt: 50 }
  await new Promise((resolve, reject) => {
    const running = autocannon(options, (error, result) => {
      if (error || result.errors || result.non2xx)
        reject(error ?? new Error(`Requests to ${url} failed.`))
      else resolve(result)
    })
    running.on('response', () => {
      last = performance.now()
      if (responses++ === 0) first = last
    })
  })
  return (1000 * responses) / (last - first)
}

/** @param {readonly number[]} shares */
function spread(shares) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((at) => (100 * quantile(shares, at)).toFixed(1))
  return `${middle}% (${low} to ${high})`
}

export async function run() {
  head('hello world', 'bare, requests/s', 'guard', 'goal', 'empty middleware', 'helmet')
  for (const framework of ['express', 'koa', 'fastify']) {
    /** @type {Record<string, number>[]} */
    const rounds = []
    for (let n = 0; n < STARTS; n++) {
      const servers = await Promise.all(VARIANTS.map((variant) => start(framework, variant)))
      for (const { url } of servers) await load(url, WARM_UP_SECONDS)
      for (let round = 0; round < ROUNDS; round++) {
        /** @type {Record<string, number>} */
        const rates = {}
        for (const { variant, url } of servers) rates[variant] = await load(url, ROUND_SECONDS)
        rounds.push(rates)
        // Each variant takes each place in the order.
        servers.push(...servers.splice(0, 1))
      }
      for (const { child } of servers) child.disconnect()
    }
    const shares = (/** @type {string} */ variant) =>
      rounds.map((rates) => Number(rates[variant]) / Number(rates.bare))
    const bare = median(rounds.map((rates) => Number(rates.bare)))
    const goal = judged('97%', median(shares('guard')) >= 0.97)
    row(
      framework,
      bare.toFixed(0),
      spread(shares('guard')),
      goal,
      spread(shares('empty')),
      spread(shares('helmet')),
    )
  }
}
