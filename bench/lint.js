// What the ESLint plugin adds to a run of ESLint's own recommended rules, parsing included.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import js from '@eslint/js'
import percentguard from '@percentguard/eslint-plugin'
import { Linter } from 'eslint'
import { head, judged, median, row } from './timing.js'

/** The source of a package that is installed for the other benchmarks. @param {string} name */
function sourcesOf(name) {
  const lib = path.join(createRequire(import.meta.url).resolve(`${name}/package.json`), '../lib')
  return readdirSync(lib)
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(path.join(lib, file), 'utf8'))
}

const EXAMPLES = ['express', 'koa', 'fastify', 'hono'].map((name) =>
  readFileSync(new URL(`../examples/${name}.js`, import.meta.url), 'utf8'),
)

const WARM_UP = 5
const ROUNDS = 15

/** Processor time in milliseconds, which other programs on the machine do not add to. @param {() => unknown} work */
function timeOf(work) {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

export function run() {
  const linter = new Linter()
  const base = [js.configs.recommended, { linterOptions: { noInlineConfig: true } }]
  const withPlugin = [...base, percentguard.configs.recommended]
  head('source', 'lines', "ESLint's recommended rules, processor ms", 'the plugin adds', 'goal')
  for (const [name, inputs] of Object.entries({
    Express: sourcesOf('express'),
    Fastify: sourcesOf('fastify'),
    'the example apps': EXAMPLES,
  })) {
    /** @param {import('eslint').Linter.Config[]} config */
    const lintAll = (config) => timeOf(() => inputs.map((source) => linter.verify(source, config)))
    // Each goes first as often as the other, so neither pays more for the other's garbage.
    const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => {
      const [first, plugin, last] = [
        lintAll(base),
        lintAll(withPlugin) + lintAll(withPlugin),
        lintAll(base),
      ]
      return { baseline: (first + last) / 2, ratio: plugin / (first + last) }
    }).slice(WARM_UP)
    const baseline = median(rounds.map((round) => round.baseline))
    const ratio = median(rounds.map((round) => round.ratio))
    row(
      name,
      inputs.join('').split('\n').length,
      baseline.toFixed(0),
      `${(100 * (ratio - 1)).toFixed(1)}%`,
      judged('10%', ratio < 1.1),
    )
  }
}
