// Ordinary apps: each kind of check, before each way of serving. Each leaks when it is bare, and none
// may leak behind the guard with no options.
import { open } from 'node:fs/promises'
import { unescape as decode } from 'node:querystring'
import { parse } from 'node:url'
import Router from '@koa/router'
import { spellingsOf } from '@percentguard/explain'
import compression from 'compression'
import fc from 'fast-check'
import koaCompress from 'koa-compress'
import mount from 'koa-mount'
import koaStatic from 'koa-static'
import serveIndex from 'serve-index'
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
  fromMemory,
  HONO,
  isUnder,
  NODE,
  PREFIXES,
  proxy,
  ROOT,
  SECRET,
  serveFromMemory,
  serverOf,
  stripLanguage,
} from './site.js'
import { visit } from './visitor.js'

/** The promise is for these. A check on `/@admin` counts only where a router shows it. */
const NAMES = PREFIXES.filter((prefix) => prefix !== '/@admin')

const pathOf = (url) => parse(url).pathname

/**
 * A check is `[add, facts]`. `add` puts it into an app, for these prefixes. In `facts`, `above` is
 * the path before the prefixes, and `shown` says that the guard can see the check in the router.
 */
const EXPRESS = {
  checks: {
    'a mount': [(app, all) => app.use(all, deny), { shown: true }],
    'a nested router': [
      (app, all, { framework }) => app.use('/area', framework.Router().use(all, deny)),
      { shown: true, above: '/area' },
    ],
    'a wildcard route': [
      (app, all, { name }) =>
        app.all(
          all.map((prefix) => `${prefix}/${name === 'Express 4' ? '*' : '*rest'}`),
          deny,
        ),
      { shown: true },
    ],
    'a regular expression': [
      (app, all) => app.all(new RegExp(`^(?:${all.join('|')})/`), deny),
      { shown: true },
    ],
    'a route without a wildcard': [
      (app, all) =>
        app.all(
          all.map((prefix) => `${prefix}/:file`),
          deny,
        ),
    ],
    'a mount with parameters, beside /:slug': [
      (app) => app.use('/:folder/:file', deny).all('/:slug', (_req, _res, next) => next()),
    ],
    'a sub-app': [
      (app, all, { framework }) => app.use('/area', framework().use(all, deny)),
      { above: '/area' },
    ],
    'a wrapped router': [
      (app, all, { framework }) => {
        const router = framework.Router().use(all, deny)
        app.use('/area', (req, res, next) => router(req, res, next))
      },
      { above: '/area' },
    ],
    'a mount after a rewrite': [
      (app, all) => app.use(stripLanguage).use(all, deny),
      { above: '/en' },
    ],
    'code on req.path': [(app, all) => app.use(denyIf((req) => isUnder(all, req.path)))],
    'code on req.url': [(app, all) => app.use(denyIf((req) => isUnder(all, req.url)))],
    'code on originalUrl': [(app, all) => app.use(denyIf((req) => isUnder(all, req.originalUrl)))],
    'code on the extension': [(app) => app.use(denyIf((req) => req.path.includes('.txt')))],
  },
  servers: {
    'express.static': (app, { framework }) => app.use(framework.static(ROOT)),
    'express.static, compressed': (app, { framework }) =>
      app.use(compression({ threshold: 0 }), framework.static(ROOT)),
    sirv: (app) => app.use(sirv(ROOT)),
    'a proxy': (app) => app.use(proxy),
    'a renderer': (app) => app.use(serveFromMemory),
    'a renderer that uses new URL': (app) =>
      app.use((req, res) => {
        const { pathname } = new URL(req.url, 'http://host')
        serveFromMemory({ url: pathname }, res)
      }),
    'a FileHandle': (app) => app.use(sendFromHandle),
  },
}

function sendFromHandle({ url }, res) {
  open(ROOT + decode(pathOf(url))).then(
    (file) =>
      file
        .createReadStream()
        .on('error', () => res.end())
        .pipe(res),
    () => res.writeHead(404).end(),
  )
}

