import { once } from 'node:events'
import net from 'node:net'
import { inspect } from 'node:util'
import { deflateSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import pino from 'pino'
import { describe, expect, test, vi } from 'vitest'
import { BODY_LIMIT, FRAMEWORKS, recorder, STACKS, start } from '../support/apps.js'
import * as any from '../support/arbitraries.js'
import { FORM, form } from '../support/client.js'

describe.each(STACKS)('$name', (stack) => {
  async function app(options) {
    const { verdicts, onVerdict } = recorder()
    return { ...(await start(stack, { onVerdict, ...options })), verdicts }
  }

  describe('forms', () => {
    test.each([
      ['plain', 'a=100%25+%C3%A9&b=x%0D%0Ay', {}, { a: '100% é', b: 'x\r\ny' }],
      ['empty', '', {}, {}],
      ['empty and chunked', [], {}, {}],
      ['split inside an escape', ['a=%C', '3%A', '9'], {}, { a: 'é' }],
      ['compressed', gzipSync('a=%C3%A9'), { 'content-encoding': 'gzip' }, { a: 'é' }],
      ['JSON', '{"a":"%00%"}', { 'content-type': 'application/json' }, { a: '%00%' }],
    ])('the parser gets a body that is %s', async (_, body, headers, parsed) => {
      const { send, verdicts } = await app({ preset: 'strict' })
      const { status, json } = await send('/s', form(body, headers))
      expect([status, json.body ?? {}, verdicts]).toEqual([200, parsed, []])
    })

    test.each([
      ['plain', 'a=%00', {}],
      ['raw', 'a=\0', {}],
      ['split', ['a=%', '0', '0'], {}],
      ['gzip', gzipSync('a=%00'), { 'content-encoding': 'gzip' }],
      ['deflate', deflateSync('a=%00'), { 'content-encoding': 'deflate' }],
      ['typed in upper case', 'a=%00', { 'content-type': `${FORM.toUpperCase()}; charset=UTF-8` }],
    ])('a NUL is refused in a body that is %s', async (_, body, headers) => {
      const { send, verdicts } = await app()
      expect(await send('/s', form(body, headers))).toMatchObject({
        status: 400,
        json: { code: 'null-byte', handled: true },
      })
      expect(verdicts).toMatchObject([{ findings: [{ part: 'form', name: 'a' }] }])
    })

    test("the parser's size limit holds", async () => {
      const { send } = await app()
      const large = `a=${'b'.repeat(BODY_LIMIT)}`
      for (const request of [
        form(large),
        form([large]),
        form(gzipSync(large), { 'content-encoding': 'gzip' }),
      ]) {
        expect((await send('/s', request)).status).toBe(413)
      }
    })

    test('multipart is left alone, and Latin-1 is valid only where the parser reads it so', async () => {
      const { send, verdicts } = await app({ preset: 'strict' })
      await send(
        '/s',
        form('--b\r\n\r\n%00\r\n--b--', { 'content-type': 'multipart/form-data; boundary=b' }),
      )
      const { status } = await send(
        '/s',
        form('a=%E9', { 'content-type': `${FORM}; charset=ISO-8859-1` }),
      )
      const expected = { 'Express 4': [415, []], 'Express 5': [200, []] }[stack.name]
      expect([status, verdicts.map(({ code }) => code)]).toEqual(
        expected ?? [400, ['invalid-utf8']],
      )
      expect((await send('/s', form('a=%E9'))).json.code).toBe('invalid-utf8')
    })

    test('findings join the report, and overrides apply by prefix and name', async () => {
      const { send } = await app({
        overrides: [{ prefix: '/s', names: ['blob'], rules: { form: { 'null-byte': 'report' } } }],
      })
      const { json } = await send('/s?q=%', form('blob=%00'))
      expect(json.report.findings.map(({ part }) => part)).toEqual(['query', 'form'])
      expect((await send('/s', form('other=%00'))).status).toBe(400)
      expect((await send('/p/a', form('blob=%00'))).status).toBe(400)
    })

    test('respond answers with problem details', async () => {
      const { status, headers, json } = await (await app({ respond: true })).send(
        '/s',
        form('a=%00'),
      )
      expect([status, json.code, json.title]).toEqual([400, 'null-byte', 'Bad Request'])
      expect(headers['content-type']).toMatch('application/problem+json')
    })

    test('no finding, error or log line holds a value', async () => {
      const printed = []
      const warn = vi.spyOn(console, 'warn').mockImplementation((line) => printed.push(line))
      const body = form('password=hunter2%hunter2%00&hunter2%00')
      expect((await (await start(stack, { mode: 'report' })).send('/s', body)).status).toBe(200)
      warn.mockRestore()
      const { send, errors, verdicts } = await app()
      printed.push((await send('/s', body)).text, inspect([errors, verdicts], { depth: 9 }))
      pino({}, { write: (line) => printed.push(line) }).error(errors[0])
      expect(
        printed.map((text) => [text.includes('null-byte'), /hunter|%hu|104,117,110/.test(text)]),
      ).toEqual(Array(4).fill([true, false]))
    })
  })

  describe('cookies', () => {
    test('analytics cookies give no finding, and no preset refuses them', async () => {
      const headers = {
        cookie: '_ga=GA1.2.3; sale=50%; old=%u00e9%E9; prefs={"a":"b c"}; ref=a%2520b',
      }
      expect((await (await app()).send('/s', { headers })).json.report.findings).toEqual([])
      expect((await (await app({ preset: 'strict' })).send('/s', { headers })).status).toBe(200)
    })

    test('a NUL is reported, and refused on request', async () => {
      const headers = { cookie: 'a=1; id=%00' }
      const { send, verdicts } = await app({
        overrides: [{ prefix: '/p', names: ['id'], rules: { cookie: { 'null-byte': 'reject' } } }],
      })
      expect((await send('/s', { headers })).status).toBe(200)
      expect(verdicts).toMatchObject([
        { action: 'allow', findings: [{ code: 'null-byte', part: 'cookie', name: 'id' }] },
      ])
      expect((await send('/p/a', { headers })).json.code).toBe('null-byte')
    })
  })
})

// Vitest itself fails the run on an uncaught exception, and the client on a hung socket.
test.each(FRAMEWORKS)(
  '$name survives malformed targets, bodies and aborted uploads',
  async (stack) => {
    const { send, port, server } = await start(stack, {
      guardedPaths: ['/admin'],
      redirects: { check: 'enforce' },
      onVerdict() {},
    })
    const target = fc
      .oneof(
        any.rawValue.map((text) => `/p/a${text}?${text}`),
        any.target,
      )
      .map((text) => text.replace(/[^!-~]/g, ''))
    const body = fc.oneof(
      any.pairs('&'),
      fc.array(any.rawValue.filter(Boolean)),
      any.pairs('&').map((text) => gzipSync(text)),
    )
    const request = fc.record({ target, body, cookie: any.pairs('; '), abort: fc.nat(4) })
    await fc.assert(
      fc.asyncProperty(request, async ({ target, body, cookie, abort }) => {
        if (abort === 0) {
          const socket = net.connect(port, '127.0.0.1').on('error', () => {})
          const arrived = once(server, 'request')
          socket.write(
            `POST /s HTTP/1.1\r\nHost: a\r\nContent-Type: ${FORM}\r\nContent-Length: 5000\r\n\r\n${cookie}`,
          )
          await arrived
          socket.resetAndDestroy()
        }
        const headers = {
          cookie: cookie.replace(/[^ -~]/g, ''),
          ...(Buffer.isBuffer(body) && { 'content-encoding': 'gzip' }),
        }
        expect((await send(target, form(body, headers))).status).toBeLessThan(500)
      }),
      { numRuns: 200 },
    )
    await vi.waitFor(async () =>
      expect(
        await new Promise((resolve) => server.getConnections((_, count) => resolve(count))),
      ).toBe(0),
    )
  },
)
