import { expect, test } from 'vitest'
import redirects from '../cases/redirects.json'
import requests from '../cases/requests.json'
import { sendHttp1 } from '../support/client.js'

export const ORIGIN = 'http://localhost'

/** The cases whose target a `Request` keeps as it is. */
export const carried = requests.filter(
  ({ target }) => target.startsWith('/') && new Request(ORIGIN + target).url === ORIGIN + target,
)

/**
 * The tests of `app.js` behind a real server, whose port `portOf` gives once it listens.
 * `resolves` lists the dot segments that the server resolves before it makes a `Request`.
 * With `refusesItself`, the server answers `%2e%2e` before the guard sees it.
 */
export function testServedApp(portOf, resolves, { refusesItself = false } = {}) {
  const send = (target, setUp = {}, { headers, ...request } = {}) =>
    sendHttp1(portOf(), target, {
      ...request,
      headers: { ...headers, 'x-set-up': encodeURIComponent(JSON.stringify(setUp)) },
    })

  // HTTP parsers take a raw fragment off the target, or refuse it, each in its own way.
  test.each(carried.filter(({ target }) => !target.includes('#')))(
    'request: $why',
    async ({ target, options, action, to, codes, param, q }) => {
      const { status, headers, json } = await send(target, {
        options: { ...options, findDisguises: false },
      })
      if (action === 'reject') {
        expect(status).toBe(json.code === 'too-long' ? 414 : 400)
        expect(codes).toContain(json.code)
      } else if (action === 'redirect') {
        expect([status, headers.location]).toEqual([308, to])
      } else {
        expect([status, json.url]).toEqual([200, ORIGIN + (to ?? target)])
        expect([json.param, json.q]).toEqual([param ?? json.param, q ?? json.q])
      }
    },
  )

  test.each(redirects)('redirect: $why', async ({ target, allow, location }) => {
    const options = { redirects: { origin: 'https://app.example.com', allow, check: 'enforce' } }
    const { status, headers, text } = await send('/safe', { options, target })
    expect([status, headers.location, text]).toEqual([302, location ?? '/', ''])
  })

  test.each([
    ['whole', 'año 1'],
    ['chunked', ['año', ' ', '1']],
  ])('a %s body survives a rewrite', async (_, body) => {
    const { json } = await send('/s?q=5%', {}, { method: 'PUT', body })
    expect(json).toEqual({ url: `${ORIGIN}/s?q=5%25`, method: 'PUT', q: '5%', body: 'año 1' })
  })

  const enforce = { redirects: { check: 'enforce' } }
  const target = 'https://example.org/'

  test('an immutable redirect is checked', async () => {
    const { status, headers } = await send('/immutable', { options: enforce, target })
    expect([status, headers.location]).toEqual([303, '/'])
  })

  test('a refused redirect loses its body, and keeps its cookies', async () => {
    const { status, headers, text } = await send('/with-body', { options: enforce, target })
    expect([status, headers.location, headers.etag, text]).toEqual([302, '/', undefined, ''])
    expect(headers['set-cookie']).toBe('a=1, b=2')
  })

  test('what safeRedirect approved passes the check, after a rewrite too', async () => {
    const call = { allow: ['https://example.org'] }
    const { headers } = await send('/safe?q=5%', { options: enforce, target, call })
    expect(headers.location).toBe(target)
  })

  // The guard judges what the app will see, whether or not the server has resolved the dots.
  test.each([
    ['..', [400, 'dot-segment']],
    ['%2e%2e', [400, refusesItself ? undefined : 'hidden-traversal']],
  ])('a path with %s', async (dots, refusal) => {
    const { status, json } = await send(`/a/${dots}/p/b`)
    if (resolves.includes(dots)) expect([status, json.url]).toEqual([200, `${ORIGIN}/p/b`])
    else expect([status, json?.code]).toEqual(refusal)
  })
}
