// The manual's `proxy.js`, in real Next.js apps under `next start`.
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  buildApp,
  installFramework,
  leaksListedFor,
  recipeFor,
  SECRET,
  SIGNED_IN,
  spellingsOf,
  startApp,
} from '../support/built-app.js'

const installed = installFramework(['next@16.5.3', 'react@19.3.1', 'react-dom@19.3.1'])

/** A header picks what stands in the recipe's place, so that one build serves all the tests. */
const PROXY = `${recipeFor('Next.js').replace('export const proxy', 'const recipe')}
import { safeRedirectTarget } from 'percentguard'
const checking = percentGuard({ redirects: { check: 'enforce' } })
const canonical = percentGuard({ preset: 'canonical' })
const redirect = (request, target) => NextResponse.redirect(new URL(target, request.url))
const nextOf = (request) => request.nextUrl.searchParams.get('next')
const others = {
  bare: login,
  canonical: (request) => canonical(request, login),
  resolving: (request) => redirect(request, safeRedirectTarget(nextOf(request))),
  checking: (request) => checking(request, (request) => redirect(request, nextOf(request))),
}
export const proxy = (request) => (others[request.headers.get('x-proxy')] ?? recipe)(request)`

function serve(name, files) {
  const project = { ...installed, cwd: path.join(installed.cwd, name) }
  buildApp(project, { 'proxy.js': PROXY, 'public/admin/s.txt': SECRET, ...files }, [
    'next',
    'build',
  ])
  return startApp(project, ['next', 'start', '--hostname', '127.0.0.1'])
}

async function expectLogin(app, target) {
  expect((await app.follow(target, SIGNED_IN)).text).toContain(SECRET)
  expect((await app.follow(target, { cookie: 'session=forged' })).status).toBe(401)
  expect(await app.revealing(spellingsOf(target))).toEqual([])
}

describe('the App Router', () => {
  // One transparent pixel.
  const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')
  const page = `export default function Page() { return '${SECRET}' }`
  const app = serve('app-router', {
    'app/layout.js':
      'export default function Layout({ children }) { return <html><body>{children}</body></html> }',
    'app/admin/page.js': page,
    'app/admin/users/page.js': page,
    'app/api/admin/keys/route.js': `export const GET = () => new Response('${SECRET}')`,
    'app/packages/[name]/route.js':
      'export const GET = async (_request, { params }) => Response.json(await params)',
    'public/admin/s.gif': GIF,
    'public/open.gif': GIF,
    'app/go/route.js': `import { percentGuard } from 'percentguard/fetch'
      export const GET = (request) => percentGuard().safeRedirect(request, '/cart')`,
  })

  /** With a `Host` that no redirect may follow. */
  const locationOf = async (target, headers = {}) =>
    (await app.send(target, { host: 'elsewhere.example', ...headers })).headers.location

  test('without the guard, it leaks as the manual says', async () => {
    const listed = leaksListedFor('Next.js')
    expect(listed).not.toEqual([])
    expect(await app.revealing(listed, { 'x-proxy': 'bare' })).toEqual(listed)
  })

  test.each(['/admin', '/admin/users', '/api/admin/keys', '/admin/s.txt'])(
    '%s needs a session, in any spelling',
    (target) => expectLogin(app, target),
  )

  test("a page's data needs a session too", async () => {
    expect(await app.revealing(['/admin'], { rsc: '1', ...SIGNED_IN })).toEqual(['/admin'])
    const targets = ['/admin', '/admin.rsc', '/admin.segments/_full.segment.rsc']
    expect(await app.revealing(targets.flatMap(spellingsOf), { rsc: '1' })).toEqual([])
  })

  test('the image optimizer does not send a private file', async () => {
    const statusOf = async (file) =>
      (await app.send(`/_next/image?w=64&q=75&url=${encodeURIComponent(file)}`)).status
    expect(await statusOf('/open.gif')).toBe(200)
    for (const file of ['/admin/s.gif', '/admin%2Fs.gif', '/%61dmin/s.gif'])
      expect(await statusOf(file), file).not.toBe(200)
  })

  test('an encoded slash passes only where it has an entry', async () => {
    const { json } = await app.send('/packages/@acme%2Fwidgets?q=70%')
    expect(json).toEqual({ name: '@acme/widgets' })
    expect((await app.send('/projects/a%2Fb')).json.code).toBe('disguised-path')
  })

  test("the guard's own redirect is a path", async () => {
    expect(await locationOf('/%61dmin', { 'x-proxy': 'canonical' })).toBe('/admin')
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
})

const i18n = { locales: ['en', 'de'], defaultLocale: 'en' }

describe.each([
  { name: 'basePath', config: { basePath: '/app' }, locales: [''] },
  { name: 'i18n', config: { i18n }, locales: ['', '/en', '/de', '/DE'] },
  { name: 'both', config: { basePath: '/app', i18n }, locales: ['', '/en', '/de', '/DE'] },
])('the Pages Router with $name', ({ name, config, locales }) => {
  const page = (text) => `export default function Page({ text }) { return text }
    export const getServerSideProps = ({ params }) => ({ props: { text: ${text} } })`
  const app = serve(name, {
    'next.config.js': `export default { ...${JSON.stringify(config)}, generateBuildId: () => 'id' }`,
    'pages/index.js': page("'Welcome'"),
    'pages/admin/index.js': page(`'${SECRET}'`),
    'pages/admin/users.js': page(`'${SECRET}'`),
    'pages/packages/[name].js': page("'Package ' + params.name"),
  })
  const { basePath = '' } = config
  const prefixes = locales.map((locale) => basePath + locale)
  const dataOf = (page) => locales.map((locale) => `${basePath}/_next/data/id${locale}${page}.json`)
  /** Each address of a page, and of its data. */
  const addressesOf = (page) => [...prefixes.map((prefix) => prefix + page), ...dataOf(page)]

  test('each address of a private page or file needs a session', async () => {
    const targets = ['/admin', '/admin/users'].flatMap(addressesOf)
    for (const target of [...targets, `${basePath}/admin/s.txt`]) await expectLogin(app, target)
  })

  test('so does its data with a locale before /_next, which Next.js leaves in pathname', async () => {
    const targets = prefixes.flatMap((prefix) =>
      dataOf('/admin').map((data) => prefix + data.slice(basePath.length)),
    )
    expect(await app.revealing(targets.flatMap(spellingsOf))).toEqual([])
  })

  test('the home page stays open', async () => {
    for (const prefix of prefixes)
      expect((await app.follow(prefix || '/')).text, prefix).toContain('Welcome')
  })

  test('guardedPaths holds below the prefix', async () => {
    for (const target of addressesOf('/ADMIN/users'))
      expect((await app.send(target)).json?.code, target).toBe('disguised-path')
  })

  test('an entry holds below the prefix', async () => {
    for (const target of addressesOf('/packages/a%2Fb'))
      expect((await app.send(target)).text, target).toContain('Package a/b')
  })

  test("the guard's redirect keeps the prefix", async () => {
    const prefix = basePath + (config.i18n ? '/de' : '')
    const { headers } = await app.send(`${prefix}/packages/%61?q=1`, { 'x-proxy': 'canonical' })
    expect(headers.location).toBe(`${prefix}/packages/a?q=1`)
  })
})
