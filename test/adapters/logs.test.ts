// What a refused request may write to a log.
import http from 'node:http'
import { format } from 'node:util'
import { percentGuard, verifyForm } from '@percentguard/express'
import { guardServer } from '@percentguard/node'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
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
  '$name logs one line for a refusal',
  async ({ framework: express }) => {
    const lines = linesIn('production')
    const errors = []
    const app = express()
      .use(percentGuard(), express.urlencoded({ extended: false, verify: verifyForm }))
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
  ['/a#secret', '/a'],
  ['/a?b#secret=%00', '/a'],
  ['/a?b=secret%00', '/a'],
])('the line for %s shows %s', async (target, shown) => {
  const lines = linesIn('development')
  await (await listen(guardServer(http.createServer()))).send(target)
  expect(lines).toEqual([expect.stringContaining(`GET ${shown}: `)])
  expect(lines[0]).not.toMatch(/pat:|secret/)
})
