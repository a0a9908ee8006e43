import { closeSync, openSync } from 'node:fs'
import Router from '@koa/router'
import koaCompress from 'koa-compress'
import koaStatic from 'koa-static'
import { describe, expect, test } from 'vitest'
import { versionsOf } from '../support/apps.js'
import { CAN_LIST_OPEN_FILES, openFiles } from '../support/open-files.js'
import { ROOT, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'

const REFUSALS = 300
const pass = (...args) => args.at(-1)()

const APPS = {
  express: (app, { framework }) => app.get('/guides/:page', pass).use(framework.static(ROOT)),
  koa: (app) =>
    app
      .use(koaCompress({ threshold: 0 }))
      .use(new Router().get('/guides/:page', pass).routes())
      .use(koaStatic(ROOT)),
}

describe.runIf(CAN_LIST_OPEN_FILES)('a file that is not sent is closed', () => {
  test('an open file would be seen', () => {
    const descriptor = openSync(`${ROOT}/admin/s.txt`)
    expect(openFiles()).toHaveLength(1)
    closeSync(descriptor)
  })

  test.each(Object.keys(APPS).flatMap(versionsOf))('$name', async (stack) => {
    const { send } = await visit(await serverOf(stack, (app) => APPS[stack.kind](app, stack), {}))
    for (let sent = 0; sent < REFUSALS; sent++) {
      const { status } = await send('/guides/staff%2Fpay.txt').catch(() => ({ status: 'closed' }))
      expect(status).toBe(stack.kind === 'koa' ? 400 : 'closed')
    }
    await expect.poll(openFiles, { timeout: 5000 }).toEqual([])
  })
})
