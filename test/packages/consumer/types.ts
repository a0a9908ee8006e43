import { createServer } from 'node:http'
import { defineConfig } from 'eslint/config'
import express from 'express'
import fastify from 'fastify'
import Koa from 'koa'
import {
  buildQuery,
  createPolicy,
  type DecodeOptions,
  type Disposition,
  decodeBytes,
  decodeComponent,
  type Finding,
  joinUrl,
  parseContentDisposition,
  safeFilename,
  uri,
  withQuery,
} from 'percentguard'
import forEslint from 'percentguard/eslint'
import forExpress, { type PercentGuardOptions, verifyForm } from 'percentguard/express'
import { percentGuard as forFastify } from 'percentguard/fastify'
import forFetch from 'percentguard/fetch'
import { checkForm, percentGuard as forKoa } from 'percentguard/koa'
import { guardServer, guardUpgrades } from 'percentguard/node'

const use = (_findings: readonly Finding[], _text?: string) => {}

defineConfig(forEslint.configs.recommended, { plugins: { percentguard: forEslint } })
// @ts-expect-error The plugin has no such config.
defineConfig(forEslint.configs.missing)

express()
  .use(
    forExpress({
      findDisguises: false,
      allowEncodedSlashes: ['/a/:id'],
      onVerdict: (verdict, req) => use(verdict.findings, req.ip),
    }),
  )
  .use(express.urlencoded({ verify: verifyForm }))
  .get('/', (req, res) => {
    use(req.percentGuard.findings)
    res.safeAttachment(req.query.name, { inline: true }).send('')
    res.safeRedirect(req.query.next, { status: 303 })
    res.safeAttachment().send(withQuery('/login', { next: req.query.next }))
    res.send(buildQuery({ ...req.query, page: 2 }))
  })

forExpress({ basePath: process.env.BASE_PATH, redirects: { addBasePath: true } })

new Koa()
  .use(forKoa({ onVerdict: (verdict, ctx) => use(verdict.findings, ctx.ip) }))
  .use(checkForm())
  .use((ctx) => {
    use(ctx.percentGuard.findings)
    // @ts-expect-error A context takes any key, so only a wrong call shows that this one is typed.
    ctx.safeRedirect('/', { status: 'found' })
  })

fastify()
  .register(forFastify, { onVerdict: (verdict, request) => use(verdict.findings, request.ip) })
  .get('/', { config: { percentGuard: { mode: 'report' } } }, (request, reply) => {
    use(request.percentGuard.findings)
    return reply.safeAttachment('a.txt').send('')
  })
fastify({ http2: true }).register(forFastify)

guardServer(createServer((req) => use(req.percentGuard.findings))).closeAllConnections()

const options: PercentGuardOptions = { onVerdict: (verdict, req) => use(verdict.findings, req.url) }
guardUpgrades(express().use(forExpress(options)).listen(0), options).closeAllConnections()
guardUpgrades(createServer(), {
  rules: { path: { 'letter-case': 'redirect', 'trailing-slash': 'rewrite' } },
})

const guard = forFetch({ onVerdict: (verdict, request) => use(verdict.findings, request.url) })
guard(new Request('http://127.0.0.1/'), (request) =>
  guard.safeRedirect(request, '/', { status: 303 }),
) satisfies Promise<Response>
forFetch({ routes: [{ method: 'GET', path: '/a/:id' }] })
// @ts-expect-error Only the Fetch adapter takes routes.
forExpress({ routes: [] })
// @ts-expect-error The app must give a response.
guard(new Request('http://127.0.0.1/'), () => 'text')

interface Search {
  q: string
  page?: number
}
const search: Search = { q: 'tea' }
use([], buildQuery(search) + buildQuery(new URLSearchParams()) + uri`/s?${search}`)

const gbk: DecodeOptions = { charset: 'gbk' }
use([], joinUrl('http://127.0.0.1/api/', '/a') + decodeComponent('%B2%E8', gbk))
use([], ['a%20b'].map(decodeComponent).map(safeFilename)[0])
decodeComponent satisfies (text: string, context: { path: string[] }) => string
safeFilename satisfies (text: string, other: string) => string
decodeBytes('%B2%E8') satisfies Uint8Array
parseContentDisposition(new Headers().get('content-disposition')) satisfies Disposition

buildQuery({ a: { b: 1 }, from: new Date(0), search })
// @ts-expect-error A symbol has no spelling in a query.
buildQuery({ a: Symbol() })
// @ts-expect-error The rule does not apply to the query.
createPolicy({ rules: { query: { 'dot-segment': 'allow' } } })
// @ts-expect-error The rule has no repair.
createPolicy({ rules: { path: { 'null-byte': 'rewrite' } } })
