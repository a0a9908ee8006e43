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

/** Each recipe, with what the page leaves out before it. */
const RECIPES = {
  express: recipeWith('single-page'),
  nest: `${NEST}\n${recipeWith('NestFactory.create(AppModule)')}`,
  nestFastify: `${NEST}\n${recipeWith('FastifyAdapter')}`,
  hono: recipeWith('new Hono()').replace(
    '(request, ...rest) =>',
    '(request: Request, ...rest: []) =>',
  ),
  json: `import express from 'express'
    import { percentGuard, type PercentGuardOptions } from 'percentguard/express'
    import options from './percentguard.json' with { type: 'json' }
    export const app = express().use(percentGuard(options as PercentGuardOptions))`,
}

cpSync('test/cli/files/options-0.1.json', path.join(folder, 'percentguard.json'))

const FLAGS = '--ignoreConfig --strict --skipLibCheck --module nodenext --types node'.split(' ')

/** Each one alone, because a plugin's types change Fastify's for the whole program. */
function compile(name) {
  const file = path.join(folder, `${name}.mts`)
  writeFileSync(file, scoped(RECIPES[name]))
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
