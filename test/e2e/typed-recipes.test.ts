// The recipes as a TypeScript project has them: compiled with `--strict`, and then run.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { listen } from '../support/apps.js'
import { recipeWith, scoped } from '../support/samples.js'

// Under `node_modules`, so that it finds the tests' packages and no tool sees it.
const folder = path.resolve(mkdtempSync('test/node_modules/.recipes-'))
afterAll(() => rmSync(folder, { recursive: true }))

const NEST = `import { NestFactory } from '@nestjs/core'
import { FastifyAdapter } from '@nestjs/platform-fastify'
class AppModule {}`
const APP = `import express from 'express'
export const app = express()`

/** Each recipe's text, and what the page leaves out before it. */
const RECIPES = {
  nest: ['verify: verifyForm', NEST],
  rawBody: ['{ rawBody: body }', `import { verifyForm } from 'percentguard/express'\n${APP}`],
  nestFastify: ['FastifyAdapter', NEST],
  fastifyExpress: ['fastifyExpress', "import Fastify from 'fastify'"],
  nginx: ['basePath', `import { percentGuard } from 'percentguard/express'\n${APP}`],
  json: ["'./percentguard.json'", APP],
  lambda: ['serverless', ''],
}

cpSync('test/cli/files/options-0.1.json', path.join(folder, 'percentguard.json'))

const FLAGS = '--ignoreConfig --strict --skipLibCheck --module nodenext --types node'.split(' ')

/** Each one alone, because a plugin's types change Fastify's for the whole program. */
function compile(name) {
  const [text, before] = RECIPES[name]
  const file = path.join(folder, `${name}.mts`)
  writeFileSync(file, scoped(`${before}\n${recipeWith(text)}`))
  return spawnSync('node_modules/.bin/tsc', [...FLAGS, file], { encoding: 'utf8' })
}

function load(name) {
  compile(name)
  return import(path.join(folder, `${name}.mjs`))
}

test.each(Object.keys(RECIPES))('%s compiles', (name) => {
  expect(compile(name)).toMatchObject({ stdout: '', status: 0 })
})

test('an imported options file is in force', async () => {
  const { send } = await listen(http.createServer((await load('json')).app))
  expect((await send('/admin%2Fs.txt')).status).toBe(400)
})

test('on Lambda, a path that the gateway has decoded reaches its route', async () => {
  const { handler } = await load('lambda')
  const get = (rawPath) =>
    handler({ version: '2.0', rawPath, rawQueryString: '', requestContext: { http: {} } }, {})
  for (const name of ['Zoë Ng', '100%', 'a?b#c', 'pat@example.com'])
    expect(await get(`/p/${name}`)).toMatchObject({
      statusCode: 200,
      body: JSON.stringify({ name }),
    })
  expect((await get('/p/a\0')).statusCode).toBe(400)
})
