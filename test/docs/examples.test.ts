import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { sendHttp1 } from '../support/client.js'

test.each(['express', 'koa', 'fastify', 'hono'])(
  'examples/%s.js does what its curl lines say',
  async (name) => {
    const child = spawn(process.execPath, [`examples/${name}.js`], {
      env: { ...process.env, PORT: '0' },
    })
    onTestFinished(() => child.kill())
    const statuses = []
    for await (const line of createInterface(child.stdout)) {
      const [, port, target] = /127\.0\.0\.1:(\d+)(\/.*)'/.exec(line) ?? []
      if (target && statuses.push((await sendHttp1(port, target)).status) === 4) break
    }
    expect(statuses).toEqual([200, 400, 400, 308])
  },
)
