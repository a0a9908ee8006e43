// The manual's `proxy.js`, in a real Next.js app under `next start`.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { sendHttp1 } from '../support/client.js'
import { recipeWith } from '../support/samples.js'
import { scratchInstall } from '../support/scratch-install.js'

const { folder } = scratchInstall(['next@16.5.3', 'react@19', 'react-dom@19'])
const NEXT = path.join(folder, 'node_modules/next/dist/bin/next')
const env = { PATH: process.env.PATH, HOME: folder, NEXT_TELEMETRY_DISABLED: '1' }

const recipe = recipeWith('export const proxy')
/** A header picks what stands in the recipe's place, so that one build serves all the tests. */
const PROXY = `${recipe.replace('export const proxy', 'const recipe')}
import { safeRedirectTarget } from 'percentguard'
const checking = percentGuard({ redirects: { check: 'enforce' } })
const redirect = (request, target) => NextResponse.redirect(new URL(target, request.url))
const nextOf = (request) => request.nextUrl.searchParams.get('next')
const others = {
  bare: login,
  resolving: (request) => redirect(request, safeRedirectTarget(nextOf(request))),
  checking: (request) => checking(request, (request) => redirect(request, nextOf(request))),
}
export const proxy = (request) => (others[request.headers.get('x-proxy')] ?? recipe)(request)`

const FILES = {
  'proxy.js': PROXY,
  'public/admin/s.txt': 'the secret',
  'app/packages/[name]/route.js':
    'export const GET = async (_request, { params }) => Response.json(await params)',
  'app/go/route.js': `import { percentGuard } from 'percentguard/fetch'
    export const GET = (request) => percentGuard().safeRedirect(request, '/cart')`,
}

let server
let port

beforeAll(async () => {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    writeFileSync(path.join(folder, name), text)
  }
  for (const name of ['dist', 'package.json'])
    cpSync(name, path.join(folder, 'node_modules/percentguard', name), { recursive: true })
  await promisify(execFile)(process.execPath, [NEXT, 'build'], { cwd: folder, env })
  const args = [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0']
  server = spawn(process.execPath, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'ignore'] })
  for await (const line of createInterface(server.stdout)) {
    port ??= /127\.0\.0\.1:(\d+)/.exec(line)?.[1]
    if (line.includes('Ready')) break
  }
  server.stdout.resume()
}, 300_000)

afterAll(async () => {
  if (server?.kill('SIGKILL')) await once(server, 'exit')
})

/** With a `Host` that no redirect may follow. */
const send = (target, headers = {}) =>
  sendHttp1(Number(port), target, { headers: { host: 'elsewhere.example', ...headers } })
const locationOf = async (...request) => (await send(...request)).headers.location

test('the bypass is open without the guard, and closed with it', async () => {
  expect((await send('/admin%2Fs.txt', { 'x-proxy': 'bare' })).text).toBe('the secret')
  for (const target of ['/admin%2Fs.txt', '/%61dmin/s.txt', '/admin%5Cs.txt', '//admin/s.txt'])
    expect(await send(target)).toMatchObject({ status: 308, headers: { location: '/admin/s.txt' } })
  expect((await send('/admin/s.txt')).status).toBe(401)
  expect((await send('/admin/s.txt', { cookie: 'session=1' })).text).toBe('the secret')
  expect((await send('/admin%2Fs')).json.code).toBe('disguised-path')
})

test('a listed value reaches its page unharmed', async () => {
  expect((await send('/packages/@acme%2Fwidgets?q=70%')).json).toEqual({ name: '@acme/widgets' })
})

test('safeRedirect sends a path, from the proxy and from a route handler', async () => {
  expect(await locationOf('/done?next=/cart')).toBe('/cart')
  expect(await locationOf('/go')).toBe('/cart')
  for (const next of ['//example.org', '/..//example.org', 'https://example.org/'])
    expect(await locationOf(`/done?next=${next}`)).toBe('/')
})

test.each(['resolving', 'checking'])(
  'a target that Next.js resolves stays on the site: %s',
  async (proxy) => {
    const headers = { 'x-proxy': proxy }
    expect(await locationOf('/?next=/cart', headers)).toBe('/cart')
    for (const next of ['/..//example.org', '/.//example.org', '//example.org'])
      expect(await locationOf(`/?next=${next}`, headers), next).toBe('/')
  },
)
