// These tests reach past loopback: npm fetches the consumers' dependencies.
import { spawnSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { scoped } from '../support/samples.js'

const work = mkdtempSync(path.join(tmpdir(), 'percentguard-'))
afterAll(() => rmSync(work, { recursive: true, force: true }))

// Without what pnpm has put there, as in a user's own shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_PATH$|npm_(package|lifecycle)_|pnpm_)/i.test(name),
  ),
)

function sh(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' })
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0)
  return stdout
}

const FOLDERS = readdirSync('packages').map((name) => `packages/${name}`)
const pack = (folder) =>
  path.join(
    work,
    sh(folder, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', work)
      .trim()
      .split('\n')
      .at(-1),
  )

/** A repository of the working tree, so that what is not committed yet is tested too. */
function repository() {
  const folder = mkdtempSync(path.join(work, 'repository-'))
  const files = sh('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').split('\n')
  for (const file of files.filter(existsSync)) cpSync(file, path.join(folder, file))
  sh(folder, 'git', 'init', '-q')
  sh(folder, 'git', 'add', '.')
  sh(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-qm',
    'test',
  )
  return `git+${pathToFileURL(folder)}`
}

test.each(['.', ...FOLDERS])(
  '%s passes publint and attw, and packs its source and no test',
  (folder) => {
    const tarball = pack(folder)
    sh('test', 'node_modules/.bin/publint', 'run', '--strict', tarball)
    sh(
      'test',
      'node_modules/.bin/attw',
      tarball,
      '--no-definitely-typed',
      '--exclude-entrypoints',
      'options.schema.json',
    )
    const files = sh('.', 'tar', '-tzf', tarball)
    expect(files).not.toMatch(/\.test\./)
    expect(files).toMatch(/\/src\/.*\.ts\n/)
    for (const name of ['README.md', 'LICENSE']) expect(files).toContain(`package/${name}\n`)
  },
)

test('the install that npm runs in a git clone leaves out the runtimes of the tests', () => {
  const clone = fileURLToPath(repository().replace('git+', ''))
  sh(clone, 'npm', 'install', '--package-lock-only', '--ignore-scripts', '--force')
  const { packages } = JSON.parse(readFileSync(path.join(clone, 'package-lock.json'), 'utf8'))
  const names = Object.keys(packages).map((folder) => path.basename(folder))
  expect(names).toContain('typescript')
  expect(names.filter((name) => /^(bun|deno|workerd)$/.test(name))).toEqual([])
})

test('installing percentguard installs neither ESLint nor a framework', () => {
  const app = mkdtempSync(path.join(work, 'bare-'))
  writeFileSync(path.join(app, 'package.json'), '{ "private": true }')
  sh(app, 'npm', 'install', pack('.'))
  const installed = readdirSync(path.join(app, 'node_modules'))
  expect(installed).toContain('percentguard')
  expect(installed.filter((name) => /^(eslint|express|koa|fastify)$/.test(name))).toEqual([])
})

const DEPENDENCIES = [
  'eslint@10',
  'express@5',
  'koa@3',
  'fastify@5',
  'jest@30',
  'typescript@7',
  '@types/express@5',
  '@types/koa@3',
  '@types/node@20',
  // @types/koa does not compile against the newer one that Express would put at the top.
  'content-disposition@1',
]
const ANSWERS = 'disguised-path /s?q=5%25\n'.repeat(5)

describe.each([
  ['tarballs', () => FOLDERS.map(pack), scoped, '@percentguard/cli'],
  ['one-tarball', () => [pack('.')], (code) => code, 'percentguard'],
  ['git', () => [repository()], (code) => code, 'percentguard'],
])('installed from %s', (name, sources, respell, cli) => {
  const app = path.join(work, name)

  beforeAll(() => {
    cpSync('test/packages/consumer', app, { recursive: true })
    for (const file of readdirSync(app).map((file) => path.join(app, file)))
      writeFileSync(file, respell(readFileSync(file, 'utf8')))
    for (const extension of ['mts', 'cts'])
      cpSync(path.join(app, 'types.ts'), path.join(app, `types.${extension}`))
    writeFileSync(path.join(app, 'package.json'), '{ "private": true }')
    sh(app, 'npm', 'install', ...sources(), ...DEPENDENCIES)
  })

  test('import', () => expect(sh(app, 'node', 'import.mjs')).toBe(ANSWERS))
  test('require', () =>
    expect(sh(app, 'node', '--no-experimental-require-module', 'require.cjs')).toBe(ANSWERS))
  test('Jest', () =>
    expect(JSON.parse(sh(app, 'node_modules/.bin/jest', '--json')).numPassedTests).toBe(1))

  test.each([
    ['node16', 'node16', 'types.cts'],
    ['node16', 'node16', 'types.mts'],
    ['nodenext', 'nodenext', 'types.cts', 'types.mts'],
    ['bundler', 'preserve', 'types.ts'],
  ])('TypeScript with %s resolution, %s, %s', (resolution, module, ...files) => {
    const flags = [
      '--noEmit',
      '--strict',
      '--exactOptionalPropertyTypes',
      '--types',
      'node',
      '--module',
      module,
      '--moduleResolution',
      resolution,
    ]
    expect(sh(app, 'node_modules/.bin/tsc', ...flags, ...files)).toBe('')
  })

  test.each(['eslint.config.mjs', 'eslint.config.cjs'])('the ESLint plugin, in %s', (config) => {
    const input = "app.get('/:name', (req, res) => res.json(decodeURIComponent(req.params.name)))"
    const args = ['--config', config, '--format', 'json', '--stdin']
    const options = { cwd: app, env, input, encoding: 'utf8' }
    const { stdout, stderr } = spawnSync('node_modules/.bin/eslint', args, options)
    expect(stderr).toBe('')
    expect(JSON.parse(stdout)[0].messages).toMatchObject([
      { ruleId: 'percentguard/no-double-decode' },
    ])
  })

  test('a stack trace leads to the source that is shipped', () => {
    const script = respell(
      "try { require('percentguard').encodeComponent({}) } catch (error) { console.log(error.stack) }",
    )
    const stack = sh(app, 'node', '--enable-source-maps', '-e', script)
    const [, file, line] = /\((.*encode\.ts):(\d+):/.exec(stack)
    const source = readFileSync(file, 'utf8')
    expect(source.split('\n')[line - 1]).toContain('throw new TypeError')
    expect(source).toContain('/**')
  })

  test('the command and its schema', () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
    expect(sh(app, 'node_modules/.bin/percentguard', '--version')).toBe(`${version}\n`)
    expect(sh(app, 'node_modules/.bin/percentguard', 'encode', 'a b')).toBe('a%20b\n')
    expect(sh(app, 'node', '-p', `require('${cli}/options.schema.json').title`)).toBe(
      'percentguard options\n',
    )
  })
})
