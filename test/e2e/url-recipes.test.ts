// The recipes for charsets, a proxy and uploads.
import http from 'node:http'
import { pipeline } from 'node:stream'
import { text } from 'node:stream/consumers'
import { joinUrl, parseQuery, percentGuard, safeFilename } from '@percentguard/express'
import busboy from 'busboy'
import express from 'express'
import multer from 'multer'
import { expect, test } from 'vitest'
import { listen } from '../support/apps.js'
import { form } from '../support/client.js'
import { runRecipe } from '../support/samples.js'

async function serve(recipe, given) {
  const { app } = await runRecipe(recipe, { app: express(), percentGuard, ...given })
  return listen(http.createServer(app))
}

test.each([
  ['gbk', '%B2%E8%D2%B6', '茶叶'],
  ['shift_jis', '%83e%83X%83g', 'テスト'],
])('a form and a query in %s', async (charset, escaped, subject) => {
  const { send } = await serve("const charset = 'gbk'", {
    express,
    parseQuery: (query, options) => parseQuery(query, charset === 'gbk' ? options : { charset }),
  })
  const fields = `subject=${escaped}&note=a+b`
  expect((await send('/notify', form(fields))).json).toEqual({ subject, note: 'a b' })
  expect((await send(`/return?${fields}`)).json).toEqual({ subject, note: 'a b' })
  expect((await send('/return')).json).toEqual({})
  expect((await send('/notify', { method: 'POST' })).json).toEqual({})
  expect((await send('/notify', form('subject=%83'))).status).toBe(400)
})

test('a proxy passes each byte on, under its base', async () => {
  const backend = await listen(
    http.createServer(async (req, res) => res.end(req.url + (await text(req)))),
  )
  const base = `http://pat:secret@127.0.0.1:${backend.port}/api/`
  const given = { base, http, joinUrl, pipeline }
  const { send } = await serve('joinUrl(base', given)
  for (const target of ['/a//b%20c?x=1', "/a%2fb/{c}?q='%B2%E8'", '//example.org/'])
    expect((await send(`/backend${target}`)).text).toBe(`/api${target}`)
  expect((await send('/backend/a', form('=1'))).text).toBe('/api/a=1')

  const goOn = () => (_req, _res, next) => next()
  const unguarded = await serve('joinUrl(base', { ...given, percentGuard: goOn })
  expect((await unguarded.send('/backend/../private')).status).toBe(400)
})

async function upload({ port }, name) {
  const body = new FormData()
  body.set('file', new Blob(['x']), name)
  return (await (await fetch(`http://127.0.0.1:${port}/upload`, { method: 'POST', body })).json())
    .savedAs
}

test("an upload keeps its name, with multer's option and without", async () => {
  for (const given of [multer, () => multer()]) {
    const server = await serve('defParamCharset', { multer: given, safeFilename })
    for (const name of ['año.pdf', '月报.pdf', 'voilà'])
      expect(await upload(server, name)).toBe(name)
  }
})

test('busboy has the same option', async () => {
  const server = http.createServer((req, res) => {
    const parser = busboy({ headers: req.headers, defParamCharset: 'utf8' })
    req.pipe(parser).on('file', (_, file, { filename }) => {
      file.resume()
      res.end(JSON.stringify({ savedAs: safeFilename(filename) }))
    })
  })
  expect(await upload(await listen(server), '月报.pdf')).toBe('月报.pdf')
})
