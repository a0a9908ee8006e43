// The results that the changelog names, and the options that restore an earlier one.
import { readFileSync } from 'node:fs'
import querystring from 'node:querystring'
import { createPolicy, decodeComponent, encodeUrl, uri } from '@percentguard/core'
import { percentGuard } from '@percentguard/express'
import express from 'express'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { serveExpress } from '../support/apps.js'
import { codeIn } from '../support/samples.js'
import { captureWarnings } from '../support/warnings.js'

/** Serves the guard and then `steps`. Whatever gets past them is answered with its URL. */
const serve = (options, ...steps) =>
  serveExpress(express().use(percentGuard(options), ...steps, (req, res) => res.end(req.url)))

/** The option in the changelog's line that holds `text`. */
function optionFor(text) {
  const line = readFileSync('CHANGELOG.md', 'utf8')
    .split('\n')
    .find((one) => one.includes(text))
  return new Function(`return { ${codeIn(line).at(-1)} }`)()
}

test('report mode logs the entry that an upgrade to 0.3 needs', async () => {
  const lines = captureWarnings(console, 'warn')
  expect((await (await serve({ mode: 'report' }))('/db/a%2Fb')).status).toBe(200)
  expect(lines).toEqual([
    expect.stringMatching(/would reject.*allowEncodedSlashes: \["\/db\/:name"]/),
  ])
})

test.each([
  ['A public site', '/About', 400, 308],
  ['A webhook', '/webhooks/SMS', 400, 200],
  ['Clients that escape', '/orgs/my%2Dorg', 400, 200],
  ['For sloppy links', '//img//a', 400, 308],
  ['For links to files', '/img/2026%2Fa.png', 400, 200],
  ['For two routes', '/files/a%2Fb', 400, 200],
  ['non-ASCII text', '/caf%c3%a9/s.txt', 200, 400],
])('the upgrade step for %s', async (text, target, without, withStep) => {
  const row = readFileSync('CHANGELOG.md', 'utf8')
    .split('\n')
    .find((line) => line.includes(text))
  const options = new Function(`return { ${codeIn(row).find((code) => /^\w+: /.test(code))} }`)()
  const pass = (_req, _res, next) => next()
  const routes = express
    .Router()
    .get('/files/:name', pass)
    .get('/files/:user/:name', pass)
    .get(['/about', '/webhooks/sms', '/orgs/:org'], pass)
  const status = async (given) => (await (await serve(given, routes))(target)).status
  expect([await status({}), await status(options)]).toEqual([without, withStep])
})

describe('requests', () => {
  test('a query value that is not UTF-8', () => {
    expect(createPolicy().inspect('/s?q=%B2%E8').action).toBe('allow')
    const restored = createPolicy(optionFor('For the result of 0.1'))
    expect(restored.inspect('/s?q=%B2%E8').target).toBe('/s?q=%25B2%25E8')
  })

  test('canonical and an unencoded character', () => {
    const targetUnder = (rules) =>
      createPolicy({ preset: 'canonical', rules }).inspect('/[a]').target
    expect(targetUnder({})).toBe('/[a]')
    expect(targetUnder({ path: { 'unencoded-character': 'redirect' } })).toBe('/%5Ba%5D')
  })

  test('over 128 faulty values', () => {
    const names = (last) =>
      createPolicy()
        .inspect(`/s?${'a=%2520&'.repeat(129)}b=${last}`)
        .findings.map(({ name }) => name)
    expect([names('%2520'), names('%00')]).toEqual([['a'], ['a', 'b']])
  })
})

