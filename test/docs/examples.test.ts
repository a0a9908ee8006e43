import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { sendHttp1 } from '../support/client.js'

test.each([
  ['express', 308],
  ['koa', 308],
  ['fastify', 200],
  ['hono', 400],
])('examples/%s.js does what its curl lines say', async (name, disguised) => {
  const child = spawn(process.execPath, [`examples/${name}.js`], {
    env: { ...process.env, PORT: '0' },
  })
  onTestFinished(() => child.kill())
  const [promised, statuses] = [[], []]
  for await (const line of createInterface(child.stdout)) {
    const [, port, target, result] = /127\.0\.0\.1:(\d+)(\/.*)' +# (\w+)/.exec(line) ?? []
    if (!target) continue
    promised.push(result === 'passes' ? 200 : Number(result))
    if (statuses.push((await sendHttp1(port, target)).status) === 4) break
  }
  expect(statuses).toEqual([200, disguised, 400, 308])
  expect(promised).toEqual(statuses)
})
