// How long a new process takes to load an adapter of the root package, beside helmet.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { head, median, row } from './timing.js'

const ADAPTERS = ['express', 'koa', 'fastify', 'fetch', 'node'].map(
  (name) => `percentguard/${name}`,
)
const STARTS = 31

/** Each loads what a server has loaded already, such as Fastify's fastify-plugin, then times one more package. */
const SCRIPTS = {
  require: ['commonjs', "require('node:http'); require('PLUGIN')", "require('NAME')"],
  import: ['module', "await import('node:http'); await import('PLUGIN')", "await import('NAME')"],
}

/** @param {string} name @param {readonly string[]} script @returns {number} milliseconds */
function timeInNewProcess(name, [type, before, load]) {
  const preloaded = name.endsWith('fastify') ? 'fastify-plugin' : 'node:http'
  const code = `${before?.replace('PLUGIN', preloaded)}; const start = performance.now(); ${load?.replace('NAME', name)}
    const time = performance.now() - start; console.log(time)`
  // helmet is installed in this folder, and the root package is known by its name in its own.
  const cwd = fileURLToPath(new URL(name === 'helmet' ? '.' : '..', import.meta.url))
  return Number(execFileSync(process.execPath, [`--input-type=${type}`, '-e', code], { cwd }))
}

export function run() {
  const names = ['helmet', ...ADAPTERS]
  const columns = Object.values(SCRIPTS).map((script) => {
    // In turns, so that the machine's drift hits all alike.
    const rounds = Array.from({ length: STARTS }, () =>
      names.map((name) => timeInNewProcess(name, script)),
    )
    return names.map((_, at) => median(rounds.map((round) => Number(round[at]))))
  })
  head('load', ...Object.keys(SCRIPTS).flatMap((way) => [`${way}, ms`, 'times helmet']))
  for (const [at, name] of names.entries())
    row(
      `\`${name}\``,
      ...columns.flatMap((ms) =>
        [ms[at], Number(ms[at]) / Number(ms[0])].map((n) => Number(n).toFixed(1)),
      ),
    )
}
