// Redirects to the request's own host, and behind a prefix.

import http from 'node:http'
import { percentGuard } from '@percentguard/fetch'
import { guardServer } from '@percentguard/node'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { listen, STACKS, start } from '../support/apps.js'

const HOST = 'app.example.com'
const ADDING = { basePath: '/app', redirects: { addBasePath: true } }
const ENFORCING = { basePath: '/app', redirects: { addBasePath: true, check: 'enforce' } }

/** Each gives the `Location` that a call of `safeRedirect`, or else a plain redirect, ends with. */
const onNode = (stack) => async (options, target, call) => {
  const act = ({ response }) =>
    call ? response.safeRedirect(target, call) : response.redirect(target)
  const { send } = await start(stack, options, { act })
  return (await send('/do', { headers: { [stack.h2 ? ':authority' : 'host']: HOST } })).headers
    .location
}

async function onFetch(options, target, call, host?) {
  const guard = percentGuard({ onVerdict() {}, ...options })
  const headers = host === undefined ? {} : { host }
  const response = await guard(new Request(`http://${HOST}/do`, { headers }), (request) =>
    call
      ? guard.safeRedirect(request, target, call)
      : new Response(null, { status: 302, headers: { location: target } }),
  )
  return response.headers.get('location')
}

describe.each([...STACKS.map((stack) => [stack.name, onNode(stack)]), ['Fetch', onFetch]])(
  '%s',
  (_, locationOf) => {
    test.each([
      [{}, `https://${HOST}/cart?a=1#b`, {}, '/cart?a=1#b'],
      [{}, 'HTTP://App.Example.com:80?a=é', {}, '/?a=%C3%A9'],
      [{}, `https://${HOST}:8443/cart`, {}, '/'],
      [{}, `https://${HOST}//example.org`, {}, '/'],
      [{}, `https://${HOST}@example.org/a`, {}, '/'],
      [{}, undefined, { fallback: `https://${HOST}/back` }, '/back'],
      [{ redirects: { origin: `https://${HOST}` } }, `https://${HOST}/a`, {}, `https://${HOST}/a`],
      [{ basePath: '/app' }, '/signin', {}, '/signin'],
      [ADDING, '/signin', {}, '/app/signin'],
      [ADDING, '/app/signin', {}, '/app/signin'],
      [ADDING, '/app?a=1', {}, '/app?a=1'],
      [ADDING, '/apple', {}, '/app/apple'],
      [ADDING, 'next', {}, 'next'],
      [ADDING, `https://${HOST}/other`, {}, '/other'],
      [ADDING, '//example.org', {}, '/app/'],
      [ADDING, '//example.org', { fallback: '/home' }, '/app/home'],
      [ADDING, '/signin', undefined, '/signin'],
      [ENFORCING, '/signin', undefined, '/app/signin'],
      [ENFORCING, '/signin', {}, '/app/signin'],
      [ENFORCING, `https://${HOST}/a`, undefined, '/app/'],
      [{ ...ADDING, basePath: undefined }, '/signin', {}, '/signin'],
    ])('under %j, %s with %j goes to %s', async (options, target, call, expected) => {
      expect(await locationOf(options, target, call)).toBe(expected)
    })
  },
)

test('guardServer adds the prefix too', async () => {
  const server = http.createServer((_req, res) => res.writeHead(302, { location: '/a' }).end())
  const { send } = await listen(guardServer(server, ENFORCING))
  expect((await send('/')).headers.location).toBe('/app/a')
})

test('no redirect leaves the site, whatever the Host and the basePath', async () => {
  const hosts = fc.constantFrom(
    HOST,
    'example.org',
    'example.org:80',
    '',
    '/',
    'a@example.org',
    'example.org/',
  )
  const pieces = fc.constantFrom(...'/ / / \\ . .. %2e %2F %09 app ? # @ : example.org'.split(' '))
  const target = fc
    .tuple(
      fc.constantFrom('', '/', 'https://example.org', `http://${HOST}`),
      fc.array(pieces, { maxLength: 6 }),
    )
    .map(([start, rest]) => start + rest.join(''))
  let followed = 0
  const property = fc.asyncProperty(
    target,
    hosts,
    fc.constantFrom('', '/app', '/a/b'),
    fc.boolean(),
    async (target, host, basePath, addBasePath) => {
      const location = await onFetch({ basePath, redirects: { addBasePath } }, target, {}, host)
      const resolved = new URL(location, 'https://site.test/a/b')
      expect(resolved.origin).toBe('https://site.test')
      // Next.js sends the resolved path.
      expect(resolved.pathname).not.toMatch(/^\/\//)
      if (target.startsWith('http') && location !== `${basePath}/`) followed++
    },
  )
  await fc.assert(property, { numRuns: 3000 })
  expect(followed).toBeGreaterThan(50)
})
