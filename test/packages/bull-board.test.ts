// The first day with the guard before a dashboard. bull-board is a sub-app, so the guard cannot see
// its routes, and the name of a queue or a job may hold a slash.
import http from 'node:http'
import { percentGuard } from '@percentguard/express'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { answerTo, entryIn, inProduction } from '../support/real-app.js'
import { scratchInstall } from '../support/scratch-install.js'

const { require } = scratchInstall(['@bull-board/api@9.10.1', '@bull-board/express@9.10.1'])

const BASE = '/admin/queues'
const QUEUES = ['SendEmail', 'resize-image', 'billing/invoices']
const JOBS = ['17', 'user/42', 'https://example.com/a b', 'repeat:daily:100%']

/** A queue of failed jobs, without Redis. Whatever is done to it goes into `done`. */
function memoryQueue(name, done) {
  const { BaseAdapter } = require('@bull-board/api/dist/queueAdapters/base.js')
  const job = (id) => ({
    toJSON: () => ({ id, name }),
    getState: async () => 'failed',
    retry: async () => done.push(['retry', name, id]),
    remove: async () => done.push(['remove', name, id]),
  })
  return Object.assign(new BaseAdapter('bullmq'), {
    getName: () => name,
    getJob: async (id) => (JOBS.includes(id) ? job(id) : undefined),
    getJobLogs: async (id) => [`${id} in ${name} failed`],
    pause: async () => done.push(['pause', name]),
  })
}

// The dashboard's own client puts each name through `encodeURIComponent`.
const queues = QUEUES.map(encodeURIComponent)
const jobs = queues.flatMap((queue) => JOBS.map((id) => `${queue}/${encodeURIComponent(id)}`))
const API_REQUESTS = [
  ...jobs.flatMap((job) => [
    `GET ${BASE}/api/queues/${job}`,
    `GET ${BASE}/api/queues/${job}/logs`,
    `PUT ${BASE}/api/queues/${job}/retry`,
    `PUT ${BASE}/api/queues/${job}/clean`,
  ]),
  ...queues.map((queue) => `PUT ${BASE}/api/queues/${queue}/pause`),
]
/** A browser asks for these only on a reload, or from a bookmark. */
const PAGE_REQUESTS = [...queues, ...jobs].map((page) => `GET ${BASE}/queue/${page}`)
const REQUESTS = [
  `GET ${BASE}`,
  `GET ${BASE}/static/images/logo.svg`,
  ...API_REQUESTS,
  ...PAGE_REQUESTS,
]

describe.each(versionsOf('express'))('$name', (stack) => {
  /** Sends the requests to a new app, which has the `middleware` first. */
  async function run(requests, ...middleware) {
    const done = []
    const serverAdapter = new (require('@bull-board/express').ExpressAdapter)().setBasePath(BASE)
    const adapters = QUEUES.map((name) => memoryQueue(name, done))
    require('@bull-board/api').createBullBoard({ queues: adapters, serverAdapter })
    const app = stack.framework()
    for (const each of middleware) app.use(each)
    const server = await listen(http.createServer(app.use(BASE, serverAdapter.getRouter())))
    const answers = {}
    for (const request of requests) answers[request] = await answerTo(server, request)
    return { answers, done }
  }

  test('with no options, a name with a slash gets a 400, and any other its bare answer', async () => {
    inProduction()
    const bare = await run(REQUESTS)
    const guarded = await run(REQUESTS, percentGuard())
    for (const request of REQUESTS) {
      expect([200, 204], request).toContain(bare.answers[request].status)
      const expected = request.includes('%2F') ? 'refused' : bare.answers[request]
      expect(guarded.answers[request], request).toEqual(expected)
    }
  })

  test('the first cure serves the whole API, and two more serve the pages', async () => {
    const lines = inProduction()
    const entries = []
    const guard = () => percentGuard({ allowEncodedSlashes: entries })
    async function pasteFirstCure(requests) {
      lines.length = 0
      await run(requests, guard())
      entries.push(entryIn(lines[0], QUEUES))
    }

    await pasteFirstCure(API_REQUESTS)
    expect(entries).toEqual([`${BASE}/api/queues/:name/:name`])
    expect(await run(API_REQUESTS, guard())).toEqual(await run(API_REQUESTS))

    // One for the page of a queue, and one for the page of a job.
    await pasteFirstCure(PAGE_REQUESTS)
    await pasteFirstCure(PAGE_REQUESTS)
    expect(entries.slice(1)).toEqual([`${BASE}/queue/:name`, `${BASE}/queue/:name/:name`])
    expect(await run(REQUESTS, guard())).toEqual(await run(REQUESTS))
  })
})
