import { spawnSync } from 'node:child_process'
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { head, judged, row } from './timing.js'

const CLI = fileURLToPath(new URL('../packages/cli/dist/esm/main.js', import.meta.url))
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
const BATCH = 10_000

/** Every path differs, in its first segment too. @param {number} n */
function section(n) {
  return n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))
}

/** One in ten has escapes, and one in fifty is rejected. @param {number} n */
const mixed = (n) =>
  `/${section(n)}/items/${n}${n % 50 === 0 ? '/caf%E9' : n % 10 === 0 ? '?q=green%20tea' : '?page=2'}`
/** @param {string} target */
const combined = (target) =>
  `203.0.113.7 - - [01/Dec/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" 200 512 "-" "Mozilla/5.0 (X11; Linux x86_64)"\n`
/** @param {number} n */
function fastify(n) {
  const start = `{"level":30,"time":1796119200000,"pid":7,"hostname":"web","reqId":"req-${(n >> 1).toString(36)}"`
  return n % 2
    ? `${start},"res":{"statusCode":200},"responseTime":1.2,"msg":"request completed"}\n`
    : `${start},"req":{"method":"GET","url":"${mixed(n >> 1)}","remoteAddress":"203.0.113.7"},"msg":"incoming request"}\n`
}

/** @param {number} n */
const morganInDocker = (n) =>
  `${JSON.stringify({ log: `GET ${mixed(n)} 200 512 - 1.2 ms\n`, stream: 'stdout', time: '2026-12-01T10:00:00Z' })}\n`

/** A few folders with many ids. One request in seven gets a 401. @param {number} n */
const shop = (n) =>
  n % 7 === 0
    ? combined(`/orders/${n}`).replace(' 200 ', ' 401 ')
    : combined(`/api/v1/${section(n % 20)}/${n}/items`)

/** @type {[string, number, (n: number) => string][]} */
const LOGS = [
  ['combined', 1e6, (n) => combined(mixed(n))],
  ['combined', 1e7, (n) => combined(mixed(n))],
  ['combined, all rejected', 1e6, (n) => combined(`/${section(n)}/caf%E9`)],
  ['combined, a 401 in seven', 1e6, shop],
  ['Fastify', 1e6, fastify],
  ['Fastify', 1e7, fastify],
  ['morgan in Docker', 1e6, morganInDocker],
]

export function run() {
  head('`audit`, every path different', 'lines', 'lines/s', 'goal', 'peak MB', 'goal')
  for (const [name, lines, lineAt] of LOGS) {
    const folder = mkdtempSync(path.join(tmpdir(), 'percentguard-'))
    try {
      const log = path.join(folder, 'access.log')
      for (let from = 0; from < lines; from += BATCH)
        appendFileSync(log, Array.from({ length: BATCH }, (_, n) => lineAt(from + n)).join(''))
      const start = performance.now()
      const { stdout, stderr } = spawnSync(
        process.execPath,
        ['--import', REPORT_MEMORY, CLI, 'audit', '--json', log],
        { encoding: 'utf8' },
      )
      const rate = (1000 * lines) / (performance.now() - start)
      if (JSON.parse(stdout).unreadable > 0) throw new Error('Some lines were not read.')
      const megabytes = (Number(stderr) * 1024) / 1e6
      row(
        name,
        lines,
        rate.toFixed(0),
        judged('200000', rate >= 2e5),
        megabytes.toFixed(0),
        judged('150', megabytes < 150),
      )
    } finally {
      rmSync(folder, { recursive: true })
    }
  }
}
