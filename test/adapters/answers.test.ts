// The guard's own answer to a refusal, with no options.
import Router from '@koa/router'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS, listen } from '../support/apps.js'
import { HONO, NODE, serverOf } from '../support/site.js'

const BROWSER = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' }
const linksIn = ({ text }) => [...text.matchAll(/href="(.*?)"/g)].map(([, link]) => link)

/** Each has the route `/admin/users`, and an error handler that never answers. */
const APPS = {
  express: (app) => app.get('/admin/users', (_req, res) => res.end()).use((_a, _b, _c, _d) => {}),
  koa(app) {
    app.middleware.unshift((_ctx, next) =>
      Promise.resolve()
        .then(next)
        .catch(() => new Promise(() => {})),
    )
    app.use(new Router().get('/admin/users', () => {}).routes())
  },
  fastify: (app) =>
    app.setErrorHandler(() => new Promise(() => {})).get('/admin/users', () => 'ok'),
  fetch: (app) => app.get('/admin/users', (c) => c.text('ok')),
  node: () => (_req, res) => res.end(),
}

describe.each([...FRAMEWORKS, HONO, NODE])('$name', (stack) => {
  async function open(options = {}) {
    const server = await serverOf(stack, APPS[stack.kind], options)
    return listen(server)
  }

  test.each([undefined, '*/*', 'application/json', 'text/html;q=0, */*'])(
    'Accept: %s gets problem JSON that names no option',
    async (accept) => {
      const { send } = await open()
      const { status, headers, json } = await send('/db/a%2Fb', { headers: accept && { accept } })
      expect([status, json.code, headers.vary]).toEqual([400, 'disguised-path', 'Accept'])
      expect(headers['content-type']).toMatch(/^application\/problem\+json/)
      expect(json.detail).not.toMatch(/allowEncodedSlashes|rules|preset/)
    },
  )

  test('a browser gets a page with the code and a link to the root', async () => {
    const page = await (await open()).send('/a%zz', { headers: BROWSER })
    expect(page).toMatchObject({
      status: 400,
      headers: { 'content-type': 'text/html; charset=utf-8', vary: 'Accept' },
      text: expect.stringMatching(/cut off or garbled.*malformed-escape/s),
    })
    expect(linksIn(page)).toEqual(['/'])
  })

  test.each([
    ['GET', '//admin//users?a=1', ['/app/admin/users?a=1', '/app/']],
    ['GET', '//example.org/a', ['/app/example.org/a', '/app/']],
    ['GET', '/%61?b=1&c=2', ['/app/a?b=1&#38;c=2', '/app/']],
    ['POST', '/%61', ['/app/']],
    ['GET', '//admin%2Fs.txt', ['/app/']],
  ])('the page for %s %s links to %j', async (method, target, links) => {
    const { send } = await open({ basePath: '/app' })
    expect(linksIn(await send(target, { method, headers: BROWSER }))).toEqual(links)
  })

  test("the request's text stays text", async () => {
    const page = await (await open()).send(`//a?"><script>'`, { headers: BROWSER })
    expect(linksIn(page)).toHaveLength(2)
    expect(page.text).not.toMatch(/<script|'/)
  })

  test.runIf(stack.kind === 'express' || stack.kind === 'koa')(
    'the link follows each redirect that canonical would send',
    async () => {
      const page = await (await open()).send('//ADMIN/users', { headers: BROWSER })
      expect(linksIn(page)).toEqual(['/admin/users', '/'])
    },
  )

  test.skipIf(stack === HONO)('a Vary that is set already stays', async () => {
    const { server, send } = await open()
    const { emit } = server
    server.emit = (event, ...args) => {
      if (event === 'request') args[1].setHeader('Vary', 'Origin')
      return emit.call(server, event, ...args)
    }
    expect((await send('/a%00')).headers.vary).toBe('Origin, Accept')
  })
})

test('an upgrade gets the same answers, but no link to a redirect', async () => {
  const { server, send } = await listen(await serverOf(NODE, APPS.node, {}))
  server.on('upgrade', (_req, socket) => socket.end())
  const upgrade = { connection: 'upgrade', upgrade: 'websocket' }
  expect((await send('//a', { headers: upgrade })).json.code).toBe('disguised-path')
  expect(linksIn(await send('//a', { headers: { ...upgrade, ...BROWSER } }))).toEqual(['/'])
})
