// Ordinary apps with a check on a prefix. Each leaks when it is bare, and none may leak behind the
// guard with no options.
import { parse } from 'node:url'
import { spellingsOf } from '@percentguard/explain'
import compression from 'compression'
import fc from 'fast-check'
import koaCompress from 'koa-compress'
import mount from 'koa-mount'
import koaStatic from 'koa-static'
import serveStatic from 'serve-static'
import sirv from 'sirv'
import { expect, test } from 'vitest'
import { versionsOf } from './apps.js'
import {
  chain,
  deny,
  denyIf,
  denyInFastify,
  denyInKoa,
  isUnder,
  NODE,
  PREFIXES,
  proxy,
  ROOT,
  SECRET,
  serverOf,
  stripLanguage,
} from './site.js'
import { visit } from './visitor.js'

/** An escaped `@` is no evidence from a file. */
const FOR_FILES = PREFIXES.filter((prefix) => prefix !== '/@admin')

/** Every choice of one item from each list. */
const product = (...lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]])

const EITHER = [false, true]

/** `create(options)` gives the app's server, which is bare without options. `paths` are protected. */
const entry = (stack, words, folders, build) => ({
  name: `${stack.name}: ${words.filter(Boolean).join(', ')}`,
  paths: folders.map((folder) => `${folder}/s.txt`),
  create: (options) => serverOf(stack, build, options),
})

const EXPRESS_CHECKS = {
  'a mount': (app, prefix) => app.use(prefix, deny),
  'a nested router': (app, prefix, { framework }) =>
    app.use('/area', framework.Router().use(prefix, deny)),
  'a wildcard route': (app, prefix, { name }) =>
    app.all(`${prefix}/${name === 'Express 4' ? '*' : '*rest'}`, deny),
  'a regular expression': (app, prefix) =>
    app.all(new RegExp(`^${prefix.replace('.', '\\.')}/`), deny),
  startsWith: (app, prefix) => app.use(denyIf((req) => isUnder([prefix], req.path))),
}

const EXPRESS_CONTENT = {
  'express.static': (express) => express.static(ROOT),
  sirv: () => sirv(ROOT),
  'a proxy': () => proxy,
}

const expressApps = product(
  versionsOf('express'),
  Object.keys(EXPRESS_CHECKS),
  Object.keys(EXPRESS_CONTENT),
  EITHER,
  EITHER,
  EITHER,
).flatMap(([stack, check, content, compresses, hasSlug, strips]) => {
  const onlyFileTells = check === 'startsWith' || strips
  if (onlyFileTells && content === 'a proxy') return []
  const prefixes = onlyFileTells ? FOR_FILES : PREFIXES
  const above = (strips ? '/en' : '') + (check === 'a nested router' ? '/area' : '')
  const words = [check, content, compresses && 'compression', hasSlug && '/:slug', strips && '/en']
  const folders = prefixes.map((prefix) => above + prefix)
  return entry(stack, words, folders, (app) => {
    if (compresses) app.use(compression({ threshold: 0 }))
    if (strips) app.use(stripLanguage)
    if (hasSlug) app.all('/:slug', (_req, _res, next) => next())
    for (const prefix of prefixes) EXPRESS_CHECKS[check](app, prefix, stack)
    app.use(EXPRESS_CONTENT[content](stack.framework))
  })
})

const KOA_CHECKS = {
  'koa-mount': (prefix) => mount(prefix, denyInKoa),
  startsWith: (prefix) => (ctx, next) => (isUnder([prefix], ctx.path) ? denyInKoa(ctx) : next()),
}

const koaApps = product(versionsOf('koa'), Object.keys(KOA_CHECKS), EITHER).map(
  ([stack, check, compresses]) =>
    entry(stack, [check, 'koa-static', compresses && 'koa-compress'], FOR_FILES, (app) => {
      if (compresses) app.use(koaCompress({ threshold: 0 }))
      for (const prefix of FOR_FILES) app.use(KOA_CHECKS[check](prefix))
      app.use(koaStatic(ROOT))
    }),
)