const inKoa = (handler) => (ctx) => handler(Object.assign(ctx, { respond: false }).req, ctx.res)
const koaCheck = (test) => (ctx, next) => (test(ctx) ? denyInKoa(ctx) : next())

const KOA = {
  checks: {
    'koa-mount': [(app, all) => all.map((prefix) => app.use(mount(prefix, denyInKoa)))],
    'a wildcard route': [
      (app, all) =>
        app.use(
          new Router()
            .all(
              all.map((prefix) => `${prefix}/*rest`),
              denyInKoa,
            )
            .routes(),
        ),
      { shown: true },
    ],
    'code on ctx.path': [(app, all) => app.use(koaCheck((ctx) => isUnder(all, ctx.path)))],
    'code on originalUrl': [
      (app, all) => app.use(koaCheck((ctx) => isUnder(all, ctx.originalUrl))),
    ],
    'code on the extension': [(app) => app.use(koaCheck((ctx) => ctx.path.includes('.txt')))],
  },
  servers: {
    'koa-static': (app) => app.use(koaStatic(ROOT)),
    'koa-static, compressed': (app) => app.use(koaCompress({ threshold: 0 })).use(koaStatic(ROOT)),
    'a proxy': (app) => app.use(inKoa(proxy)),
    'a wildcard route that decodes again': (app) => {
      const send = (ctx) => serveFromMemory({ url: `/${ctx.params.file ?? ''}` }, ctx.res)
      const answer = (ctx) => send(Object.assign(ctx, { respond: false }))
      app.use(new Router().get('/{*file}', answer).routes())
    },
  },
}

const hijacked = (handler) => (request, reply) => handler(request.raw, reply.hijack().raw)

const FASTIFY = {
  checks: {
    'a hook': [(app, all) => denyInFastify(app, (url) => isUnder(all, url))],
    'a hook on the extension': [(app) => denyInFastify(app, (url) => url.includes('.txt'))],
  },
  servers: {
    '@fastify/static': (app, { plugins }) => app.register(plugins.static, { root: ROOT }),
    'a proxy': (app) => app.all('/*', hijacked(proxy)),
    'a not-found handler': (app) => app.setNotFoundHandler(hijacked(serveFromMemory)),
    'routes with a parameter': (app) => {
      for (const prefix of NAMES) app.all(`${decodeURIComponent(prefix)}/s.txt`, async () => SECRET)
      app.get('/:page', hijacked(serveFromMemory))
    },
  },
}

const PLAIN_NODE = {
  checks: {
    'code on the path': [(app, all) => app.push(denyIf(({ url }) => isUnder(all, pathOf(url))))],
    'code on req.url': [(app, all) => app.push(denyIf(({ url }) => isUnder(all, url)))],
  },
  servers: {
    'serve-static': (app) => app.push(serveStatic(ROOT)),
    'a proxy': (app) => app.push(proxy),
    'a FileHandle': (app) => app.push(sendFromHandle),
  },
}

const denyInHono = (c) => c.body(null, 401)

const FETCH = {
  checks: {
    middleware: [(app, all) => all.map((one) => app.use(`${decodeURI(one)}/*`, denyInHono))],
    code: [
      (app, all) =>
        app.use((c, next) => (isUnder(all, new URL(c.req.url).pathname) ? denyInHono(c) : next())),
    ],
  },
  servers: {
    'a renderer': (app) => app.get('*', (c) => c.text(fromMemory(c.req.url) ?? '')),
    'a route with a parameter': (app) =>
      app.get('/:page', (c) => c.text(fromMemory(c.req.url) ?? '')),
  },
}

/** `create(options)` gives the app's server, which is bare without options. `paths` are protected. */
const appsOf = (stacks, { checks, servers }) =>
  stacks.flatMap((stack) =>
    Object.entries(checks).flatMap(([check, [addCheck, { shown, above = '' } = {}]]) =>
      Object.entries(servers).flatMap(([server, addServer]) => {
        // sirv does not decode `%2F`, which is all that gets past a mount with no fixed text.
        if (server === 'sirv' && check.includes('with parameters')) return []
        const all = shown ? PREFIXES : NAMES
        // Against a second decode, the promise is only for names with no other character in them.
        const prefixes = server.includes('decodes again')
          ? all.filter((one) => !/[@%]/.test(one))
          : all
        const build = (app = []) => {
          addCheck(app, prefixes, stack)
          addServer(app, stack)
          return stack === NODE ? chain(...app) : app
        }
        return {
          name: `${stack.name}: ${check}, before ${server}`,
          paths: prefixes.map((prefix) => `${above}${prefix}/s.txt`),
          create: (options) => serverOf(stack, build, options),
        }
      }),
    ),
  )

