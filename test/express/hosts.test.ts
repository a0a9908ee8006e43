// The Express adapter where the app around it is not a plain Express app.
import http from 'node:http'
import fastifyExpress from '@fastify/express'
import { percentGuard } from '@percentguard/express'
import connect from 'connect'
import fastify from 'fastify'
import { describe, expect, test } from 'vitest'
import { listen, versionsOf } from '../support/apps.js'
import { captureWarnings } from '../support/warnings.js'

const ELSEWHERE = 'https://example.org/'

function answer(req, res) {
  if (req.url === '/go') res.safeRedirect(ELSEWHERE)
  else if (req.url === '/file') res.safeAttachment('año.txt').end()
  else res.end(JSON.stringify([req.url, req.percentGuard.received]))
}

const failed = (error, res) => res.writeHead(error.status).end(error.code)

test.each([
  [
    'Connect',
    (guard) =>
      connect()
        .use(guard)
        .use(answer)
        .use((error, _req, res, _next) => failed(error, res)),
  ],
  [
    'a plain chain',
    (guard) => (req, res) =>
      guard(req, res, (error) => (error ? failed(error, res) : answer(req, res))),
  ],
])('works in %s', async (_, create) => {
  const { send } = await listen(http.createServer(create(percentGuard({ respond: false }))))
  expect(await send('/%61')).toMatchObject({ status: 400, text: 'encoded-alphanumeric' })
  expect(await send('/%00')).toMatchObject({ status: 400, text: 'null-byte' })
  expect((await send('/s?q=%')).json).toEqual(['/s?q=%25', '/s?q=%'])
  expect(await send('/a%2Fb')).toMatchObject({ status: 400, text: 'disguised-path' })
  expect(await send('/go')).toMatchObject({ status: 302, headers: { location: '/' } })
  expect((await send('/file')).headers['content-disposition']).toContain('a%C3%B1o.txt')

  const responding = await listen(http.createServer(create(percentGuard())))
  expect((await responding.send('/%00')).json.code).toBe('null-byte')
})

describe.each(versionsOf('express'))('$name', ({ framework: express }) => {
  test("another library's safeRedirect stays, and the rest is installed", async () => {
    const warnings = captureWarnings()
    const app = express()
    app.response.safeRedirect = function () {
      this.end('theirs')
    }
    const { send } = await listen(http.createServer(app.use(percentGuard(), answer)))
    expect((await send('/go')).text).toBe('theirs')
    expect((await send('/file')).headers['content-disposition']).toContain('a%C3%B1o.txt')
    expect((await send('/a')).json).toEqual(['/a', '/a'])
    expect(warnings).toEqual([expect.stringContaining('another library has set safeRedirect')])
  })
})

describe('inside @fastify/express', () => {
  async function serve(options, handler) {
    const app = await fastify().register(fastifyExpress)
    app.use(percentGuard(options)).use(handler)
    return listen((await app.ready()).server)
  }

  test('it judges the target as sent, not the decoded one, and warns once', async () => {
    const warnings = captureWarnings()
    const { send } = await serve({}, (req, res) => res.json(req.percentGuard.received))
    for (const target of ['/a%20b', '/caf%C3%A9?q=a%20b', '/100%25'])
      expect(await send(target)).toMatchObject({ status: 200, json: target })
    expect((await send('/a%00')).json.code).toBe('null-byte')
    expect(warnings).toEqual([expect.stringContaining('with the adapter for that app')])
  })

  test('redirects.check holds', async () => {
    const { send } = await serve({ redirects: { check: 'enforce' } }, (_req, res) =>
      res.status(302).location(ELSEWHERE).send('x'),
    )
    expect(await send('/a')).toMatchObject({ status: 302, headers: { location: '/' }, text: '' })
  })
})
