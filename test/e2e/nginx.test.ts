import { expect, test } from 'vitest'
import { config, run } from '../support/cli.js'
import { startNginx } from '../support/nginx.js'

test('audit reads a log that nginx wrote', async () => {
  const nginx = await startNginx(
    (address) =>
      `server { listen ${address}; location / { return 200; } location /gone { return 404; } }`,
  )
  const targets = [
    '/plain',
    '/pkg/@acme%2Fwidgets',
    '/s?q="70%"',
    '/s?path=a\\b',
    '/files/caf\xe9',
    '/gone/caf%E9',
    '/%zz',
  ]
  for (const target of targets)
    await nginx.send(target, { headers: { 'user-agent': 'a "quoted] \\ agent' } })
  await nginx.stop()

  const { json } = run(['audit', '--json', '--preset', 'strict', nginx.log])
  expect(json).toMatchObject({ requests: 7, unreadable: 0, rejected: 5, rejectedThatSucceeded: 3 })
  expect(json.groups.map(({ example }) => example)).toContain('/s?q="70%"')
  const after = run([
    'audit',
    '--json',
    ...config({ preset: 'strict', overrides: json.overrides }),
    nginx.log,
  ])
  expect(after.json).toMatchObject({ rejected: 2, rejectedThatSucceeded: 0 })
})
