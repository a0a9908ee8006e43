import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { sendHttp1 } from '../support/client.js'

const STATUSES = [200, 400, 200, 400, 400, 400]
const ROUTER_IGNORES_CASE = ['express', 'koa']

test.each(['express', 'koa', 'fastify', 'hono'])(
  'examples/%s.js does what its curl lines say',
  async (name) => {
    const child = spawn(process.execPath, [`examples/${name}.js`], {
      env: { ...process.env, PORT: '0' },
    })
    onTestFinished(() => child.kill())
    const [promised, statuses] = [[], []]
    const ignoresCase = ROUTER_IGNORES_CASE.includes(name)
    const expected = ignoresCase ? [...STATUSES, 400] : STATUSES
    let port
    for await (const line of createInterface(child.stdout)) {
      const match = /127\.0\.0\.1:(\d+)(\/.*)' +# (\w+)/.exec(line)
      if (!match) continue
      const [, , target, result] = match
      port = match[1]
      const { status, headers } = await sendHttp1(port, target)
      expect(headers.location).toBeUndefined()
      promised.push(result === 'passes' ? 200 : Number(result))
      if (statuses.push(status) === expected.length) break
    }
    expect(statuses).toEqual(expected)
    expect(promised).toEqual(statuses)
    for (const target of ['/admin', '/admin/', '/admin?a', '/admin/secret.txt', '/admin/users'])
      expect((await sendHttp1(port, target)).status, target).toBe(401)
    expect((await sendHttp1(port, '/ADMIN/users')).status).toBe(ignoresCase ? 400 : 401)
    // A 404 would be the secret on a file system that ignores letter case.
    expect([400, 401]).toContain((await sendHttp1(port, '/ADMIN/secret.txt')).status)
    expect((await sendHttp1(port, '/login')).headers.location).toBe('/')
  },
)
