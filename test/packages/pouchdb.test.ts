// PouchDB's client sends `%2F` all the time. The job runs without the guard too, which shows that
// the expected results are the app's own.
import { mkdtempSync } from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { listen } from '../support/apps.js'
import { inOuterApp, inOwnRouterAfter } from '../support/real-app.js'
import { scratchInstall } from '../support/scratch-install.js'

const PLUGINS = ['adapter-memory', 'adapter-http', 'mapreduce', 'replication']
const { folder: work, require } = scratchInstall([
  'express-pouchdb@4.2.0',
  ...['core', ...PLUGINS].map((name) => `pouchdb-${name}@9.0.0`),
])

let PouchDB
beforeAll(() => {
  PouchDB = require('pouchdb-core')
  for (const name of PLUGINS) PouchDB.plugin(require(`pouchdb-${name}`))
})

/** The app has a value as its first segment, and protects no prefix by its name. */
const OPTIONS = { allowEncodedSlashes: ['/*'], guardedPaths: [] }

const PLACES = {
  'no guard': (app) => app,
  'the guard in an outer app': inOuterApp,
  "the guard in the app's own router": inOwnRouterAfter('expressInit'),
}

describe.each(Object.entries(PLACES))('with %s', (place, guarded) => {
  async function serve(app) {
    const { server, port, send } = await listen(http.createServer(guarded(app, OPTIONS)))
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
    return { origin: `http://127.0.0.1:${port}`, expectUntouched }
  }

  test.each(['notes', 'team/notes'])('PouchDB works with the database %s', async (name) => {
    const folder = mkdtempSync(path.join(work, 'data-'))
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