describe('with guardedPaths or overrides', () => {
  test("the list holds under an override's report mode, unless that names the rule", async () => {
    const status = async (override) => {
      const options = { guardedPaths: ['/api/own'], overrides: [{ prefix: '/api', ...override }] }
      return (await (await serve(options))('/api/own%2Fs.txt')).status
    }
    expect(await status({ mode: 'report' })).toBe(400)
    expect(await status({ rules: { path: { 'disguised-path': 'report' } } })).toBe(200)
  })

  test('a second guard on a mount', async () => {
    const listed = { guardedPaths: ['/admin'] }
    const status = async (atRoot, onShop) => {
      const send = await serve(atRoot, express.Router().use('/shop', percentGuard(onShop)))
      return (await send('/shop/ADMIN/s.txt')).status
    }
    expect([await status({}, listed), await status(listed, {})]).toEqual([400, 200])
  })

  test('a path with too many readings', () => {
    const rules = { path: { 'dot-segment': 'allow', 'hidden-traversal': 'allow' } }
    const policy = createPolicy({ guardedPaths: ['/admin'], rules })
    const action = (times) => policy.inspect('/b/c/..;x/%25252F%255C'.repeat(times)).action
    expect([action(2), action(500)]).toEqual(['allow', 'reject'])
  })
})

describe("the app's code", () => {
  test('a refusal is logged in development', async () => {
    vi.stubEnv('NODE_ENV', 'development')
    onTestFinished(() => vi.unstubAllEnvs())
    const lines = captureWarnings(console, 'warn')
    await (await serve({ onVerdict() {} }))('/a%00')
    expect(lines).toEqual([])
    await (await serve({}))('/a%00')
    expect(lines).toEqual([expect.stringContaining('rejected GET /a%00')])
  })

  test('a guard under a prefix', async () => {
    const warnings = captureWarnings()
    const app = express().use('/sub', percentGuard(), (_req, res) => res.end())
    const send = await serveExpress(app)
    expect([(await send('/sub/a')).status, (await send('/sub/%00')).status]).toEqual([200, 400])
    expect(warnings).toHaveLength(1)
  })

  test('an entry that guards nothing', () => {
    const warnings = captureWarnings()
    percentGuard({ guardedPaths: ['/'] })
    expect(warnings).toHaveLength(1)
  })

  test('a Promise, a Map and a getter as options', () => {
    expect(() => percentGuard(Promise.resolve({}))).toThrow(TypeError)
    expect(() => percentGuard({ rules: new Map() })).toThrow(TypeError)
    class Options {
      get preset() {
        return 'strict'
      }
    }
    expect(createPolicy(new Options()).inspect('/a%2520').action).toBe('reject')
  })

  test('onVerdict changes the verdict', async () => {
    const send = await serve({ onVerdict: (verdict) => Reflect.set(verdict, 'action', 'allow') })
    expect((await send('/a%00')).status).toBe(400)
  })

  test('onVerdict sends a response', async () => {
    const route = vi.fn()
    const send = await serve({ onVerdict: (_, req) => req.res.sendStatus(403) }, route)
    expect((await send('/a%2520')).status).toBe(403)
    expect(route).not.toHaveBeenCalled()
  })

  test('an enforced redirect keeps its body, and a refused one waits for no stream', async () => {
    const location = '/a b'
    const send = await serve({ redirects: { check: 'enforce' } }, (req, res) =>
      req.url === '/allowed'
        ? res.writeHead(302, { location }).end('body')
        : res.writeHead(302, { location: '//example.org' }).write('never ended'),
    )
    expect(await send('/allowed')).toMatchObject({ headers: { location: '/a%20b' }, text: 'body' })
    expect(await send('/refused')).toMatchObject({ headers: { location: '/' }, text: '' })
  })

  test('querystring.parse with tracing', async () => {
    captureWarnings()
    const send = await serve({ traceDoubleDecoding: true }, (_req, res) =>
      res.json(querystring.parse('q=100%+日本')),
    )
    expect((await send('/?a=%2520')).json).toEqual({ q: '100% 日本' })
  })
})

test('functions', () => {
  for (const url of ['/s?q=%93%8C', '/50%de']) expect(encodeUrl(url)).toBe(url)
  expect(uri`/s?q=${'%93%8C'}`).toBe('/s?q=%2593%258C')
  expect(uri`https://${'pat'}:${'p@ss'}@example.com/`).toBe('https://pat:p%40ss@example.com/')
  expect(['a%20b', 'c'].map(decodeComponent)).toEqual(['a b', 'c'])
})
