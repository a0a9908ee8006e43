import { execFileSync } from 'node:child_process'
import { APPS, connect } from './hello.js'
import { head, judged, median, quantile, row } from './timing.js'

/** @type {import('./hello.js').Variant[]} */
const VARIANTS = ['empty', 'guard', 'helmet']
/** @type {Record<string, number>} */
const GOALS = { express: 96, koa: 96, fastify: 93, hono: 93, guardServer: 93 }
/** Each start of a process is compiled a little differently, so there are several. */
const STARTS = 5
const WARM_UP_ROUNDS = 50
const ROUNDS = 150
const REQUESTS = 100

/**
 * Times the variants of one framework in short turns, so that the machine's drift hits all alike.
 * @param {string} framework @returns {Promise<Record<string, number>[]>} microseconds, by round
 */
export async function measure(framework) {
  const clients = []
  for (const variant of VARIANTS) {
    const server = await APPS[framework]?.(variant)
    if (!server) throw new Error(`No such framework: ${framework}`)
    clients.push({ variant, send: connect(server, '/api/hello?lang=en') })
  }
  const rounds = []
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    /** @type {Record<string, number>} */
    const times = {}
    for (const { variant, send } of clients) times[variant] = await send(REQUESTS)
    rounds.push(times)
    // Each variant takes each place in the order.
    clients.push(...clients.splice(0, 1))
  }
  return rounds.slice(WARM_UP_ROUNDS)
}

/** @param {string} framework @returns {Record<string, number>[]} */
function measureInNewProcess(framework) {
  const script = `
    const { measure } = await import(${JSON.stringify(import.meta.url)})
    process.stdout.write(JSON.stringify(await measure('${framework}')), () => process.exit())`
  const args = ['--input-type=module', '-e', script]
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))
}

export function run() {
  head('hello world', 'empty middleware, µs', 'guard', 'goal', 'helmet')
  for (const framework of Object.keys(APPS)) {
    const starts = Array.from({ length: STARTS }, () => measureInNewProcess(framework))
    const shares = (/** @type {string} */ variant) =>
      starts.map((rounds) => median(rounds.map((us) => Number(us.empty) / Number(us[variant]))))
    row(
      framework,
      median(starts.flat().map(({ empty }) => Number(empty))).toFixed(0),
      spread(shares('guard')),
      GOALS[framework] === undefined
        ? ''
        : judged(`${GOALS[framework]}%`, 100 * median(shares('guard')) >= Number(GOALS[framework])),
      spread(shares('helmet')),
    )
  }
}

/** @param {readonly number[]} shares */
function spread(shares) {
  const [low, middle, high] = [0, 0.5, 1].map((at) => (100 * quantile(shares, at)).toFixed(1))
  return `${middle}% (${low} to ${high})`
}
