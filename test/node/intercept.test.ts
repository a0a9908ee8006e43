import http from 'node:http'
import { intercept } from '@percentguard/node/internal'
import { expect, test } from 'vitest'
import { listen } from '../support/apps.js'

const ANSWER = { status: 400, headers: { 'X-Why': 'refused' }, body: 'no' }

/** What the client gets, and the heads that `intercept` showed, when a handler does `write`. */
async function intercepted(write, answer) {
  const heads = []
  const server = http.createServer((_req, res) => {
    intercept(res, ({ status, valuesOf }) => heads.push([status, valuesOf('x-a')]) && answer)
    write(res)
  })
  return { ...(await (await listen(server)).send('/')), heads }
}

const withHead = (res) => Object.assign(res.setHeader('X-A', ['1', '2']), { statusCode: 201 })

const WAYS = [
  ['an object', (res) => res.writeHead(201, { 'X-A': ['1', '2'] }).end('body')],
  ['a status message', (res) => res.writeHead(201, 'Made', { 'x-a': ['1', '2'] }).end('body')],
  ['no status message', (res) => res.writeHead(201, undefined, { 'x-a': ['1', '2'] }).end('body')],
  ['a flat list', (res) => res.writeHead(201, ['X-A', '1', 'x-a', '2']).end('body')],
  [
    'a list of pairs',
    (res) =>
      res
        .writeHead(201, [
          ['X-A', '1'],
          ['x-a', '2'],
        ])
        .end('body'),
  ],
  ['headers that were set before', (res) => withHead(res).writeHead(201).end('body')],
  ['end alone', (res) => withHead(res).end('body')],
  ['write with a callback', (res) => withHead(res).write('bo', () => res.end('dy'))],
  ['flushHeaders', (res) => withHead(res).flushHeaders() ?? res.end('body')],
]

test.each(WAYS)('a head written with %s is shown once, and goes out', async (_, write) => {
  expect(await intercepted(write)).toMatchObject({
    heads: [[201, ['1', '2']]],
    status: 201,
    headers: { 'x-a': '1, 2' },
    text: 'body',
  })
})

test.each(WAYS)('an answer replaces a response written with %s', async (_, write) => {
  expect(await intercepted(write, ANSWER)).toMatchObject({
    status: 400,
    headers: { 'x-a': '1, 2', 'x-why': 'refused', 'content-length': '2' },
    text: 'no',
  })
})

test.each([
  ['content-type', 'text/html'],
  ['content-encoding', 'gzip'],
  ['content-range', 'bytes 0-3/9'],
  ['content-disposition', 'attachment'],
  ['content-language', 'en'],
  ['transfer-encoding', 'chunked'],
  ['etag', '"1"'],
  ['last-modified', 'Thu, 01 Jan 2026 00:00:00 GMT'],
])('an answer drops %s, which describes the old body', async (name, value) => {
  const write = (res) => res.writeHead(200, { [name]: value }).end('body')
  expect((await intercepted(write)).headers[name]).toBe(value)
  expect((await intercepted(write, ANSWER)).headers[name]).toBeUndefined()
})
