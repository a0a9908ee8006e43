// The cure in a line of the production log gets that request served, once it is pasted.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { buildRoutes, LENIENT } from '../support/routed-app.js'
import { serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'
import { captureWarnings } from '../support/warnings.js'

const override = (prefix, code, action) => ({
  overrides: [{ prefix, rules: { path: { [code]: action } } }],
})

describe.each(LENIENT)('$name', (stack) => {
  /** Gives the first line that a request causes, and the options in it. */
  async function cureFor(build, request) {
    vi.stubEnv('NODE_ENV', 'production')
    onTestFinished(() => void vi.unstubAllEnvs())
    const lines = captureWarnings(console, 'warn')
    const [method, target] = request.split(' ')
    const statusUnder = async (options) =>
      (await (await visit(await serverOf(stack, build, options))).follow(target, { method })).status
    expect(await statusUnder({})).toBe(400)
    const [line] = lines
    const [, option] = /(?:add|set) (\w+: (?:\[.*?\]|'\w+'))\./.exec(line) ?? []
    const options = option && new Function(`return { ${option} }`)()
    if (options) expect(await statusUnder(options)).toBe(200)
    return { line, options }
  }
  const routed =
    (...routes) =>
    (app) =>
      buildRoutes(stack, app, routes)

  test.each([
    ['post /webhooks/sms', 'POST /webhooks/SMS', override('/webhooks/SMS', 'letter-case', 'allow')],
    ['get /u/:id/team/:name', 'GET /u/7/TEAM/a', override('/u/7/TEAM', 'letter-case', 'redirect')],
    [
      'get /orgs/:org/r/:repo',
      'GET /orgs/acme/r/my%2Dapp',
      { allowEncodedSlashes: ['/orgs/:name/r/:name'] },
    ],
    ['post /:tenant/sms', 'POST /acme/SMS', override('/acme/SMS', 'letter-case', 'allow')],
    ['get /my-shop/:id', 'GET /my%2Dshop/7', { preset: 'canonical' }],
    ['get /api/my-shop', 'GET /api/my%2Dshop', { preset: 'canonical' }],
    ['get /:name', 'GET /@acme%2fwidgets', { allowEncodedSlashes: ['/@:name'] }],
    ['post /wallet/auth', 'POST /wallet//auth', override('/wallet', 'empty-segment', 'rewrite')],
    ['post /wallet/auth', 'POST //wallet/auth', override('/wallet', 'empty-segment', 'rewrite')],
    ['get /store/*', 'GET /store/2026//notes.txt', { preset: 'canonical' }],
    ['get /*', 'GET //%2561dmin', undefined],
    ['get /*', 'GET /admin%2Fs.txt', undefined],
  ])('with %s, %s gets %j', async (route, request, expected) => {
    const { line, options } = await cureFor(routed(route), request)
    expect(options).toEqual(expected)
    expect(line).toContain('docs/honest-requests.md')
    expect(line.includes('may be another object')).toBe(/\w\/\/|POST \/\//.test(request))
  })

  test.runIf(stack.kind !== 'fastify')('no cure renames a value for a mount', async () => {
    const { options } = await cureFor(routed('use /docs', 'get /:user/:repo'), 'GET /Docs/Widgets')
    expect(options).toEqual(override('/Docs', 'letter-case', 'allow'))
    const forRoute = await cureFor(routed('get /users/:name', 'get /users/me'), 'GET /users/ME')
    expect(forRoute.options).toEqual(override('/users/ME', 'letter-case', 'allow'))
  })

  test.runIf(stack.kind === 'express')(
    'below a sub-app, the line says to write :name',
    async () => {
      const board = stack.framework().get('/queues/:queue/:job', (_req, res) => res.end())
      const { line } = await cureFor(
        (app) => app.use('/board', board),
        'GET /board/queues/Mail/a%2Fb',
      )
      expect(line).toMatch(/"\/board\/queues\/Mail\/:name".*cannot see the routes.*write :name/)
    },
  )
})
