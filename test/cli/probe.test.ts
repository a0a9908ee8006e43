// test/e2e has the slower tests: every framework, each gap in the manual, nginx, and odd servers.
import { exec } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { CLI, run } from '../support/cli.js'
import { expectRealLeaks, probe } from '../support/probe.js'
import { deny, ROOT, SECRET, serverOf } from '../support/site.js'

const PATH = '/admin/s.txt'
const EXPRESS = versionsOf('express').at(-1)
const shell = promisify(exec)

const expressSite = (options) =>
  serverOf(EXPRESS, (app) => app.use('/admin', deny).use(EXPRESS.framework.static(ROOT)), options)

test('it shows the leak, and shows it gone after one line', async () => {
  const { site, targets } = await expectRealLeaks(await expressSite(), PATH)
  expect(targets.slice(0, 2)).toEqual(['/admin%2Fs.txt', '//admin/s.txt'])
  const { stdout } = await probe(site, PATH)
  expect(stdout).toMatch(/^\/admin\/s\.txt leaks: it answers 401, but \d+ of \d+ other spellings/)
  expect(stdout).toContain('  app.use(percentGuard())\n')
  expect(stdout).not.toContain(SECRET)

  const guarded = await probe(await listen(await expressSite({})), PATH)
  expect(guarded).toMatchObject({ status: 0, stderr: '' })
  expect(guarded.stdout).toMatch(
    /^No leak found: .* none of \d+ other spellings.*\n.*public prefixes: \/public \/static .*--public\.\nThat is no proof/,
  )
})

test.each([
  [['hunter2'], 'a whole URL'],
  [['http://pat:hunter2@127.0.0.1:1/a'], 'out of the URL'],
  [['http://127.0.0.1:1/'], 'not only the site'],
  [[`http://127.0.0.1:1${'/a'.repeat(17)}`], 'at most 16'],
  [['-H', 'hunter2', 'http://127.0.0.1:1/a'], 'each --header'],
  [['-H', 'a: hunter2\r\nb: c', 'http://127.0.0.1:1/a'], 'each --header'],
  [['-H', 'Cookie:', 'hunter2', 'http://127.0.0.1:1/a'], 'too many arguments'],
  [['--headr=Cookie: hunter2', 'http://127.0.0.1:1/a'], "unknown option '--headr'"],
  [['--public', 'hunter2', 'http://127.0.0.1:1/a'], 'the start of a path'],
  [['--public', '/', 'http://127.0.0.1:1/a'], 'the start of a path'],
  [['--public', '/docs/*', 'http://127.0.0.1:1/a'], 'the start of a path'],
  [['--public', '/docs,/hunter2', 'http://127.0.0.1:1/a'], 'takes one prefix'],
  [['--public', '/docs /hunter2', 'http://127.0.0.1:1/a'], 'takes one prefix'],
  [['--timeout', 'soon', 'http://127.0.0.1:1/a'], 'takes seconds'],
  [['--expect', 'Report', 'http://127.0.0.1:1/report.pdf'], 'not in the URL'],
])('%j is a wrong call', (args, message) => {
  const { status, stderr } = run(['probe', ...args])
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)])
  expect(stderr).not.toContain('hunter2')
})

test('the help says whose site it is for', () => {
  expect(run(['probe', '--help']).stdout).toContain('a site that you run')
})

test.runIf(process.platform === 'linux')('a terminal shows progress', async () => {
  const { port } = await listen(await expressSite({}))
  const command = `${process.execPath} ${CLI} probe http://127.0.0.1:${port}${PATH}`
  expect((await shell(`script -qec '${command}' /dev/null`)).stdout).toMatch(/ \d+ requests/)
})
