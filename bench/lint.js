// What the ESLint plugin adds to a run of ESLint's own recommended rules, parsing included.
// To measure a project of your own, name its folder in LINT_PROJECT.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import js from '@eslint/js'
import percentguard from '@percentguard/eslint-plugin'
import { ESLint } from 'eslint'
import { head, judged, median, row } from './timing.js'

/** The JavaScript in a folder, without browser assets and dependencies. @param {string} folder */
function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js') && !/node_modules|public|\.min\./.test(file))
    .map((file) => readFileSync(path.join(folder, file), 'utf8'))
}

/** The source of a package that is installed for the other benchmarks. @param {string} name */
const sourcesOf = (name) =>
  sourcesIn(path.join(createRequire(import.meta.url).resolve(`${name}/package.json`), '../lib'))

const EXAMPLES = ['express', 'koa', 'fastify', 'hono'].map((name) =>
  readFileSync(new URL(`../examples/${name}.js`, import.meta.url), 'utf8'),
)

const PROJECT = process.env.LINT_PROJECT
const [WARM_UP, ROUNDS] = PROJECT ? [1, 5] : [5, 15]

/** Processor time in milliseconds, which other programs on the machine do not add to. @param {() => unknown} work */
async function timeOf(work) {
  const start = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

export async function run() {
  // As on the command line, each configuration is read once, and not again for each file.
  const overrideConfig = [js.configs.recommended, { linterOptions: { noInlineConfig: true } }]
  const base = new ESLint({ overrideConfigFile: true, overrideConfig })
  const withPlugin = new ESLint({
    overrideConfigFile: true,
    overrideConfig: [...overrideConfig, percentguard.configs.recommended],
  })
  head('source', 'lines', "ESLint's recommended rules, processor ms", 'the plugin adds', 'goal')
  for (const [name, inputs] of Object.entries(
    PROJECT
      ? { [path.basename(PROJECT)]: sourcesIn(PROJECT) }
      : {
          Express: sourcesOf('express'),
          Fastify: sourcesOf('fastify'),
          'the example apps': EXAMPLES,
        },
  )) {
    // The two take turns on each file, so that a busy moment of the machine falls on both.
    // Each goes first as often as the other, so neither pays more for the other's garbage.
    const rounds = []
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      let [alone, added] = [0, 0]
      for (const [at, source] of inputs.entries()) {
        const [outer, inner] = (round + at) % 2 ? [base, withPlugin] : [withPlugin, base]
        for (const eslint of [outer, inner, inner, outer]) {
          const time = await timeOf(() => eslint.lintText(source))
          if (eslint === base) alone += time
          else added += time
        }
      }
      if (round >= WARM_UP) rounds.push({ baseline: alone / 2, ratio: added / alone })
    }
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
