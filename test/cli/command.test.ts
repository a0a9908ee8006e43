import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { percentGuard } from '@percentguard/express'
import Ajv from 'ajv'
import express from 'express'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { serveExpress } from '../support/apps.js'
import * as any from '../support/arbitraries.js'
import { CLI, file, run } from '../support/cli.js'

const readJson = (name) => JSON.parse(readFileSync(name, 'utf8'))

test('--version is that of every package', () => {
  const manifests = ['.', ...readdirSync('packages').map((name) => `packages/${name}`)]
  const { stdout } = run(['--version'])
  for (const folder of manifests)
    expect(`${readJson(`${folder}/package.json`).version}\n`).toBe(stdout)
})

test.each([[[]], [['explain']], [['audit']], [['encode']], [['decode']]])(
  '%j --help has examples',
  (command) => {
    expect(run([...command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Examples:\n  percentguard'),
    })
  },
)

test('a wrong call is exit code 2, with the cause', () => {
  for (const [args, message] of [
    [[], 'Usage'],
    [['explian'], 'Did you mean explain?'],
    [['explain'], "missing required argument 'url'"],
    [['explain', '--preset', 'strcit', '/'], 'Did you mean "strict"?'],
    [['explain', '--config', 'missing.json', '/'], 'cannot read missing.json'],
    [['explain', '--config', file('a.json', '{,}'), '/'], 'a.json is not JSON'],
    [['explain', '--config', file('a.json', '[]'), '/'], 'a.json: options must be an object'],
    [['encode', '--as', 'query', 'a'], 'component, path, form, url'],
  ]) {
    expect(run(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  }
})

test.each([
  ['component', 'a b/é%20', 'a%20b%2F%C3%A9%2520'],
  ['path', 'a b/é+', 'a%20b/%C3%A9%2B'],
  ['form', 'a b+', 'a+b%2B'],
  ['url', 'https://example.com/a b?é=%2F', 'https://example.com/a%20b?%C3%A9=%2F'],
])('encode and decode --as %s', (kind, text, encoded) => {
  expect(run(['encode', '--as', kind, text]).stdout).toBe(`${encoded}\n`)
  expect(run(['decode', '--as', kind], `\ufeff${encoded}\r\n\r\n${encoded}`).stdout).toBe(
    `${text}\n\n${text}\n`,
  )
})

test('decode names a bad line, and goes on', () => {
  expect(run(['decode'], 'a%20b\n5%\nc\n')).toMatchObject({
    status: 1,
    stdout: 'a b\n\nc\n',
    stderr: expect.stringContaining('line 2: '),
  })
})

test('encode refuses input that is not UTF-8', () => {
  expect(run(['encode'], Buffer.from('caf\xe9', 'latin1'))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('utf-8'),
  })
})

describe('on a terminal', () => {
  /** util-linux's `script` gives the command a pseudo-terminal. */
  const onTerminal = (args, env) =>
    spawnSync('script', ['-qec', `'${process.execPath}' '${CLI}' ${args}`, '/dev/null'], {
      encoding: 'utf8',
      env: { PATH: process.env.PATH, TERM: 'xterm', ...env },
    }).stdout

  test.runIf(process.platform === 'linux')(
    'there is colour unless NO_COLOR is set, and decode shows controls escaped',
    () => {
      expect(onTerminal('explain /a')).toContain('\x1b[32mallow')
      expect(onTerminal('explain /a', { NO_COLOR: '1' })).toMatch(/^[^\x1b]*allow[^\x1b]*$/)
      expect(onTerminal('decode %1B[2J')).toBe('\\u001b[2J\r\n')
      expect(onTerminal('audit')).toContain('give the log files')
    },
  )

  test.runIf(process.platform === 'linux')('a long file has a progress bar', () => {
    const long = file('long.txt', '/a/b/c/d/e/f/g/h/i/j\n'.repeat(250_000))
    expect(onTerminal(`audit '${long}'`)).toMatch(/░.* \d+%/)
  })
})

test('no control character from a URL, log or argument is printed', () => {
  const target = '/a\x1b[2J/%1B%C2%9B%E2%80%AE?\x07%1B=\u009b%00'
  const log = `{"url":${JSON.stringify(target)},"status":200}\n{"url":"/a?%1B%C2%9B=%01","status":200}`
  for (const args of [
    ['explain', target],
    ['explain', '--json', target],
    ['audit', '-p', 'strict'],
    ['audit', '-p', 'strict', '--json'],
    ['audit', target],
    [`--${target}`],
  ]) {
    const { stdout, stderr } = run(args, log)
    expect(stdout + stderr).toMatch(/^[^\0-\t\v-\x1f\x7f-\x9f\u202e]+$/)
  }
})

describe('the options file', () => {
  const stored = 'test/cli/files/options-0.1.json'
  const isValid = new Ajv().compile(readJson('packages/cli/dist/options.schema.json'))

  test('as release 0.1 stored it opens in the command, an adapter and the schema', () => {
    expect(
      run(['audit', '--json', '--config', stored, 'test/cli/files/access.log']).json,
    ).toMatchObject({ rejected: 2, rewritten: 1 })
    expect(percentGuard(readJson(stored))).toBeTypeOf('function')
    expect(isValid(readJson(stored))).toBe(true)
  })

  // The results are those of the release that stored the file, but for the redirects that are now refusals.
  test.each([
    [
      '0.1',
      {
        '/api/a%2Fb': 200,
        '/docs/a%2Fb': 400,
        '/ADMIN/a': 400,
        '/search?q=%2520': 200,
        '/s?q=%2520': 400,
        '/old/%00': 200,
        '/%7ea': 400,
      },
    ],
    [
      '0.2',
      {
        '/registry/a%2Fb': 200,
        '/registry/private%2Fa': 400,
        '/signed/a%2Fb.pdf': 200,
        '/s?file[0]=%2520': 400,
        '/s?q=%2520': 200,
        '/legacy/%00': 200,
        '/%61': 400,
        '/away': '/app/home',
      },
    ],
    [
      '0.3',
      {
        '/api/projects/a%2Fb/issues': 200,
        '/api/other/a%2Fb': 400,
        '/bucket/a//b%2Fc': 200,
        '/bucket/private%2Fa': 400,
        '/notes/a%0Ab': 200,
        '/%61': '/app/a',
        '/away': '/app/',
      },
    ],
    [
      '0.4',
      {
        '/ABOUT': 200,
        '/about/': '/about',
        '/shop/CART': 400,
        '/ADMIN/a': 400,
        '/api/projects/a%2Fb': 200,
      },
    ],
  ])('as release %s stored it means what it meant', async (release, results) => {
    const file = `test/cli/files/options-${release}.json`
    expect(isValid(readJson(file))).toBe(true)
    expect(run(['explain', '--config', file, '/a']).status).toBe(0)
    const app = express().use(percentGuard(readJson(file)))
    app.get(['/about', '/shop/cart'], (_req, res) => res.end())
    app.get('/away', (_req, res) => res.redirect('//example.org')).use((_req, res) => res.end())
    const send = await serveExpress(app)
    for (const [target, result] of Object.entries(results)) {
      const { status, headers } = await send(target)
      expect(headers.location ?? status, target).toBe(result)
    }
  })

  test('the schema knows allowEncodedSlashes and routes', () => {
    for (const entry of ['/a/:id', '/@:name', '/:a/b', '/a/:id/', '/*', '/a/:b/*'])
      expect(isValid({ allowEncodedSlashes: [entry] }), entry).toBe(true)
    for (const entry of ['/a', 'a/:id', '/a/*/b', '/a*', '/'])
      expect(isValid({ allowEncodedSlashes: [entry] }), entry).toBe(false)
    expect(isValid({ routes: [{ method: 'GET', path: '/a/:b' }] })).toBe(true)
    expect(isValid({ routes: ['/a/:b'] })).toBe(false)
  })

  test('the schema takes what the policy takes, and refuses its mistakes', () => {
    fc.assert(fc.property(any.options, (options) => isValid(options)))
    const wrong = [
      { presets: 1 },
      { rules: { query: { 'dot-segment': 'allow' } } },
      { rules: { form: { 'invalid-utf8': 'rewrite' } } },
      { limits: { depth: 17 } },
    ]
    expect(wrong.filter((options) => isValid(options))).toEqual([])
  })
})