const fastifyApps = versionsOf('fastify').flatMap((stack) => [
  ...['/s.txt', '/:file', '/*'].map((rest) =>
    entry(stack, ['a hook', `a route that ends in ${rest}`], PREFIXES, (app) => {
      denyInFastify(app, (url) => isUnder(PREFIXES, url))
      for (const prefix of PREFIXES) app.all(decodeURIComponent(prefix) + rest, async () => SECRET)
    }),
  ),
  entry(stack, ['a hook', '@fastify/static'], FOR_FILES, (app) => {
    denyInFastify(app, (url) => isUnder(FOR_FILES, url))
    app.register(stack.plugins.static, { root: ROOT })
  }),
])

const nodeApp = entry(NODE, ['startsWith', 'serve-static'], FOR_FILES, () =>
  chain(
    denyIf(({ url }) => isUnder(FOR_FILES, parse(url).pathname)),
    serveStatic(ROOT),
  ),
)

/** The same, asked for a folder, so that the static server adds the index name. */
const forFolders = (app) => ({
  ...app,
  name: `an index page, ${app.name}`,
  paths: app.paths.map((path) => path.replace('s.txt', '')),
})

const otherApps = [...koaApps, ...fastifyApps, nodeApp]
const indexApps = [
  ...expressApps.filter(({ name }) => /: startsWith, (express.static|sirv)$/.test(name)),
  ...otherApps.filter(({ name }) => /static$/.test(name)),
].map(forFolders)

export const LEAKY_APPS = [...expressApps, ...otherApps, ...indexApps]

/** A seeded choice of the many apps on Express, and all the others. */
export const SOME_LEAKY_APPS = [
  ...fc.sample(fc.shuffledSubarray(expressApps, { minLength: 24, maxLength: 24 }), 1)[0],
  ...otherApps,
  ...indexApps,
]

const known = new Map()

/** The targets of the kinds that the guard closes with no options. */
function targetsFor(path) {
  if (!known.has(path)) {
    const spellings = [...spellingsOf(path, 'http://localhost')].filter(
      ({ kinds }) => !kinds.includes('letter-case') && !kinds.includes('semicolon'),
    )
    known.set(
      path,
      spellings.map(({ target }) => target),
    )
  }
  return known.get(path)
}

async function firstLeak(client, targets) {
  for (const target of targets) if ((await client.send(target)).text.includes(SECRET)) return target
}

/**
 * Tests some apps. For each path of an app, it sends the first spelling that the bare app leaks to, the
 * `likeliest` ones, and `others` that are drawn from all. Each app draws different ones.
 */
export function testLeakMatrix(apps, { likeliest, others }) {
  test.for(apps)('$name', { timeout: 120_000 }, async (app) => {
    const bare = await visit(await app.create())
    const guarded = await visit(await app.create({}))
    const seed = fc.readConfigureGlobal().seed + LEAKY_APPS.indexOf(app) * PREFIXES.length
    const leaks = []
    const tryPath = async (path, at) => {
      const all = targetsFor(path)
      expect((await bare.send(path)).status, path).toBe(401)
      const leak = await firstLeak(bare, all)
      expect(leak, `a spelling of ${path} that the bare app leaks to`).toBeDefined()
      const index = fc.noBias(fc.nat(all.length - 1))
      const drawn = fc.sample(index, { numRuns: others, seed: seed + at }).map((one) => all[one])
      for (const target of new Set([leak, ...all.slice(0, likeliest), ...drawn]))
        for (const method of ['GET', 'POST']) {
          const { status, text } = await guarded.follow(target, { method })
          if (text.includes(SECRET) || status >= 500) leaks.push(`${method} ${target}: ${status}`)
        }
    }
    await Promise.all(app.paths.map(tryPath))
    expect(leaks).toEqual([])
  })
}
