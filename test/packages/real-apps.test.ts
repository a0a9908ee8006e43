// Two apps whose clients send `%2F` all the time. Each job runs without the guard too, which shows
// that the expected results are the app's own. The apps have hundreds of dependencies, so they are
// installed from the npm registry into a scratch folder. After that, everything stays on loopback.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { promisify } from 'node:util'
import { percentGuard } from '@percentguard/express'
import express4 from 'express4'
import { beforeAll, describe, expect, test } from 'vitest'
import { listen } from '../support/apps.js'
import { scratchInstall } from '../support/scratch-install.js'

const POUCHDB_PLUGINS = ['adapter-memory', 'adapter-http', 'mapreduce', 'replication']
const PACKAGES = [
  'verdaccio@6.8.0',
  'express-pouchdb@4.2.0',
  ...['core', ...POUCHDB_PLUGINS].map((name) => `pouchdb-${name}@9.0.0`),
]

const run = promisify(execFile)
const { folder: work, require } = scratchInstall(PACKAGES)
const temporaryFolder = () => mkdtempSync(path.join(work, 'data-'))

let PouchDB
beforeAll(() => {
  PouchDB = require('pouchdb-core')
  for (const name of POUCHDB_PLUGINS) PouchDB.plugin(require(`pouchdb-${name}`))
})

/** Both apps have a value as their first segment, and protect no prefix by its name. */
const OPTIONS = { allowEncodedSlashes: ['/*'], guardedPaths: [], respond: true }

const PLACES = {
  'no guard': (app) => app,
  // Not Express 5: express-pouchdb's views find nothing inside it, even without the guard.
  'the guard in an outer app': (app) => express4().use(percentGuard(OPTIONS)).use(app),
  // Here the guard sees the app's own mounts. Both apps come with their routes already added, so the
  // guard is moved up, to follow the two layers with which Express 4 starts every router.
  "the guard in the app's own router": (app) => {
    const { stack } = app.use(percentGuard(OPTIONS))._router
    stack.splice(2, 0, stack.pop())
    return app
  },
}

