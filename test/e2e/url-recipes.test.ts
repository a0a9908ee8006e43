// The advice of docs/outbound.md on charsets, proxies and uploads, in real apps.
import http from 'node:http'
import { joinUrl, parseQuery, percentGuard, safeFilename } from '@percentguard/express'
import express from 'express'
import multer from 'multer'
import { expect, test } from 'vitest'
import { listen, serveExpress } from '../support/apps.js'
import { form } from '../support/client.js'

test.each([
  ['gbk', '%B2%E8%D2%B6', '茶叶'],
  ['shift_jis', '%83e%83X%83g', 'テスト'],
])('a form and a query in %s', async (charset, escaped, subject) => {
  const app = express()
    .use(percentGuard(), express.text({ type: 'application/x-www-form-urlencoded' }))
    .use((req, res) => res.json([...parseQuery(req.body ?? req.url.slice(1), { charset })]))
  const send = await serveExpress(app)
  expect((await send('/', form(`s=${escaped}`))).json).toEqual([['s', subject]])
  expect((await send(`/?s=${escaped}`)).json).toEqual([['s', subject]])
  expect((await send('/', form('s=%83'))).status).toBe(400)
})

test('a proxy passes each byte on, under its base', async () => {
  const backend = await listen(http.createServer((req, res) => res.end(req.url)))
  const origin = `http://127.0.0.1:${backend.port}`
  const app = express()
    .use(percentGuard({ allowEncodedSlashes: ['/backend/*'] }))
    .use('/backend', (req, res) => {
      const path = joinUrl(`${origin}/api/`, req.url).slice(origin.length)
      http.get(origin, { path }, (answer) => answer.pipe(res))
    })
  const send = await serveExpress(app)
  for (const target of ['/a//b%20c?x=1', "/a%2fb/{c}?q='%B2%E8'", '//example.org/'])
    expect((await send(`/backend${target}`)).text).toBe(`/api${target}`)
})

test.each([{}, { defParamCharset: 'utf8' }])(
  'an upload keeps its name: multer(%j)',
  async (options) => {
    const app = express().use(multer(options).single('file'), (req, res) =>
      res.send(safeFilename(req.file.originalname)),
    )
    const { port } = await listen(http.createServer(app))
    for (const name of ['año.pdf', '月报.pdf', 'voilà']) {
      const body = new FormData()
      body.set('file', new Blob(['x']), name)
      const answer = await fetch(`http://127.0.0.1:${port}/`, { method: 'POST', body })
      expect(await answer.text()).toBe(name)
    }
  },
)
