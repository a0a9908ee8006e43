// The manual's recipes for SvelteKit, Nuxt, Astro and React Router, each in a production build.
import { describe, expect, test } from 'vitest'
import {
  buildApp,
  installFramework,
  installNode,
  leaksListedFor,
  recipeFor,
  SECRET,
  SIGNED_IN,
  spellingsOf,
  startApp,
} from '../support/built-app.js'

const PATH = installNode(24)

/** Each app has a page, a page below it, an API route, and a file that a route sends. */
const PRIVATE = ['/admin', '/admin/users', '/api/admin/keys', '/admin/report.txt']
const PUBLIC_FILE = '/admin/s.txt'

const GET_SECRET = `export const GET = () => new Response('${SECRET}')`
const GET_PARAMS = 'export const GET = ({ params }) => Response.json(params)'

const SVELTE_LOAD = `export const load = () => ({ text: '${SECRET}' })`
const SVELTE_PAGE = '<script>let { data } = $props()</script>{data.text}'
const sveltekit = {
  name: 'SvelteKit',
  packages: [
    '@sveltejs/kit@3.7.0',
    '@sveltejs/adapter-node@6.0.6',
    '@sveltejs/vite-plugin-svelte@7.4.0',
    'svelte@5.64.0',
    'vite@8.4.6',
  ],
  recipeFile: 'src/hooks.server.js',
  files: {
    'vite.config.js': `import adapter from '@sveltejs/adapter-node'
      import { sveltekit } from '@sveltejs/kit/vite'
      export default { plugins: [sveltekit({ adapter: adapter() })] }`,
    'src/app.html': '<head>%sveltekit.head%</head><body><div>%sveltekit.body%</div></body>',
    'src/routes/admin/+page.server.js': SVELTE_LOAD,
    'src/routes/admin/+page.svelte': SVELTE_PAGE,
    'src/routes/admin/users/+page.server.js': SVELTE_LOAD,
    'src/routes/admin/users/+page.svelte': SVELTE_PAGE,
    'src/routes/admin/report.txt/+server.js': GET_SECRET,
    'src/routes/api/admin/keys/+server.js': GET_SECRET,
    'src/routes/packages/[name]/+server.js': GET_PARAMS,
    'src/routes/administrators/+page.svelte': 'Our team',
    'static/admin/s.txt': SECRET,
  },
  build: ['vite', 'build'],
  start: ['node', 'build'],
  dataPaths: ['/admin/__data.json', '/admin/users/__data.json'],
  coversPublicFiles: false,
}

const NUXT_SECRET = `export default defineEventHandler(() => '${SECRET}')`
// The page gets its data without a request, so only the login on the page's own path protects it.
const NUXT_PAGE = `<script setup>
  const { data } = await useAsyncData(async () => (import.meta.server ? '${SECRET}' : ''))
  </script><template><p>{{ data }}</p></template>`
const nuxt = {
  name: 'Nuxt',
  packages: ['nuxt@4.7.1'],
  recipeFile: 'server/middleware/0.access.js',
  files: {
    // A server sends `_payload.json` only for a cached page.
    'nuxt.config.js': `export default {
      telemetry: false,
      routeRules: { '/admin': { swr: 60 }, '/admin/users': { swr: 60 } },
    }`,
    'app/pages/admin/index.vue': NUXT_PAGE,
    'app/pages/admin/users.vue': NUXT_PAGE,
    'app/pages/administrators.vue': '<template><p>Our team</p></template>',
    'server/routes/admin/report.txt.js': NUXT_SECRET,
    'server/api/admin/keys.js': NUXT_SECRET,
    'server/routes/packages/[name].js':
      'export default defineEventHandler((event) => getRouterParams(event, { decode: true }))',
    'public/admin/s.txt': SECRET,
  },
  build: ['nuxt', 'build'],
  start: ['node', '.output/server/index.mjs'],
  dataPaths: ['/admin/_payload.json', '/admin/users/_payload.json'],
  coversPublicFiles: false,
}

const astro = {
  name: 'Astro',
  packages: ['astro@7.5.3', '@astrojs/node@11.1.14'],
  recipeFile: 'src/middleware.js',
  files: {
    'astro.config.js': `import node from '@astrojs/node'
      export default { output: 'server', adapter: node({ mode: 'standalone' }) }`,
    'src/pages/admin/index.astro': SECRET,
    'src/pages/admin/users.astro': SECRET,
    'src/pages/admin/report.txt.js': GET_SECRET,
    'src/pages/api/admin/keys.js': GET_SECRET,
    'src/pages/packages/[name].js': GET_PARAMS,
    'src/pages/administrators.astro': 'Our team',
    'public/admin/s.txt': SECRET,
  },
  build: ['astro', 'build'],
  start: ['node', 'dist/server/entry.mjs'],
  dataPaths: [],
  packageName: '@acme%2Fwidgets',
  coversPublicFiles: false,
}

