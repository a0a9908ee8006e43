// What the ESLint plugin adds to a run of ESLint's own recommended rules, parsing included.
// To measure whole runs on a project, name its folder in LINT_PROJECT.
import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { promisify } from 'node:util'
import js from '@eslint/js'
import percentguard from '@percentguard/eslint-plugin'
import { ESLint, Linter } from 'eslint'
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

const base = [js.configs.recommended, { linterOptions: { noInlineConfig: true } }]
const withPlugin = [...base, percentguard.configs.recommended]

/**
 * Lints a folder's JavaScript without browser assets, and prints this process's processor time.
 * @param {string} folder
 * @param {boolean} usesPlugin
 */
export async function lintOnce(folder, usesPlugin) {
  const overrideConfig = usesPlugin ? withPlugin : base
  const eslint = new ESLint({ overrideConfigFile: true, overrideConfig })
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    if (file.endsWith('.js') && !/node_modules|public|\.min\./.test(file))
      await eslint.lintText(readFileSync(path.join(folder, file), 'utf8'))
  const { user, system } = process.cpuUsage()
  process.stdout.write(String((user + system) / 1000))
}

/** Each run is a new process. The two of a pair run at once, so a busy machine slows both. @param {string} folder */
async function runProject(folder) {
  /** @param {boolean} usesPlugin */
  async function timeRun(usesPlugin) {
    const script = `import { lintOnce } from ${JSON.stringify(import.meta.url)}
      await lintOnce(${JSON.stringify(folder)}, ${usesPlugin})`
    const args = ['--input-type=module', '-e', script]
    return Number((await promisify(execFile)(process.execPath, args)).stdout)
  }
  const pairs = []
  for (let round = 0; round < ROUNDS; round++)
    pairs.push(await Promise.all([timeRun(false), timeRun(true)]))
  const added = pairs.map(([alone, both]) => 100 * (both / alone - 1))
  head('project', "ESLint's recommended rules, processor ms", 'the plugin adds', 'range', 'goal')
  row(
    path.basename(folder),
    median(pairs.map(([alone]) => alone)).toFixed(0),
    `${median(added).toFixed(1)}%`,
    `${Math.min(...added).toFixed(1)}% to ${Math.max(...added).toFixed(1)}%`,
    judged('10%', median(added) < 10),
  )
}

export async function run() {
  if (process.env.LINT_PROJECT) return runProject(process.env.LINT_PROJECT)
  const linter = new Linter()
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
