// What the guard says of a set-up that it cannot see, or that Express ignores.
import http from 'node:http'
import { guardedRequestOf } from '@percentguard/core/internal'
import { percentGuard } from '@percentguard/express'
import mocks from 'node-mocks-http'
import qs from 'qs'
import { describe, expect, test, vi } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { captureWarnings } from '../support/warnings.js'

async function warningsOf(app) {
  const warnings = captureWarnings()
  const { send } = await listen(http.createServer(app.use((_req, res) => res.end())))
  for (const target of ['/a?b=1', '/b']) expect((await send(target)).status).toBe(200)
  return warnings
}

describe.each(versionsOf('express'))('$name', ({ framework: express, name }) => {
  test.each([
    ['case sensitive routing', true],
    ['strict routing', true],
    ['query parser', 'simple'],
    ['query parser', false],
    ['query parser', (text) => qs.parse(text, { allowDots: true })],
  ])('%s as %s warns once if it comes too late', async (setting, value) => {
    expect(await warningsOf(express().set(setting, value).use(percentGuard()))).toEqual([])
    const isIgnored = setting !== 'query parser' || name === 'Express 4'
    expect(await warningsOf(express().use(percentGuard()).set(setting, value))).toEqual(
      isIgnored ? [expect.stringContaining(`ignores "${setting}"`)] : [],
    )
  })

  test('a library that wraps each middleware gets one warning', async () => {
    const guard = percentGuard()
    expect(await warningsOf(express().use((...args) => guard(...args)))).toEqual([
      expect.stringContaining('cannot find its own layer'),
    ])
  })

  test('a guard in a sub-app at the root gets one warning', async () => {
    const app = express().enable('strict routing').use(express().use(percentGuard()))
    expect(await warningsOf(app)).toEqual([expect.stringContaining('in a sub-app')])
  })

  test('a router that cannot be read gets one warning', async () => {
    const app = express().use((req, _res, next) => {
      req.app = { enabled: () => false }
      next()
    })
    expect(await warningsOf(app.use(percentGuard()))).toEqual([
      expect.stringContaining("cannot read this app's router"),
    ])
  })

  test("a request that inherits from another leaves that one's record alone", async () => {
    const app = express().use(percentGuard(), (req, res) => {
      const own = guardedRequestOf(req)
      percentGuard()(Object.create(req), res, () => res.json(guardedRequestOf(req) === own))
    })
    captureWarnings()
    expect((await (await listen(http.createServer(app))).send('/')).json).toBe(true)
  })
})

test('an entry that begins with basePath gets a warning', () => {
  const warnings = captureWarnings()
  percentGuard({ basePath: '/app', allowEncodedSlashes: ['/apple/:id', '/:a/app/:id'] })
  expect(warnings).toEqual([])
  percentGuard({ basePath: '/app', allowEncodedSlashes: ['/app/jobs/:id'] })
  expect(warnings).toEqual([expect.stringContaining('without basePath')])
})

test('node-mocks-http is not taken for a mount', () => {
  const warnings = captureWarnings()
  const { req, res } = mocks.createMocks({ url: '/s?q=70%' })
  const next = vi.fn()
  percentGuard()(req, res, next)
  expect([req.url, next.mock.calls, warnings]).toEqual(['/s?q=70%25', [[]], []])
})
