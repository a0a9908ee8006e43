import { percentGuard } from '@percentguard/fetch'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import redirects from '../cases/redirects.json'
import { carried, ORIGIN } from './served.js'

const ELSEWHERE = 'https://example.org/'
const requestFor = (target, init?) => new Request(ORIGIN + target, init)
const echo = (request) => new Response(request.url)
const locationOf = (response) => response.headers.get('location')

test.each(carried)('request: $why', async ({ target, options, action, to, codes }) => {
  const request = requestFor(target)
  const answer = new Response()
  const next = vi.fn(() => answer)
  const onVerdict = vi.fn()
  const response = await percentGuard({ ...options, findDisguises: false, onVerdict })(
    request,
    next,
  )

  const found = onVerdict.mock.calls.flatMap(([{ findings }]) => findings.map(({ code }) => code))
  expect([...new Set(found)]).toEqual(action === 'allow' ? codes : expect.arrayContaining(codes))
  for (const [, told] of onVerdict.mock.calls) expect(told).toBe(request)
  if (action === 'allow' || action === 'rewrite') {
    const [[passed]] = next.mock.calls
    expect(response).toBe(answer)
    expect([passed.url, passed === request]).toEqual([ORIGIN + (to ?? target), action === 'allow'])
    return
  }
  expect(next).not.toHaveBeenCalled()
  if (action === 'redirect') {
    expect(response.status).toBe(308)
    expect(Object.fromEntries(response.headers)).toEqual({
      location: to,
      'cache-control': 'no-store',
    })
  } else {
    const { code, status } = await response.json()
    expect(codes).toContain(code)
    expect([response.status, status]).toEqual(Array(2).fill(code === 'too-long' ? 414 : 400))
    expect(response.headers.get('content-type')).toBe('application/problem+json')
  }
})

test('wrong options fail at the start', () => {
  expect(() => percentGuard({ traceDoubleDecoding: true })).toThrow(/traceDoubleDecoding/)
  expect(() => percentGuard({ preset: 'none' })).toThrow(TypeError)
})

test('a rewrite keeps the method, the headers, the signal and a stream that is still open', async () => {
  const { readable, writable } = new TransformStream()
  const abort = new AbortController()
  const init = { method: 'POST', headers: { 'x-a': '1' }, signal: abort.signal }
  const request = requestFor('/s?q=5%', { ...init, body: readable, duplex: 'half' })
  const next = vi.fn((passed) => new Response(passed.body))
  const response = await percentGuard()(request, next)
  new Response('sent later').body.pipeTo(writable)
  expect(await response.text()).toBe('sent later')
  abort.abort()
  const [[{ method, headers, signal }]] = next.mock.calls
  expect([method, headers.get('x-a'), signal.aborted]).toEqual(['POST', '1', true])
})

test('a rewrite keeps the origin, whatever the path starts with', async () => {
  const request = new Request('https://[::1]:8443//example.org/?q=5%')
  const response = await percentGuard({ findDisguises: false })(request, echo)
  expect(await response.text()).toBe('https://[::1]:8443//example.org/?q=5%25')
})

test('cookies are judged', async () => {
  const guard = percentGuard({ rules: { cookie: { 'null-byte': 'reject' } } })
  const response = await guard(requestFor('/', { headers: { cookie: 'a=%00' } }), echo)
  expect([response.status, (await response.json()).code]).toEqual([400, 'null-byte'])
})

test('a WebSocket upgrade is rejected in place of a redirect, and may have no response', async () => {
  const guard = percentGuard({ redirects: { check: 'enforce' } })
  const init = { headers: { upgrade: 'WebSocket' } }
  expect((await guard(requestFor('/%61', init), echo)).status).toBe(400)
  expect(await guard(requestFor('/a', init), () => undefined)).toBeUndefined()
})

test('report mode refuses nothing, and logs to the console', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  expect((await percentGuard({ mode: 'report' })(requestFor('/%00'), echo)).status).toBe(200)
  expect(warn.mock.calls).toEqual([[expect.stringContaining('null-byte')]])
})

test("the app's error is the caller's", async () => {
  const failure = new Error('of the app')
  await expect(percentGuard()(requestFor('/'), () => Promise.reject(failure))).rejects.toBe(failure)
})

