import { createPolicy, PercentGuardError } from '@percentguard/core'
import { describe, expect, test } from 'vitest'
import cases from '../cases/requests.json'
import { recorder, STACKS, start } from '../support/apps.js'

describe.each(STACKS)('$name', (stack) => {
  // HTTP/2 itself refuses a path that does not begin with a slash.
  // A case gives what the policy says. What the app's router and files add is tested by itself.
  test.each(cases.filter(({ target }) => !stack.h2 || target[0] === '/'))('$why', async (row) => {
    const { verdicts, onVerdict } = recorder()
    const app = await start(stack, { ...row.options, onVerdict, findDisguises: false })
    const { status, headers, json } = await app.send(row.target)
    const expected = createPolicy(row.options).inspect(row.target)
    expect(verdicts).toEqual(row.codes.length ? [expected] : [])
    if (row.action === 'reject') {
      expect([status, json.code]).toEqual([expected.code === 'too-long' ? 414 : 400, expected.code])
      expect(app.errors).toEqual([expect.any(PercentGuardError)])
    } else if (row.action === 'redirect') {
      expect([status, headers.location, headers['cache-control']]).toEqual([
        308,
        row.to,
        'no-store',
      ])
    } else if (row.param || row.q) {
      const url = row.to ?? row.target
      expect(json).toMatchObject({ url, originalUrl: url })
      expect([json.param, json.query.q]).toEqual([row.param, row.q])
      expect(json.report).toEqual({ received: row.target, findings: expected.findings })
    } else {
      expect(app.errors.filter((error) => error instanceof PercentGuardError)).toEqual([])
      expect(status).toBeLessThan(500)
    }
  })

  test('respond answers with problem details, without the error handler', async () => {
    const app = await start(stack, { respond: true, limits: { targetLength: 20 } })
    const { status, headers, json } = await app.send('/p/%zz')
    expect([status, headers['content-type'].split(';')[0]]).toEqual([
      400,
      'application/problem+json',
    ])
    expect(json).toEqual({
      type: 'about:blank',
      title: 'Bad Request',
      status: 400,
      code: 'malformed-escape',
      detail: expect.stringContaining('%25'),
    })
    expect((await app.send(`/${'a'.repeat(20)}`)).json).toMatchObject({
      status: 414,
      code: 'too-long',
    })
    expect(app.errors).toEqual([])
  })

  test('basePath goes before a repair, and prefixes leave it out', async () => {
    const app = await start(stack, {
      preset: 'canonical',
      basePath: '/app/',
      guardedPaths: ['/admin'],
    })
    expect((await app.send('/x/../p/%61?q=1')).headers.location).toBe('/app/p/a?q=1')
    expect((await app.send('/ADMIN')).json.code).toBe('disguised-path')
  })

  test('a static server sees the rewritten target', async () => {
    const app = await start(stack, { rules: { path: { 'encoded-alphanumeric': 'rewrite' } } })
    expect((await app.send('/%61.txt')).text).toBe('open\n')
    expect((await app.send('/%61dmin/s.txt')).status).toBe(401)
    if (stack.kind !== 'koa')
      expect((await app.send('/d%69r?q=%')).headers.location).toBe('/dir/?q=%25')
  })

  test('report mode answers as if there were no guard', async () => {
    const { verdicts, onVerdict } = recorder()
    const guarded = await start(stack, { mode: 'report', preset: 'strict', onVerdict })
    const bare = await start(stack, {}, { guards: [] })
    const targets = [
      '/p/%zz',
      '/p/a%00',
      '/s?q=a%20b%',
      '/%61.txt',
      '/p/a;%zz',
      `/p/${'a'.repeat(120)}%2F`,
      ...(stack.h2 ? [] : ['*x']),
    ]
    const outcome = async (app, target) => {
      const { status, json, text } = await app.send(target)
      return [status, json ? { ...json, report: undefined } : text]
    }
    for (const target of targets)
      expect(await outcome(guarded, target), target).toEqual(await outcome(bare, target))
    const ofTargets = verdicts.filter(({ code }) => code !== 'disguised-path')
    expect(ofTargets.map(({ action, wouldBe }) => [action, wouldBe])).toEqual(
      targets.map(() => ['allow', 'reject']),
    )
  })

  test('installing twice does no harm, and both policies hold', async () => {
    const { verdicts, onVerdict } = recorder()
    const app = await start(
      stack,
      {},
      { guards: [{ onVerdict }, { onVerdict, guardedPaths: ['/dir'] }] },
    )
    const { json } = await app.send('/p/a%2Fb?q=5%')
    expect(json).toMatchObject({ query: { q: '5%' }, report: { received: '/p/a%2Fb?q=5%' } })
    expect([json.report.findings.length, verdicts.length]).toEqual([2, 1])
    expect((await app.send('/DIR/index.html')).json.code).toBe('disguised-path')
  })

  test.each([
    ['/s?q=%B2%E8%D2%B6', '/s?q=%B2%E8%D2%B6'],
    ['/s?q=%B2%E8%D2%B6&off=70%', '/s?q=%B2%E8%D2%B6&off=70%25'],
    ['/s?q=%B2%E8%', '/s?q=%25B2%25E8%25'],
  ])('bytes that are not UTF-8: the app gets %s as %s', async (target, url) => {
    const { json } = await (await start(stack)).send(target)
    expect([json.url, json.report.findings[0].code]).toEqual([url, 'invalid-utf8'])
  })

  test('a Map as options fails at start-up', async () => {
    const guards = [new Map([['preset', 'strict']])]
    await expect(start(stack, {}, { guards })).rejects.toThrow('its type is Map')
  })

  test('a forgotten await fails at start-up', async () => {
    const guards = [Promise.resolve({ preset: 'strict' })]
    await expect(start(stack, {}, { guards })).rejects.toThrow('Did you forget "await"?')
  })

  test('OPTIONS * passes', async () => {
    const app = await start(stack)
    expect((await app.send('*', { method: 'OPTIONS' })).status).toBe(404)
  })

  test('an option that a class defines with a getter counts', async () => {
    class Settings {
      get preset() {
        return 'strict'
      }
    }
    expect((await (await start(stack, new Settings())).send('/p/a%2Fb')).status).toBe(400)
  })

  test('a typo in the options fails at start-up', async () => {
    await expect(start(stack, { basepath: '/app' })).rejects.toThrow('Did you mean "basePath"?')
    await expect(start(stack, { basePath: '//example.org' })).rejects.toThrow('basePath cannot be')
  })

  test.runIf(stack.h2)('raw bytes past ASCII are refused', async () => {
    const app = await start(stack)
    expect((await app.send('/p/caf\xe9')).json.code).toBe('illegal-character')
  })
})
