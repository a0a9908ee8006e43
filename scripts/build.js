// Builds each package as ESM and CommonJS with types, then the all-in-one root package.
// npm runs it as `prepare` during a git install, with the root's dependencies alone. So it needs
// no pnpm, and only emits: `pnpm typecheck` checks, and what is exported has its type written out.
import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

/** In the order of their dependencies. */
const LIBRARIES = ['core', 'node', 'express', 'koa', 'fastify', 'fetch', 'eslint-plugin']

const root = fileURLToPath(new URL('..', import.meta.url))
const typescript = createRequire(import.meta.url).resolve('typescript/package.json')
const tsc = path.join(path.dirname(typescript), 'bin/tsc')

/** @param {string} name @param {'esm' | 'cjs'} format */
function compile(name, format) {
  const project = path.join(root, 'packages', name)
  const outDir = path.join(project, 'dist', format)
  const flags = format === 'cjs' ? ['--module', 'commonjs', '--moduleResolution', 'bundler'] : []
  rmSync(outDir, { recursive: true, force: true })
  execFileSync(process.execPath, [tsc, '-p', project, '--outDir', outDir, '--noCheck', ...flags], {
    stdio: 'inherit',
  })
  if (format === 'cjs') markCommonJs(outDir)
  if (format === 'cjs' && name === 'eslint-plugin') exportDefaultItself(outDir)
  bundle(outDir, path.join(root, 'dist', format, name))
}

/** @param {string} folder */
function markCommonJs(folder) {
  writeFileSync(path.join(folder, 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n')
}

/**
 * Makes `require` give the very object that the plugin's config holds. ESLint refuses two objects
 * under one name. @param {string} folder
 */
function exportDefaultItself(folder) {
  const line = 'module.exports = Object.assign(exports.default, exports)\n'
  appendFileSync(path.join(folder, 'index.js'), line)
}

/**
 * Copies a build into the root package, where its siblings are folders and not dependencies.
 * @param {string} from @param {string} to
 */
function bundle(from, to) {
  cpSync(from, to, { recursive: true })
  for (const name of readdirSync(to, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|ts)$/.test(name)) continue
    const file = path.join(to, name)
    const up = '../'.repeat(name.split(path.sep).length)
    const code = readFileSync(file, 'utf8').replace(
      /^(?! \*)(.*(?:from |import ?\(?|require\())(['"])@percentguard\/(\w+)(?:\/(\w+))?\2/gm,
      (_, before, quote, sibling, entry = 'index') =>
        `${before}${quote}${up}${sibling}/${entry}.js${quote}`,
    )
    writeFileSync(file, code)
  }
}

rmSync(path.join(root, 'dist'), { recursive: true, force: true })
for (const name of LIBRARIES) {
  compile(name, 'esm')
  compile(name, 'cjs')
}
compile('cli', 'esm')

const cli = path.join(root, 'dist/esm/cli')
const schema = path.join(root, 'dist/esm/core/guard/schema.js')
const { optionsSchema } = await import(pathToFileURL(schema).href)
for (const dist of ['dist', 'packages/cli/dist']) {
  writeFileSync(
    path.join(root, dist, 'options.schema.json'),
    JSON.stringify(optionsSchema, null, 2),
  )
}
for (const folder of [cli, path.join(root, 'packages/cli/dist/esm')])
  chmodSync(path.join(folder, 'main.js'), 0o755)
