import { fork } from 'node:child_process'
import { once } from 'node:events'
import autocannon from 'autocannon'
import { head, judged, median, quantile, row } from './timing.js'

/** `empty` is a middleware or hook that does nothing: the least that any guard can cost. */
const VARIANTS = ['bare', 'guard', 'empty', 'helmet']
/** Each start of a process is compiled a little differently, so there are several. */
const STARTS = 4
const ROUNDS = 5
const ROUND_SECONDS = 2
const WARM_UP_SECONDS = 8

/** @param {string} framework @param {string} variant */
async function start(framework, variant) {
  const child = fork(new URL('hello.js', import.meta.url), [framework, variant], { execArgv: [] })
  const [{ port }] = await once(child, 'message')
  return { variant, child, url: `http://127.0.0.1:${port}/api/hello?lang=en` }
}

/** @param {import('node:child_process').ChildProcess} child */
async function cpuSeconds(child) {
  child.send('')
  const [{ user, system }] = await once(child, 'message')
  return (user + system) / 1e6
}

/**
 * Requests for each second of the server's processor time. That lets all variants be loaded at
 * once: measured in turns, the machine's drift is several times the difference between them.
 * @param {Awaited<ReturnType<typeof start>>} server @param {number} duration
 */
async function load({ child, url }, duration) {
  const before = await cpuSeconds(child)
  const result = await autocannon({ url, duration, connections: 10 })
  if (result.errors || result.non2xx) throw new Error(`Requests to ${url} failed.`)
  return result.requests.total / ((await cpuSeconds(child)) - before)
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
      await Promise.all(servers.map((server) => load(server, WARM_UP_SECONDS)))
      for (let round = 0; round < ROUNDS; round++) {
        const rates = servers.map(async (server) => [
          server.variant,
          await load(server, ROUND_SECONDS),
        ])
        rounds.push(Object.fromEntries(await Promise.all(rates)))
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
