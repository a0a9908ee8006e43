// The upgrade notes say what happens now, and which option gives the result of 0.1. These tests read
// the requests and the options from the page.
import { readFileSync } from 'node:fs'
import querystring from 'node:querystring'
import { createPolicy, decodeComponent, encodeUrl, uri } from '@percentguard/core'
import { percentGuard } from '@percentguard/express'
import express from 'express'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { PUBLIC, recorder, serveExpress } from '../support/apps.js'
import { codeIn, sectionOf } from '../support/samples.js'
import { deny } from '../support/site.js'
import { captureWarnings } from '../support/warnings.js'

const rowsOf = (heading) => sectionOf('docs/upgrading.md', heading).tables[0]
const evaluate = (code) => new Function(`return ${code}`)()
const optionsIn = (cell) => evaluate(`{ ${codeIn(cell)[0]} }`)

/** The row whose first cell holds `text`. `restoring` gives the options in its last cell. */
function rowWith(heading, text) {
  const [what, before, now, restore] = rowsOf(heading).find(([cell]) => cell.includes(text))
  return { code: codeIn(what), before, now, restoring: () => optionsIn(restore) }
}

/** Serves the guard and then `steps`. Whatever gets past them is answered with its URL. */
const serve = (options, ...steps) =>
  serveExpress(express().use(percentGuard(options), ...steps, (req, res) => res.end(req.url)))

const SITE = express.Router().use('/admin', deny).use(express.static(PUBLIC))

test('the two ways to try it first', async () => {
  const lines = captureWarnings(console, 'warn')
  const answers = []
  for (const option of ["mode: 'report'", 'findDisguises: false']) {
    expect(readFileSync('docs/upgrading.md', 'utf8')).toContain(`\`${option}\``)
    const send = await serve({ ...evaluate(`{ ${option} }`), guardedPaths: ['/listed'] }, SITE)
    for (const target of ['/admin%2Fs.txt', '/listed%2Fa', '/s?q=%00'])
      answers.push((await send(target)).status)
  }
  expect(answers).toEqual([200, 200, 200, 200, 400, 400])
  expect(lines[0]).toContain('would redirect GET /admin%2Fs.txt')
})

describe('requests', () => {
  const row = (text) => rowWith('Requests', text)

  test('a disguise', async () => {
    const { code, now, restoring } = row('the spelling matters')
    const { verdicts, onVerdict } = recorder()
    const { status } = await (await serve({ onVerdict }, SITE))(code[0])
    expect(now).toContain(String(status))
    expect(verdicts.map(({ code }) => code)).toEqual(['encoded-separator', 'disguised-path'])
    expect((await (await serve(restoring(), SITE))(code[0])).status).toBe(200)
  })

  test('a query value that is not UTF-8', () => {
    const { code, before, restoring } = row('not UTF-8')
    const policy = createPolicy()
    expect(policy.inspect(code[0])).toMatchObject({ action: 'allow', code: 'invalid-utf8' })
    expect(policy.inspect(`${code[0]}%`).action).toBe('rewrite')
    expect(createPolicy(restoring()).inspect(code[0]).target).toBe(`/s?q=${codeIn(before)[0]}`)
  })

  test('a repaired plus', () => {
    const { code, restoring } = row('repair only')
    const repaired = (query) =>
      createPolicy({ rules: { query: { 'plus-as-space': 'rewrite', ...query } } }).inspect(code[0])
    expect(repaired({}).target).toBe('/s?q=%B2%E8%20a')
    expect(repaired(restoring().rules.query).target).toBe('/s?q=%25B2%25E8%20a')
  })

  test('two digits after a percent sign', () => {
    const { code, now, restoring } = row('/VAT')
    expect(createPolicy().inspect(code[0])).toMatchObject({ action: 'allow', code: codeIn(now)[0] })
    expect(createPolicy(restoring()).inspect(code[0]).action).toBe('reject')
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
  const rows = rowsOf('With guardedPaths or overrides')

  test.each(rows)('%s', async (requests, given, _before, now) => {
    const send = await serve(optionsIn(given))
    for (const target of codeIn(requests))
      expect((await send(target)).status, target).toBe(Number.parseInt(now, 10))
  })

  test.each(rows.filter((row) => !row.at(-1).startsWith('No option')))(
    '%s passes with the added override',
    async (requests, given, _before, _now, restore) => {
      const options = optionsIn(given)
      options.overrides.push(evaluate(codeIn(restore)[0]))
      const send = await serve(options)
      for (const target of codeIn(requests)) expect((await send(target)).text).toBe(target)
    },
  )

  test('a second guard on a mount', async () => {
    const listed = { guardedPaths: ['/admin'] }
    const status = async (atRoot, onShop) => {
      const send = await serve(atRoot, express.Router().use('/shop', percentGuard(onShop)))
      return (await send('/shop/admin%2Fs.txt')).status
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
  const row = (text) => rowWith("Your app's code", text)

  test('a refusal is logged in development', async () => {
    vi.stubEnv('NODE_ENV', 'development')
    onTestFinished(() => vi.unstubAllEnvs())
    const lines = captureWarnings(console, 'warn')
    await (await serve(row('A refusal').restoring()))('/a%00')
    expect(lines).toEqual([])
    await (await serve({}))('/a%00')
    expect(lines).toEqual([expect.stringContaining('rejected GET /a%00')])
  })

  test('a guard under a prefix', async () => {
    const warnings = captureWarnings()
    const app = express().use('/sub', percentGuard({ respond: true }), (_req, res) => res.end())
    const send = await serveExpress(app)
    expect([(await send('/sub/a')).status, (await send('/sub/%00')).status]).toEqual([200, 400])
    expect(warnings).toHaveLength(1)
  })

  test('an entry that guards nothing', () => {
    const warnings = captureWarnings()
    percentGuard({ guardedPaths: [row('guards nothing').code[1]] })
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
    const [option, location] = row('your app redirects').code
    const send = await serve(evaluate(`{ ${option} }`), (req, res) =>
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
  expect(uri`/s?q=${'%93%8C'}`).toBe(codeIn(rowWith('Functions', 'encodeUrl').before)[0])
  expect(uri`https://${'pat'}:${'p@ss'}@example.com/`).toBe('https://pat:p%40ss@example.com/')
  expect(['a%20b', 'c'].map(decodeComponent)).toEqual(['a b', 'c'])
})
