// Builds each package, and the root package that holds them all, as ESM and CommonJS with types.
// npm runs it as `prepare` during a git install, with the root's dependencies alone. So it needs
// no pnpm, and only emits: `npm run typecheck` checks, and what is exported has its type written out.
import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'
import { markPure } from './pure.js'

/** @typedef {Record<string, string>} Entries The source of each output, as `package/file`. */

const PUBLIC = ['core', 'node', 'express', 'koa', 'fastify', 'fetch', 'eslint-plugin']
const COMMAND = { main: 'cli/main' }
const IN_A_SHARED_CHUNK = /[/\\](core|node)[/\\]src[/\\](?!index)/

const root = fileURLToPath(new URL('..', import.meta.url))
const compiled = realpathSync(mkdtempSync(path.join(tmpdir(), 'percentguard-build-')))
process.on('exit', () => rmSync(compiled, { recursive: true, force: true }))

/** @param {string} source `package/file` */
const compiledFile = (source, extension = '.js') =>
  path.join(compiled, source.replace('/', '/src/') + extension)

/** Turns each TypeScript file into one of JavaScript and one of types. */
function compile() {
  const typescript = createRequire(import.meta.url).resolve('typescript/package.json')
  const tsc = path.join(path.dirname(typescript), 'bin/tsc')
  const flags = ['--noEmit', 'false', '--noCheck', '--rootDir', 'packages', '--outDir', compiled]
  // The types keep their comments, for editors. In the code, they would only slow each start, so
  // a source map leads to them.
  const forCode = ['--declaration', 'false', '--removeComments', '--sourceMap', '--inlineSources']
  for (const more of [['--emitDeclarationOnly'], forCode])
    execFileSync(process.execPath, [tsc, ...flags, ...more], { cwd: root, stdio: 'inherit' })
  writeFileSync(path.join(compiled, 'package.json'), '{ "type": "module" }')
}

/** @param {string} character */
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/**
 * Reads the entries and all that they import, apart from other people's packages.
 * @param {Entries} entries @param {'.js' | '.d.ts'} extension
 * @param {boolean} withSiblings whether to take in the other percentguard packages too
 * @param {boolean} isForBundlers true for ESM. The marks of `markPure` would only slow CommonJS.
 */
function read(entries, extension, withSiblings, isForBundlers = false) {
  /** @type {import('rollup').Plugin} */
  const packages = {
    name: 'packages',
    resolveId(id, importer) {
      if (!importer || id.startsWith('.')) return null
      const [scope, name, entry = 'index'] = id.split('/')
      if (scope === '@percentguard' && withSiblings)
        return compiledFile(`${name}/${entry}`, extension)
      return { id, external: true }
    },
    load(id) {
      if (extension !== '.js') return null
      const source = path.join(root, 'packages', path.relative(compiled, id)).replace(/js$/, 'ts')
      return {
        code: readFileSync(id, 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, ''),
        map: { ...JSON.parse(readFileSync(`${id}.map`, 'utf8')), sources: [source] },
      }
    },
    // One character past ASCII makes Node decode and scan the whole file more slowly.
    renderChunk: (code) =>
      extension === '.js' ? { code: code.replace(/[\x80-\uffff]/g, escaped), map: null } : null,
  }
  const input = Object.entries(entries).map(([name, file]) => [name, compiledFile(file, extension)])
  return rollup({
    input: Object.fromEntries(input),
    plugins: [
      packages,
      // Without this option, it leaves out all under node_modules, where pnpm has its temp folder.
      extension === '.d.ts' && dts({ respectExternal: true }),
      isForBundlers && markPure((id) => IN_A_SHARED_CHUNK.test(id)),
    ],
    // No module does anything when it is loaded, so an entry gets only those whose exports it uses.
    treeshake: { moduleSideEffects: extension === '.d.ts' },
    onwarn(warning) {
      // Some helper types have no public name on purpose.
      if (!warning.message.includes('private shared type')) throw new Error(warning.message)
    },
  })
}

/**
 * Writes one file for each entry. What several of them use goes into a chunk that they share, so
 * that there is one copy of each class.
 * @param {string} dist @param {Entries} libraries @param {Entries} commands these need only ESM
 */
async function bundle(dist, libraries, commands, withSiblings = false) {
  rmSync(dist, { recursive: true, force: true })
  const [esm, cjs] = [path.join(dist, 'esm'), path.join(dist, 'cjs')]
  const output = { chunkFileNames: 'shared/[name].js', minifyInternalExports: false }
  // Each file costs time to load, so the root package has one chunk for core and one for Node.
  const manualChunks = (/** @type {string} */ id) =>
    withSiblings ? IN_A_SHARED_CHUNK.exec(id)?.[1] : undefined
  const all = await read({ ...libraries, ...commands }, '.js', withSiblings, true)
  await all.write({
    ...output,
    manualChunks,
    sourcemap: true,
    dir: esm,
    hoistTransitiveImports: false,
  })
  for (const name of Object.keys(commands)) chmodSync(path.join(esm, `${name}.js`), 0o755)
  if (Object.keys(libraries).length === 0) return

  await (await read(libraries, '.js', withSiblings)).write({
    ...output,
    manualChunks,
    sourcemap: true,
    dir: cjs,
    format: 'cjs',
    exports: 'named',
    esModule: true,
    interop: 'auto',
    generatedCode: { preset: 'es2015', symbols: false },
    hoistTransitiveImports: false,
    // `require` must give the very object that the plugin's config holds, because ESLint refuses
    // two objects under one name.
    footer: ({ facadeModuleId }) =>
      facadeModuleId === compiledFile('eslint-plugin/index')
        ? 'module.exports = Object.assign(exports.default, exports)'
        : '',
  })
  writeFileSync(path.join(cjs, 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n')

  const types = await read(libraries, '.d.ts', withSiblings)
  const names = { entryFileNames: '[name].d.ts', chunkFileNames: 'shared/[name].ts' }
  for (const dir of [esm, cjs]) await types.write({ ...output, ...names, dir })
}

compile()
for (const name of [...PUBLIC, 'explain']) {
  const files = ['index', 'internal'].filter((file) => existsSync(compiledFile(`${name}/${file}`)))
  const entries = Object.fromEntries(files.map((file) => [file, `${name}/${file}`]))
  await bundle(path.join(root, 'packages', name, 'dist'), entries, {})
}
await bundle(path.join(root, 'packages/cli/dist'), {}, COMMAND)
const everyEntry = Object.fromEntries(PUBLIC.map((name) => [name, `${name}/index`]))
await bundle(path.join(root, 'dist'), everyEntry, COMMAND, true)

await (await read({ schema: 'cli/schema' }, '.js', true)).write({ dir: compiled })
const { optionsSchema } = await import(pathToFileURL(path.join(compiled, 'schema.js')).href)
for (const dist of ['dist', 'packages/cli/dist'])
  writeFileSync(
    path.join(root, dist, 'options.schema.json'),
    JSON.stringify(optionsSchema, null, 2),
  )