const REACT_PAGE = `export const loader = () => '${SECRET}'
  export default function Page({ loaderData }) { return <p>{loaderData}</p> }`
const REACT_RESOURCE = `export const loader = () => new Response('${SECRET}')`
const REACT_PACKAGES = {
  'react-router': '8.5.5',
  '@react-router/dev': '8.5.5',
  '@react-router/express': '8.5.5',
  '@react-router/node': '8.5.5',
  express: '5.3.0',
  isbot: '5.2.5',
  react: '19.3.1',
  'react-dom': '19.3.1',
  vite: '8.4.6',
}
const reactRouter = {
  name: 'React Router',
  packages: Object.entries(REACT_PACKAGES).map((entry) => entry.join('@')),
  recipeFile: 'server.js',
  files: {
    // The build reads this list, and installs isbot if that is missing from it.
    'package.json': JSON.stringify({ type: 'module', dependencies: REACT_PACKAGES }),
    'vite.config.js': `import { reactRouter } from '@react-router/dev/vite'
      export default { plugins: [reactRouter()] }`,
    'app/root.jsx': `import { Outlet } from 'react-router'
      export default function Root() { return <html><body><Outlet /></body></html> }`,
    'app/routes.js': `import { route } from '@react-router/dev/routes'
      export default [
        route('admin', 'admin.jsx'),
        route('admin/users', 'users.jsx'),
        route('admin/report.txt', 'report.js'),
        route('api/admin/keys', 'keys.js'),
        route('packages/:name', 'package.js'),
        route('administrators', 'team.jsx'),
      ]`,
    'app/admin.jsx': REACT_PAGE,
    'app/users.jsx': REACT_PAGE,
    'app/report.js': REACT_RESOURCE,
    'app/keys.js': REACT_RESOURCE,
    'app/package.js': 'export const loader = ({ params }) => Response.json(params)',
    'app/team.jsx': 'export default function Team() { return <p>Our team</p> }',
    'public/admin/s.txt': SECRET,
  },
  build: ['react-router', 'build'],
  start: ['node', 'server.js'],
  dataPaths: ['/admin.data', '/admin/_.data', '/admin/users.data', '/api/admin/keys.data'],
  coversPublicFiles: true,
}

describe.each([sveltekit, nuxt, astro, reactRouter])('$name', (framework) => {
  const {
    name,
    files,
    recipeFile,
    dataPaths,
    coversPublicFiles,
    packageName = '@acme/widgets',
  } = framework
  const project = installFramework(framework.packages, PATH)
  buildApp(project, { ...files, [recipeFile]: recipeFor(name) }, framework.build)
  const guarded = startApp(project, framework.start)
  const bare = startApp(project, framework.start, { WITHOUT_GUARD: '1' })
  const paths = [...PRIVATE, ...dataPaths, ...(coversPublicFiles ? [PUBLIC_FILE] : [])]

  test('without the guard, it leaks as the manual says', async () => {
    const listed = leaksListedFor(name)
    const leaks = await bare.revealing(paths.flatMap(spellingsOf))
    expect(leaks).toEqual(listed.length > 0 ? expect.arrayContaining(listed) : [])
  })

  test.each(paths)('%s needs a session, in any spelling', async (path) => {
    expect((await guarded.follow(path, SIGNED_IN)).text).toContain(SECRET)
    expect((await guarded.follow(path, { cookie: 'session=forged' })).status).toBe(401)
    expect(await guarded.revealing(spellingsOf(path))).toEqual([])
  })

  if (!coversPublicFiles)
    test('a public file skips the hook, as the manual warns', async () => {
      expect(await guarded.revealing([PUBLIC_FILE])).toEqual([PUBLIC_FILE])
    })

  test('a page whose name only begins like the prefix stays open', async () => {
    expect((await guarded.send('/administrators')).text).toContain('Our team')
  })

  test('an encoded slash passes only where it has an entry', async () => {
    const target = '/packages/@acme%2Fwidgets'
    const { json } = await guarded.send(target)
    expect(json).toEqual((await bare.send(target)).json)
    expect(json).toEqual({ name: packageName })
    expect((await guarded.send('/projects/a%2Fb')).status).toBe(400)
  })
})
