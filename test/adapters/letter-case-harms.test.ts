// Apps that are harmed if `/ADMIN` is shown to them as `/admin`. So by default it never is.
import { createHmac } from 'node:crypto'
import methodOverride from 'method-override'
import { describe, expect, test } from 'vitest'
import { versionsOf } from '../support/apps.js'
import { behindLogin } from '../support/front-proxy.js'
import { appThatRedirectsToLowerCase, singlePageApp } from '../support/letter-case-apps.js'
import { denyIf, SECRET, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'

describe.each(versionsOf('express'))('$name', (stack) => {
  /** Clients of the app without the guard, with it, and with a guard that is asked to rewrite. */
  async function open(build, inFront = (server) => server) {
    const start = async (options?) =>
      visit(await inFront(await serverOf(stack, (app) => build(app, stack), options)))
    return {
      bare: await start(),
      guarded: await start({}),
      rewriting: await start({ rules: { path: { 'letter-case': 'rewrite' } } }),
    }
  }
  const loginOnAdmin = (server) => behindLogin('/admin', server)
  const signedIn = { headers: { authorization: 'pat' } }

  test('a login in a proxy, and files under a single-page route', async () => {
    const { bare, guarded, rewriting } = await open(singlePageApp, loginOnAdmin)
    expect((await bare.send('/ADMIN/s.txt')).text).toBe('the shell')
    expect((await guarded.send('/ADMIN/s.txt')).status).toBe(400)
    expect((await rewriting.send('/ADMIN/s.txt')).text).toBe(SECRET)
    expect((await guarded.send('/admin/s.txt', signedIn)).text).toBe(SECRET)
  })

  test('a login in a proxy, and an app that redirects to lower case', async () => {
    const { bare, guarded, rewriting } = await open(appThatRedirectsToLowerCase, loginOnAdmin)
    expect((await bare.follow('/ADMIN/users')).status).toBe(401)
    expect((await guarded.follow('/ADMIN/users')).status).toBe(400)
    expect((await rewriting.follow('/ADMIN/users')).text).toBe(SECRET)
    expect((await guarded.send('/admin/users', signedIn)).text).toBe(SECRET)
  })

  test('a login on /Reports, and the route /reports', async () => {
    const { bare, guarded, rewriting } = await open((app) =>
      app
        .use(denyIf(({ path }) => path.startsWith('/Reports')))
        .get('/reports', (_req, res) => res.send(SECRET)),
    )
    expect((await bare.send('/Reports')).status).toBe(401)
    expect((await guarded.send('/Reports')).status).toBe(400)
    expect((await rewriting.send('/Reports')).text).toBe(SECRET)
  })

  test('method-override, and a value that is fixed text in the route of another method', async () => {
    const { bare, guarded, rewriting } = await open((app) =>
      app
        .use(methodOverride('_method'))
        .post('/items/new', (_req, res) => res.send('created'))
        .delete('/items/:id', (req, res) => res.send(`deleted ${req.params.id}`)),
    )
    const remove = ({ send }, id) => send(`/items/${id}?_method=DELETE`, { method: 'POST' })
    expect((await remove(bare, 'NEW')).text).toBe('deleted NEW')
    expect((await remove(guarded, 'NEW')).status).toBe(400)
    expect((await remove(rewriting, 'NEW')).text).toBe('deleted new')
    expect((await remove(guarded, 'OLD')).text).toBe('deleted OLD')
  })

  test('a webhook whose sender signs the URL, as Twilio does', async () => {
    const sign = (url) => createHmac('sha1', 'the key').update(url).digest('base64')
    const { bare, guarded, rewriting } = await open((app) =>
      app.post('/webhooks/sms', (req, res) =>
        res.sendStatus(req.get('x-signature') === sign(req.originalUrl) ? 200 : 403),
      ),
    )
    const call = async ({ send }, url) =>
      (await send(url, { method: 'POST', headers: { 'x-signature': sign(url) } })).status
    expect(await call(bare, '/webhooks/SMS')).toBe(200)
    expect(await call(guarded, '/webhooks/SMS')).toBe(400)
    expect(await call(rewriting, '/webhooks/SMS')).toBe(403)
    expect(await call(guarded, '/webhooks/sms')).toBe(200)
  })
})