describe.each(Object.entries(PLACES))('with %s', (place, guarded) => {
  async function serve(app) {
    const { server, port, send } = await listen(http.createServer(guarded(app)))
    // This shows that the guard is really in the way.
    expect((await send('/%61')).json?.code === 'encoded-alphanumeric').toBe(place !== 'no guard')
    const answers = []
    server.prependListener('request', ({ method, url }, res) =>
      res.on('finish', () => answers.push({ method, url, status: res.statusCode })),
    )
    // A client would follow a redirect without a word, so the results alone would not show one.
    function expectUntouched() {
      expect(answers.filter(({ url }) => /%2f/i.test(url)).length).toBeGreaterThan(5)
      expect(answers.filter(({ status }) => status === 308 || status === 400)).toEqual([])
    }
    return { origin: `http://127.0.0.1:${port}`, send, expectUntouched }
  }

  test('npm publishes, views, tags, installs and unpublishes on Verdaccio', async () => {
    const folder = temporaryFolder()
    const verdaccio = await require('verdaccio').runServer({
      configPath: path.join(folder, 'config.yaml'),
      self_path: folder,
      storage: path.join(folder, 'storage'),
      auth: { htpasswd: { file: path.join(folder, 'htpasswd') } },
      uplinks: {},
      packages: { '**': { access: '$all', publish: '$all', unpublish: '$all' } },
      log: { type: 'stdout', format: 'json', level: 'fatal' },
    })
    const { origin, send, expectUntouched } = await serve(verdaccio.listeners('request')[0])

    const account = { name: 'tester', password: 'only-for-this-test' }
    const { json } = await send('/-/user/org.couchdb.user:tester', {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(account),
    })
    writeFileSync(path.join(folder, '.npmrc'), `${origin.slice(5)}/:_authToken=${json.token}\n`)
    // None of the user's own settings, so that npm knows of this registry alone.
    const env = {
      PATH: process.env.PATH,
      HOME: folder,
      npm_config_globalconfig: path.join(folder, 'none'),
      npm_config_registry: origin,
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
    }
    function project(manifest) {
      const cwd = mkdtempSync(path.join(folder, 'project-'))
      writeFileSync(path.join(cwd, 'package.json'), JSON.stringify(manifest))
      const npm = async (...args) => (await run('npm', args, { cwd, env })).stdout
      return { cwd, npm }
    }

    const name = '@acme/my-widgets'
    for (const version of ['1.0.0', '1.1.0']) await project({ name, version }).npm('publish')
    const { cwd, npm } = project({ private: true })
    await npm('dist-tag', 'add', `${name}@1.0.0`, 'stable')
    expect(JSON.parse(await npm('view', name, 'dist-tags', '--json'))).toEqual({
      latest: '1.1.0',
      stable: '1.0.0',
    })
    await npm('install', `${name}@stable`)
    const installed = readFileSync(path.join(cwd, 'node_modules', name, 'package.json'), 'utf8')
    expect(JSON.parse(installed).version).toBe('1.0.0')

    // As other clients and the web interface spell it.
    for (const target of [
      '/%40acme%2Fmy-widgets',
      '/@acme%2Fmy-widgets/1.0.0',
      '/@acme%2fmy-widgets/-/my-widgets-1.0.0.tgz',
      '/-/package/@acme%2fmy-widgets/dist-tags',
      '/-/verdaccio/data/sidebar/@acme%2Fmy-widgets',
      '/-/verdaccio/data/package/readme/@acme%2Fmy-widgets',
      '/-/web/detail/@acme%2Fmy-widgets',
    ])
      expect.soft((await send(target)).status, target).toBe(200)

    await npm('unpublish', `${name}@1.1.0`)
    expect(Object.keys((await send('/@acme%2fmy-widgets')).json.versions)).toEqual(['1.0.0'])
    await npm('unpublish', name, '--force')
    expect((await send('/@acme%2fmy-widgets')).status).toBe(404)
    expectUntouched()
  })

  test.each(['notes', 'team/notes'])('PouchDB works with the database %s', async (name) => {
    const folder = temporaryFolder()
    const InMemory = PouchDB.defaults({ adapter: 'memory', prefix: `${folder}/` })
    const app = require('express-pouchdb')({
      inMemoryConfig: true,
      logPath: path.join(folder, 'log.txt'),
    })
    await app.setPouchDB(InMemory)
    const { origin, expectUntouched } = await serve(app)
    const remote = new PouchDB(`${origin}/${encodeURIComponent(name)}`)

    // `a/b` could be taken for the attachment `b` of the document `a`, so both exist.
    const ids = [
      'a',
      'a/b',
      'a/b/c',
      'a//b',
      '/a',
      'a/',
      'a/_view/b',
      'pat@example.com',
      '100% café',
    ]
    const files = ['b', 'img/my logo.txt']
    for (const id of ids) {
      let { rev } = await remote.put({ _id: id, title: id })
      for (const file of files)
        ({ rev } = await remote.putAttachment(id, file, rev, Buffer.from(id + file), 'text/plain'))
      expect((await remote.get(id)).title).toBe(id)
    }

    const views = { titles: { map: 'function (doc) { emit(doc.title) }' } }
    for (const design of ['app', 'my/app']) await remote.put({ _id: `_design/${design}`, views })
    expect((await remote.get('_design/my/app')).views).toEqual(views)
    expect((await remote.query('app/titles', { key: 'a/b' })).rows).toMatchObject([{ id: 'a/b' }])
    await remote.put({ _id: '_local/a/b', title: 'local' })
    expect((await remote.get('_local/a/b')).title).toBe('local')

    const local = new InMemory('local')
    await local.put({ _id: 'from/local' })
    await local.sync(remote)
    expect((await remote.get('from/local'))._id).toBe('from/local')
    for (const db of [remote, local])
      for (const id of ids)
        for (const file of files) expect(String(await db.getAttachment(id, file))).toBe(id + file)

    await remote.remove(await remote.get('a/b'))
    await expect(remote.get('a/b')).rejects.toMatchObject({ status: 404 })
    expect(String(await remote.getAttachment('a', 'b'))).toBe('ab')
    await remote.destroy()
    expectUntouched()
  })
})
