// What the developer is told: `onVerdict`, and the log.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { FRAMEWORKS, start } from '../support/apps.js'
import { form } from '../support/client.js'
import { captureWarnings } from '../support/warnings.js'

function runAs(environment) {
  vi.stubEnv('NODE_ENV', environment)
  onTestFinished(() => vi.unstubAllEnvs())
}

describe.each(FRAMEWORKS)('$name', (stack) => {
  test('report mode logs, up to five lines a minute for a code', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const app = await start(stack, { mode: 'report' })
    await app.send('/p/a%2Fb')
    for (let n = 0; n < 8; n++) await app.send('/s?token=hunter2&q=%00')
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000)
    await app.send('/s?q=%00')
    const lines = warn.mock.calls.flat()
    warn.mockRestore()
    now.mockRestore()
    expect(lines).toHaveLength(6)
    expect(lines[0]).toMatch(/^percentguard: would reject GET \/s: null-byte in the query "q"/)
    expect(lines[5]).toContain('3 more')
    expect(lines.join()).not.toContain('hunter2')
  })

  test.each([
    [
      'throws',
      () => {
        throw new Error('broken')
      },
    ],
    ['rejects', () => Promise.reject(new Error('broken'))],
  ])('an onVerdict that %s changes nothing', async (_, onVerdict) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const app = await start(stack, { onVerdict })
    expect((await app.send('/p/a%2Fb')).json.param).toBe('a/b')
    expect((await app.send('/p/%00')).json.code).toBe('null-byte')
    expect(warn).toHaveBeenCalledWith('percentguard: onVerdict failed: broken')
    warn.mockRestore()
  })

  test("onVerdict gets the framework's own request", async () => {
    const requests = []
    const act = ({ request, send }) => send(String(request === requests[0]))
    const app = await start(stack, { onVerdict: (_, request) => requests.push(request) }, { act })
    expect((await app.send('/do?q=%')).text).toBe('true')
  })

  test.each([
    ['assigns to the action', (verdict) => Object.assign(verdict, { action: 'allow' })],
    ['pops a finding', (verdict) => verdict.findings.pop()],
    ['changes a finding', (verdict) => Object.assign(verdict.findings[0], { action: 'report' })],
  ])('an onVerdict that %s does not change the outcome', async (_, onVerdict) => {
    const app = await start(stack, { onVerdict })
    for (const request of [['/p/a%00'], ['/s', form('a=%00')]])
      expect(await app.send(...request)).toMatchObject({ status: 400, json: { code: 'null-byte' } })
  })

  const forbid = {
    express: (_, req) => req.res.status(403).send('mine'),
    koa: (_, ctx) => Object.assign(ctx, { status: 403, body: 'mine' }),
    fastify: (_, request) => request.reply.code(403).send('mine'),
  }[stack.kind]

  test.each([
    ['a target that is only reported', '/do?q=%2520'],
    ['a target that is rejected', '/do?q=%00'],
    ['a form', '/do', form('q=%')],
    ['a disguise', '/%61dmin/s.txt'],
    ['a file', '/%64ir/index.html'],
  ])('an onVerdict that answers %s ends the request', async (_, target, request) => {
    const act = vi.fn()
    const rules = { path: { 'encoded-alphanumeric': 'allow' } }
    const app = await start(stack, { onVerdict: forbid, rules }, { act })
    expect(await app.send(target, request)).toMatchObject({ status: 403, text: 'mine' })
    expect(act).not.toHaveBeenCalled()
  })

  test.each(['development', undefined])('with NODE_ENV %s, refusals are logged', async (name) => {
    runAs(name)
    const lines = captureWarnings(console, 'warn')
    const app = await start(stack, { respond: true })
    for (const target of ['/p/a%00?token=hunter2', '/p/%61', '/s?q=%', '/s?r=%', '/s?q=%2520'])
      await app.send(target)
    expect(lines).toEqual([
      expect.stringMatching(
        /^percentguard: rejected GET \/p\/a%00: null-byte .*honest-requests.md/,
      ),
      expect.stringMatching(/^percentguard: rejected GET \/p\/%61: .*preset: 'canonical'/),
      expect.stringMatching(/^percentguard: repaired GET \/s: malformed-escape in the query "q"/),
    ])
    expect(lines.join()).not.toContain('hunter2')
    for (let n = 0; n < 8; n++) await app.send('/p/%00')
    expect(lines).toHaveLength(7)
  })

  test.each([
    ['in tests', 'test', {}],
    ['with onVerdict', 'development', { onVerdict() {} }],
  ])('%s, refusals are not logged', async (_, environment, options) => {
    runAs(environment)
    const lines = captureWarnings(console, 'warn')
    const app = await start(stack, options)
    expect([(await app.send('/p/%00')).status, lines]).toEqual([400, []])
  })

  test.each([
    [undefined, 1],
    ['https://app.example.com', 0],
  ])('with redirects.origin %s, %i lines say that it is not set', async (origin, count) => {
    runAs('development')
    const lines = captureWarnings(console, 'warn')
    const act = ({ response }) => response.safeRedirect('https://example.org/')
    const app = await start(stack, { redirects: { origin } }, { act })
    for (let n = 0; n < 2; n++) await app.send('/do')
    expect(lines.filter((line) => line.includes('refused a redirect for GET /do'))).toHaveLength(2)
    expect(lines.filter((line) => line.includes('origin is not set'))).toHaveLength(count)
  })
})

test.each(FRAMEWORKS)(
  '$name: two guards say once that redirects.origin is not set',
  async (stack) => {
    runAs('development')
    const lines = captureWarnings(console, 'warn')
    const act = ({ response }) => response.safeRedirect('https://example.org/')
    await (await start(stack, {}, { act, guards: [{}, {}] })).send('/do')
    expect(lines.filter((line) => line.includes('origin is not set'))).toHaveLength(1)
  },
)
