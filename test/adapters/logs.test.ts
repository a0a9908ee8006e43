// What a refused request may write to a log.
import http from 'node:http'
import { format } from 'node:util'
import { percentGuard, verifyForm } from '@percentguard/express'
import { guardServer } from '@percentguard/node'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listen, PUBLIC, versionsOf } from '../support/apps.js'
import { form } from '../support/client.js'

/** All that the console is given from now on, as lines. */
function linesIn(environment) {
  const lines = []
  vi.stubEnv('NODE_ENV', environment)
  for (const method of ['warn', 'error'] as const)
    vi.spyOn(console, method).mockImplementation((...args) => {
      lines.push(...format(...args).split('\n'))
    })
  onTestFinished(() => {
    vi.unstubAllEnvs()
    vi.restoreAllMocks()
  })
  return lines
}

test.each(versionsOf('express'))(
  '$name itself logs one line for a refusal on its error path',
  async ({ framework: express }) => {
    const lines = linesIn('production')
    const errors = []
    const app = express()
      .use(
        percentGuard({ respond: false, onVerdict() {} }),
        express.urlencoded({ extended: false, verify: verifyForm }),
      )
      .use((error, _req, _res, next) => errors.push(error) && next(error))
    const { send } = await listen(http.createServer(app))
    expect([(await send('/a%00')).status, (await send('/', form('a=%00'))).status]).toEqual([
      400, 400,
    ])
    await expect.poll(() => lines).toEqual(Array(2).fill(expect.stringContaining('null-byte')))
    expect(errors).toMatchObject(Array(2).fill({ status: 400, findings: [{ code: 'null-byte' }] }))
  },
)

test.each([
  ['http://pat:secret@host/a%00', 'host/a%00'],
  ['http://pat:se/cr?et@host/a', 'host/a'],
  ['/via/https://pat:secret@host/a', '/via/https://host/a'],
  ['/via/https%3A%2F%2Fpat%3Asecret%40db.test', '/via/https%3A%2F%2Fdb.test'],
  ['/u/@a/b%00', '/u/@a/b%00'],
  ['/a#secret', '/a'],
  ['/a?b#secret=%00', '/a'],
  ['/a?b=secret%00', '/a'],
])('the line for %s shows %s', async (target, shown) => {
  const lines = linesIn('development')
  await (await listen(guardServer(http.createServer()))).send(target)
  expect(lines).toEqual([expect.stringContaining(`GET ${shown}: `)])
  expect(lines[0]).not.toMatch(/pat:|secret/)
})

test.each([{}, { mode: 'report' }])(
  'in production, a line has no odd value: %j',
  async (options) => {
    const lines = linesIn('production')
    const { send } = await listen(
      guardServer(
        http.createServer((_req, res) => res.end()),
        options,
      ),
    )
    await send('/via/https%3A%2F%2Fpat%3Asecret%40db.test')
    expect(lines).toEqual([expect.stringMatching(/GET \/via\/\.\.\.: .*\["\/via\/:name"\]/)])
    expect(lines[0]).not.toMatch(/secret|db.test/)
  },
)

test.each(['production', 'development'])(
  'in %s, junk keeps no honest refusal out',
  async (environment) => {
    const lines = linesIn(environment)
    const { send } = await listen(guardServer(http.createServer()))
    for (const junk of 'abcdefg') await send(`/${junk}//x`)
    await send('/projects/a%2Fb')
    expect(lines.filter((line) => line.includes('add allowEncodedSlashes'))).toEqual([
      expect.stringContaining('"/projects/:name"'),
    ])
  },
)

test.each([
  ['/admin%2Fs.txt', 'development', /is bypassed.*docs\/honest-requests.md/],
  ['/api//orders', 'development', /preset: 'canonical'/],
  ['/api//orders', 'production', /canonical'\. That leads to .* another object.*gateway/],
])('the line for %s in %s offers no entry', async (target, environment, expected) => {
  const lines = linesIn(environment)
  await (
    await listen(
      guardServer(
        http.createServer((_req, res) => res.end()),
        { mode: 'report' },
      ),
    )
  ).send(target)
  expect(lines).toEqual([expect.stringMatching(expected)])
  expect(lines[0]).not.toContain('allowEncodedSlashes')
})

test.each(versionsOf('express'))(
  '$name: a file that was stopped gets no entry',
  async ({ framework: express }) => {
    const lines = linesIn('development')
    const app = express()
      .use(percentGuard())
      .get('/f/:name', (_req, _res, next) => next())
      .use('/f', express.static(PUBLIC))
    await (await listen(http.createServer(app))).send('/f/admin%2Fs.txt')
    expect(lines).toEqual([expect.stringContaining('is bypassed')])
    expect(lines[0]).not.toContain('allowEncodedSlashes')
  },
)

test('in production, a code gets its first line, and then one in ten minutes with a count', async () => {
  const lines = linesIn('production')
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const { send } = await listen(guardServer(http.createServer((_req, res) => res.end())))
  for (const target of ['/a%00', '/b%00', '/c%00', '/a%zz', '/s?q=%']) await send(target)
  vi.setSystemTime(Date.now() + 599_000)
  await send('/d%00')
  expect(lines).toEqual([
    expect.stringContaining('null-byte'),
    expect.stringContaining('malformed'),
  ])
  vi.setSystemTime(Date.now() + 1000)
  await send('/e%00')
  expect(lines.slice(2)).toEqual([expect.stringMatching(/GET \/e%00: .*\(3 more like this/)])
})