const listings = versionsOf('express').map((stack) => ({
  name: `${stack.name}: code on req.path, before a listing`,
  paths: NAMES.map((prefix) => `${prefix}/`),
  secret: 's.txt',
  create: (options) =>
    serverOf(
      stack,
      (app) =>
        app.use(
          denyIf((req) => isUnder(NAMES, `${req.path}/`)),
          serveIndex(ROOT),
        ),
      options,
    ),
}))

const expressApps = appsOf(versionsOf('express'), EXPRESS)
const otherApps = [
  ...appsOf(versionsOf('koa'), KOA),
  ...appsOf(versionsOf('fastify'), FASTIFY),
  ...appsOf([NODE], PLAIN_NODE),
  ...appsOf([HONO], FETCH),
  ...listings,
]

export const LEAKY_APPS = [...expressApps, ...otherApps]

/** A seeded choice. */
export const SOME_LEAKY_APPS = [expressApps, otherApps].flatMap(
  (apps) => fc.sample(fc.shuffledSubarray(apps, { minLength: 20, maxLength: 20 }), 1)[0],
)

const known = new Map()

/** Lower-case hex is no disguise, so a check on non-ASCII text needs `guardedPaths` against it. */
const onlyLowersHex = (target, path) =>
  path.includes('%') &&
  target
    .replace(/%c3%a9/i, '%C3%A9')
    .replace(/^http:\/\/[^/]*/, '')
    .startsWith(path) &&
  !target.includes(path)

/** The targets of the kinds that the guard closes with no options. */
function targetsFor(path) {
  if (!known.has(path)) {
    const spellings = [...spellingsOf(path, 'http://localhost')].filter(
      ({ kinds }) => !kinds.includes('letter-case') && !kinds.includes('semicolon'),
    )
    known.set(
      path,
      spellings.map(({ target }) => target).filter((target) => !onlyLowersHex(target, path)),
    )
  }
  return known.get(path)
}

async function firstLeak(client, targets, secret) {
  for (const target of targets) {
    // A bare app may well fail on a strange target.
    const answer = await client.send(target).catch(() => undefined)
    if (answer?.status === 200 && answer.text.includes(secret)) return target
  }
}

/**
 * Tests some apps. For each path of an app, it sends the first spelling that the bare app leaks to, the
 * `likeliest` ones, and `others` that are drawn from all. Each app draws different ones.
 */
export function testLeakMatrix(apps, { likeliest, others }) {
  test.for(apps)('$name', { timeout: 120_000 }, async (app) => {
    const { secret = SECRET } = app
    const bare = await visit(await app.create())
    const guarded = await visit(await app.create({}))
    const seed = fc.readConfigureGlobal().seed + LEAKY_APPS.indexOf(app) * PREFIXES.length
    const leaks = []
    const tryPath = async (path, at) => {
      const all = targetsFor(path)
      expect((await bare.send(path)).status, path).toBe(401)
      const leak = await firstLeak(bare, all, secret)
      expect(leak, `a spelling of ${path} that the bare app leaks to`).toBeDefined()
      const index = fc.noBias(fc.nat(all.length - 1))
      const drawn = fc.sample(index, { numRuns: others, seed: seed + at }).map((one) => all[one])
      for (const target of new Set([leak, ...all.slice(0, likeliest), ...drawn]))
        for (const method of ['GET', 'POST']) {
          const { status, text } = await guarded.follow(target, { method })
          if ((status === 200 && text.includes(secret)) || status >= 500)
            leaks.push(`${method} ${target}: ${status}`)
        }
    }
    await Promise.all(app.paths.map(tryPath))
    expect(leaks).toEqual([])
  })
}
