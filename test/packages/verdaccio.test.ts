// The first day with the guard in an npm registry, where each scoped package has `%2f` in its path.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, test, vi } from 'vitest'
import { listen } from '../support/apps.js'
import {
  answerTo,
  entryIn,
  inOuterApp,
  inOwnRouterAfter,
  inProduction,
} from '../support/real-app.js'
import { scratchInstall } from '../support/scratch-install.js'

const { folder: work, require } = scratchInstall(['verdaccio@6.10.4'])
const LOG = path.join(work, 'verdaccio.log')

const SCOPED = '@acme/my-widgets'
/** What npm and the web interface ask for. */
const PLAIN_REQUESTS = ['GET /-/ping', 'GET /my-tool', 'GET /my-tool/1.0.0', 'GET /missing']
const SCOPED_REQUESTS = [
  'GET /@acme%2fmy-widgets',
  'GET /@acme%2Fmy-widgets/1.0.0',
  'GET /@acme%2fmy-widgets/-/my-widgets-1.0.0.tgz',
  'GET /@acme/my-widgets/-/my-widgets-1.0.0.tgz',
  'GET /-/package/@acme%2fmy-widgets/dist-tags',
  'GET /-/verdaccio/data/sidebar/@acme/my-widgets',
  'GET /-/verdaccio/data/package/readme/@acme/my-widgets',
  'GET /-/web/detail/@acme/my-widgets',
]

/** Gives a function that starts Verdaccio, each time on the same new storage. */
function registry() {
  const onConsole = inProduction()
  const folder = mkdtempSync(path.join(work, 'data-'))
  return async function start(place = (app) => app, options = undefined) {
    const verdaccio = await require('verdaccio').runServer({
      configPath: path.join(folder, 'config.yaml'),
      self_path: folder,
      storage: path.join(folder, 'storage'),
      auth: { htpasswd: { file: path.join(folder, 'htpasswd') } },
      uplinks: {},
      packages: { '**': { access: '$all', publish: '$all', unpublish: '$all' } },
      log: { type: 'file', path: LOG, format: 'json', level: 'warn', sync: true },
    })
    const server = await listen(
      http.createServer(place(verdaccio.listeners('request')[0], options)),
    )
    // After Verdaccio's logging middleware, the guard writes to Verdaccio's own log.
    const inFile = () => readFileSync(LOG, 'utf8').match(/.+/g) ?? []
    const before = { console: onConsole.length, file: inFile().length }
    const firstLine = () =>
      vi.waitUntil(() =>
        [
          ...onConsole.slice(before.console),
          ...inFile()
            .slice(before.file)
            .map((line) => JSON.parse(line).msg),
        ].find((line) => line.startsWith('percentguard: ')),
      )
    return { ...server, firstLine }
  }
}

/** A new project whose npm is logged in to this registry, and knows of no other. */
async function project({ port, send }, manifest) {
  const { json } = await send('/-/user/org.couchdb.user:tester', {
    method: 'PUT',
    headers: {
      'content-type': 'application/json',
      authorization: `Basic ${btoa('tester:only-a-test')}`,
    },
    body: JSON.stringify({ name: 'tester', password: 'only-a-test' }),
  })
  const cwd = mkdtempSync(path.join(work, 'project-'))
  writeFileSync(path.join(cwd, 'package.json'), JSON.stringify(manifest))
  const home = mkdtempSync(path.join(work, 'home-'))
  writeFileSync(path.join(home, '.npmrc'), `//127.0.0.1:${port}/:_authToken=${json.token}\n`)
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    npm_config_globalconfig: path.join(home, 'none'),
    npm_config_registry: `http://127.0.0.1:${port}`,
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    // A request that gets no answer fails the test, in place of being sent again for minutes.
    npm_config_fetch_retries: '0',
    npm_config_fetch_timeout: '30000',
  }
  const npm = async (...args) => (await promisify(execFile)('npm', args, { cwd, env })).stdout
  return { cwd, npm }
}

const publish = async (app, name, version) => (await project(app, { name, version })).npm('publish')

describe.each([
  ['in an outer app', inOuterApp],
  ["in Verdaccio's router, after CORS and logging", inOwnRouterAfter('log')],
])('the guard %s', (_where, place) => {
  test('with no options, each request gets its bare answer or a 400', async () => {
    const start = registry()
    const bare = await start()
    await publish(bare, SCOPED, '1.0.0')
    const guarded = await start(place)
    await publish(guarded, 'my-tool', '1.0.0')
    await expect(publish(guarded, SCOPED, '1.1.0')).rejects.toThrow('E400')

    for (const request of [...PLAIN_REQUESTS, ...SCOPED_REQUESTS]) {
      const expected = await answerTo(bare, request)
      expect(expected.status, request).toBe(request === 'GET /missing' ? 404 : 200)
      const allowed = /%2f/i.test(request) ? [expected, 'refused'] : [expected]
      expect(allowed, request).toContainEqual(await answerTo(guarded, request))
    }
    // Verdaccio's error handler would never answer these, since it needs later middleware.
    for (const request of ['GET /@acme%2fmy-widgets', 'GET /a%zz'])
      expect(await answerTo(guarded, request), request).toBe('refused')
  })

  test('the first cure lets npm publish and install, and the rest needs at most one more', async () => {
    const start = registry()
    const guarded = (options) => start(place, options)
    const first = await guarded()
    await expect(publish(first, SCOPED, '1.0.0')).rejects.toThrow('E400')
    const entries = [entryIn(await first.firstLine())]
    expect(entries).toEqual(['/@:name'])

    const second = await guarded({ allowEncodedSlashes: entries })
    for (const version of ['1.0.0', '1.1.0']) await publish(second, SCOPED, version)
    const user = await project(second, { private: true })
    await user.npm('install', `${SCOPED}@1.0.0`)
    const installed = path.join(user.cwd, 'node_modules', SCOPED, 'package.json')
    expect(JSON.parse(readFileSync(installed, 'utf8')).version).toBe('1.0.0')

    // Tags are below another prefix. A route takes the name there, but an outer app cannot see it.
    const tag = ['dist-tag', 'add', `${SCOPED}@1.0.0`, 'stable']
    if (place === inOuterApp) {
      await expect(user.npm(...tag)).rejects.toThrow('E400')
      entries.push(entryIn(await second.firstLine()))
      expect(entries).toEqual(['/@:name', '/-/package/:name'])
    }

    const third = await guarded({ allowEncodedSlashes: entries })
    const { npm } = await project(third, { private: true })
    await npm(...tag)
    expect(JSON.parse(await npm('view', SCOPED, 'dist-tags', '--json'))).toEqual({
      latest: '1.1.0',
      stable: '1.0.0',
    })
    const bare = await start()
    for (const request of SCOPED_REQUESTS)
      expect(await answerTo(third, request), request).toEqual(await answerTo(bare, request))

    await npm('unpublish', `${SCOPED}@1.1.0`)
    expect(Object.keys((await third.send('/@acme%2fmy-widgets')).json.versions)).toEqual(['1.0.0'])
    await npm('unpublish', SCOPED, '--force')
    expect((await third.send('/@acme%2fmy-widgets')).status).toBe(404)
  })
})
