import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { sendHttp1 } from '../support/client.js'

const CLI = createRequire(import.meta.url).resolve('fastify-cli/cli.js')
const APP = fileURLToPath(new URL('../support/fastify-cli-app.js', import.meta.url))

async function portOf({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const port = /listening at http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1]
    if (port) return Number(port)
  }
  throw new Error('The app did not start.')
}

test('`fastify start`, which loads the app as one encapsulated plugin', async () => {
  const flags = ['--address', '127.0.0.1', '--port', '0', '--log-level', 'info']
  const child = spawn(process.execPath, [CLI, 'start', ...flags, APP])
  onTestFinished(() => child.kill())
  const port = await portOf(child)
  child.stdout.resume()
  const send = (target) => sendHttp1(port, target)
  expect((await send('/items/100%25')).json).toEqual({ name: '100%' })
  expect((await send('/items/a%00')).json.code).toBe('null-byte')
  expect((await send('/admin/users')).status).toBe(401)
  expect((await send('http://localhost/admin/users')).status).toBe(401)
  expect((await send('/%61dmin/users')).status).toBe(400)
})