describe('safeRedirect', () => {
  test.each(redirects)('$why', async ({ target, allow, location }) => {
    const onVerdict = vi.fn()
    const origin = 'https://app.example.com'
    const guard = percentGuard({ onVerdict, redirects: { origin, allow } })
    const response = await guard(requestFor('/'), (request) => guard.safeRedirect(request, target))
    expect([response.status, locationOf(response), response.body]).toEqual([
      302,
      location ?? '/',
      null,
    ])
    const codes = onVerdict.mock.calls.map(([{ code }]) => code)
    expect(codes).toEqual(location === null ? ['unsafe-redirect'] : [])
  })

  test('takes a status and a fallback, and a request that the guard has not seen', () => {
    const onVerdict = vi.fn()
    const { safeRedirect } = percentGuard({ onVerdict })
    const response = safeRedirect(requestFor('/%00'), ELSEWHERE, { status: 303, fallback: '/a' })
    expect([response.status, locationOf(response)]).toEqual([303, '/a'])
    expect(onVerdict.mock.calls.map(([{ code }]) => code)).toEqual(['unsafe-redirect'])
    expect(() => safeRedirect(requestFor('/'), '/', { status: 200 })).toThrow(TypeError)
  })

  test('approves a location for its own request only', async () => {
    const guard = percentGuard({ redirects: { check: 'enforce' } })
    const approve = (request) =>
      guard.safeRedirect(request, ELSEWHERE, { allow: ['https://example.org'] })
    expect(locationOf(await guard(requestFor('/'), approve))).toBe(ELSEWHERE)
    expect(locationOf(await guard(requestFor('/'), () => Response.redirect(ELSEWHERE)))).toBe('/')
  })
})

describe('redirects.check', () => {
  test.each([
    ['off', ELSEWHERE, []],
    ['report', ELSEWHERE, ['allow']],
    ['enforce', '/', ['reject']],
  ])('%s, with immutable headers', async (check, location, actions) => {
    const onVerdict = vi.fn()
    const guard = percentGuard({ onVerdict, redirects: { check } })
    const response = await guard(requestFor('/'), () => Response.redirect(ELSEWHERE, 307))
    expect([response.status, locationOf(response)]).toEqual([307, location])
    expect(onVerdict.mock.calls.map(([{ action }]) => action)).toEqual(actions)
  })

  const guard = percentGuard({ redirects: { check: 'enforce' } })

  test.each([
    [302, '/a'],
    [201, ELSEWHERE],
  ])('leaves a %i to %s alone', async (status, location) => {
    const answer = new Response('text', { status, headers: { location } })
    expect(await guard(requestFor('/'), () => answer)).toBe(answer)
  })

  test('cancels the body that it drops, and drops the headers of that body', async () => {
    const cancel = vi.fn()
    const headers = { location: ELSEWHERE, 'content-encoding': 'gzip', 'x-kept': '1' }
    const answer = new Response(new ReadableStream({ cancel }), { status: 302, headers })
    const response = await guard(requestFor('/'), () => answer)
    expect(Object.fromEntries(response.headers)).toEqual({ location: '/', 'x-kept': '1' })
    expect(cancel).toHaveBeenCalledOnce()
  })
})

test.each([['/cart'], [undefined], [{ req: {} }], [{ url: `${ORIGIN}/` }]])(
  '%j in place of a Request is named as the mistake',
  async (wrong) => {
    const guard = percentGuard()
    await expect(guard(wrong, echo)).rejects.toThrow('must be a Request')
    expect(() => guard.safeRedirect(wrong, '/')).toThrow('must be a Request')
  },
)

test.each([
  ['an upgrade', () => requestFor('/ws?q=70%', { headers: { upgrade: 'websocket' } })],
  ["Next.js's request", () => Object.assign(requestFor('/ws?q=70%'), { nextUrl: {} })],
])('%s is repaired without a copy', async (_, create) => {
  const request = create()
  const next = vi.fn(echo)
  expect(await (await percentGuard()(request, next)).text()).toBe(`${ORIGIN}/ws?q=70%25`)
  expect(next.mock.calls[0][0]).toBe(request)
})
