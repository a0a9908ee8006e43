// Each row of docs/honest-requests.md is refused with no options, and served with its own.
import { PercentGuardError, percentGuard } from '@percentguard/express'
import express from 'express'
import { expect, test } from 'vitest'
import { serveExpress } from '../support/apps.js'
import { codeIn, runWith, sectionOf } from '../support/samples.js'

const PAGE = 'docs/honest-requests.md'
const [rows] = sectionOf(PAGE, 'An honest request gets a 400').tables
const answer = (_req, res) => res.end()

const serve = (options) =>
  serveExpress(
    express()
      .use(percentGuard(options))
      .use('/board', express().get('/api/queues/:queue/:job', answer))
      .get(['/about', '/announce', '/orgs/:org', '/img/*rest', '/store/*rest', '/:name'], answer)
      .post(['/webhooks/sms', '/wallet/auth'], answer),
  )

test.each(rows.slice(0, -1))('%s', async (_, requests, option) => {
  const [bare, cured] = [await serve(), await serve(new Function(`return { ${codeIn(option)} }`)())]
  for (const [method, target] of codeIn(requests).map((one) => one.split(' '))) {
    expect((await bare(target, { method })).status).toBe(400)
    const first = await cured(target, { method })
    const last = first.headers.location ? await cured(first.headers.location) : first
    expect(last.status).toBe(200)
  }
})

test('the app redirects a cut-off link itself', async () => {
  const [code] = sectionOf(PAGE, 'A cut-off link').samples
  const { app } = await runWith(code, { express, percentGuard, PercentGuardError })
  const send = await serveExpress(app)
  expect((await send('/wiki/caf%C3')).headers.location).toBe('/wiki/')
  expect((await send('/wiki/%00')).json).toEqual({ code: 'null-byte' })
})
