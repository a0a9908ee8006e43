// What the ESLint plugin adds to a run of ESLint's own recommended rules, parsing included.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import js from '@eslint/js'
import percentguard from '@percentguard/eslint-plugin'
import { Linter } from 'eslint'
import { compare, head, judged, row } from './timing.js'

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

export function run() {
  const linter = new Linter()
  const base = [js.configs.recommended, { linterOptions: { noInlineConfig: true } }]
  const withPlugin = [...base, percentguard.configs.recommended]
  head('source', 'lines', "ESLint's recommended rules, ms", 'the plugin adds', 'goal')
  for (const [name, inputs] of Object.entries({
    Express: sourcesOf('express'),
    Fastify: sourcesOf('fastify'),
    'the example apps': EXAMPLES,
  })) {
    // File by file, so that the turns are short and the machine's drift hits both alike.
    const files = inputs.map((file) =>
      compare(
        { run: (source) => linter.verify(source, withPlugin), inputs: [file] },
        { run: (source) => linter.verify(source, base), inputs: [file] },
      ),
    )
    const baseline = files.reduce((sum, file) => sum + file.baseline, 0)
    const ratio = files.reduce((sum, file) => sum + file.ratio * file.baseline, 0) / baseline
    row(
      name,
      inputs.join('').split('\n').length,
      (baseline / 1e6).toFixed(0),
      `${(100 * (ratio - 1)).toFixed(1)}%`,
      judged('10%', ratio < 1.1),
    )
  }
}
