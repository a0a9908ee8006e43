import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { describe, expect, test, vi } from 'vitest'
import { bodyOf, recorder, STACKS, start } from '../support/apps.js'
import { form } from '../support/client.js'
import { decoders } from '../support/decodes-twice.js'

const FILE = fileURLToPath(new URL('../support/decodes-twice.js', import.meta.url))
const [decodeAgain] = decoders

describe.each(STACKS)('$name', (stack) => {
  async function traced(read) {
    const { verdicts, onVerdict } = recorder()
    const act = async ({ request, send }) => send(String(await read(request)))
    const { send } = await start(stack, { traceDoubleDecoding: true, onVerdict }, { act })
    return {
      send,
      found: () =>
        verdicts
          .filter(({ code }) => code === 'double-decoding')
          .flatMap(({ findings }) => findings),
    }
  }

  test('values are parsed as they are without tracing', async () => {
    const { send } = await traced((request) => bodyOf(request).q)
    expect((await send('/do', form('q=100%+日本'))).text).toBe('100% 日本')
  })

  test('finds each decoder, with its file and line, and leaves the result alone', async () => {
    const { send, found } = await traced(({ query }) =>
      [...decoders, decodeAgain].map((decode) => decode(query.q)),
    )
    expect((await send('/do?q=a%2520b')).text).toBe(Array(6).fill('a b').join())
    expect(found().map(({ callSite }) => callSite.replace(/:\d+$/, ''))).toEqual(
      [5, 6, 7, 8, 9].map((line) => `${FILE}:${line}`),
    )
    expect(found()[0]).toMatchObject({
      part: 'query',
      name: 'q',
      action: 'report',
      index: 6,
      excerpt: '',
    })
  })

  test('finds a call that throws, on a rewritten value', async () => {
    const { send, found } = await traced(({ query }) => decodeAgain(query.q))
    expect((await send('/do?q=100%')).json.message).toBe('URI malformed')
    expect(found()).toHaveLength(1)
  })

  test('covers form values, after an await', async () => {
    const { send, found } = await traced((request) =>
      sleep(1).then(() => decodeAgain(bodyOf(request).a)),
    )
    await send('/do', form(['a=b', '+c']))
    expect(found()).toMatchObject([{ part: 'form', name: 'a' }])
  })

  test('covers the rest of a path, as a wildcard gives it', async () => {
    const { send, found } = await traced(() => decodeAgain('do/a b'))
    await send('/do/a%20b')
    expect(found()).toMatchObject([{ part: 'path', index: 1 }])
  })

  test('covers path segments', async () => {
    const { verdicts, onVerdict } = recorder()
    const act = ({ request, send }) => send(decodeAgain(request.params.param))
    await (await start(stack, { traceDoubleDecoding: true, onVerdict }, { act })).send('/do/a%20b')
    expect(verdicts).toMatchObject([
      { action: 'allow', findings: [{ code: 'double-decoding', part: 'path', index: 4 }] },
    ])
  })

  test("does not report the framework's first decode, or the app's", async () => {
    const { send, found } = await traced(({ url, query }) =>
      [url.split('=')[1], query.plain, 'x y'].map((text) => decodeAgain(text)),
    )
    for (const target of ['/p/a%20b?q=c+d&r=%2520', '/a%20b.txt', '/do?q=a%20b', '/do?plain=abc'])
      await send(target)
    await send('/s', form('a=b+c&d=%2520'))
    expect(found()).toEqual([])
  })

  test('keeps concurrent requests apart', async () => {
    const waiting = []
    const { send, found } = await traced(async () => {
      await new Promise((resolve) => waiting.push(resolve) === 2 && waiting.map((go) => go()))
      return decodeAgain('a b')
    })
    await Promise.all([send('/do?mine=a%20b'), send('/do?other=c%20d')])
    expect(found().map(({ name }) => name)).toEqual(['mine'])
  })

  test('without onVerdict, logs each call site once', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const app = await start(
      stack,
      { traceDoubleDecoding: true },
      { act: ({ request, send }) => send(decodeAgain(request.query.q)) },
    )
    for (const target of ['/do?q=a%20b', '/do?q=c%20d']) await app.send(target)
    expect(warn.mock.calls).toEqual([[expect.stringContaining(`double-decoding at ${FILE}:5:`)]])
    warn.mockRestore()
  })
})

test('nothing global is touched until tracing is on', () => {
  const script = `
    const { percentGuard } = require('percentguard/express')
    const state = () => [decodeURIComponent, decodeURI, unescape, require('querystring').unescape, Reflect.ownKeys(globalThis).length]
    const before = state()
    for (const traceDoubleDecoding of [false, true]) {
      percentGuard({ traceDoubleDecoding })
      console.log(state().filter((value, at) => value !== before[at]).length)
    }`
  expect(
    execFileSync(process.execPath, ['--input-type=commonjs', '-e', script], { encoding: 'utf8' }),
  ).toBe('0\n5\n')
})
