import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { PercentGuardError } from 'percentguard'
import * as forExpress from 'percentguard/express'
import * as forFastify from 'percentguard/fastify'
import * as forFetch from 'percentguard/fetch'
import * as forKoa from 'percentguard/koa'
import * as forNode from 'percentguard/node'
import job from './job.cjs'

const commonJs = createRequire(import.meta.url)('percentguard')
assert.equal(forKoa.PercentGuardError, PercentGuardError)
assert.notEqual(commonJs.PercentGuardError, PercentGuardError)
assert.throws(() => commonJs.decodeComponent('%'), PercentGuardError)

console.log(await job({ forExpress, forKoa, forFastify, forFetch, forNode }))
