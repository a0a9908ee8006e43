// What a request costs with each helper, beside the same request with the framework's own call.
// Both apps have the guard, so only the call differs. Fastify's plugin always checks forms, so
// there the other app has no guard.
import { createServer } from 'node:http'
import { parse } from 'node:querystring'
import { Duplex } from 'node:stream'
import { text as readText } from 'node:stream/consumers'
import { buildQuery } from '@percentguard/core'
import * as forExpress from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import * as forKoa from '@percentguard/koa'
import { create as createDisposition } from 'content-disposition'
import encodeurl from 'encodeurl'
import express from 'express'
import fastify from 'fastify'
import Koa from 'koa'
import qs from 'qs'
import { compare, head, median, row } from './timing.js'

/** @typedef {'download' | 'redirect' | 'form'} Job */
/** @typedef {() => Promise<number>} Send It sends one request, and gives the answer's status. */
/** @typedef {(job: Job, input: string, isOurs: boolean) => Promise<Send>} App */

const WARM_UP_ROUNDS = 10
const ROUNDS = 31
const SLICE_MS = 10
const OPTIONS = { basePath: '/app', redirects: { addBasePath: true } }
const FORM_TYPE = 'application/x-www-form-urlencoded'

/** @type {[Job, string, string][]} */
const CASES = [
  ['download', 'short', 'report.pdf'],
  ['download', 'short, not ASCII', 'mi archivo ñ.pdf'],
  ['download', 'long', `${'Annual report '.repeat(22)}.pdf`],
  ['download', 'long, not ASCII', `${'Годовой отчёт '.repeat(11)}.pdf`],
  ['redirect', 'short', '/account/orders?page=2'],
  ['redirect', 'long', `/login?next=${'%2Fa-b'.repeat(300)}`],
  ['redirect', 'long, not ASCII', `/find?q=${'東京 '.repeat(200)}`],
  ['redirect', 'own host, short', 'http://localhost/account/orders?page=2'],
  ['redirect', 'own host, long', `http://localhost/login?next=${'%2Fa-b'.repeat(300)}`],
  ['form', 'short', 'user=pat%40example.com&note=hello+world'],
  [
    'form',
    'long',
    Array.from({ length: 900 }, (_, at) => `f${at}=${'caf%C3%A9+'.repeat(6)}`).join('&'),
  ],
]

/**
 * Connects over a socket in memory. Only a form is sent: the other inputs are in the handler.
 * @param {import('node:http').Server} server @param {Job} job @param {string} input @returns {Send}
 */
function connect(server, job, input) {
  const body = job === 'form' ? input : ''
  const request = Buffer.from(
    `${body ? 'POST' : 'GET'} / HTTP/1.1\r\nHost: localhost\r\n` +
      (body && `Content-Type: ${FORM_TYPE}\r\nContent-Length: ${body.length}\r\n`) +
      `\r\n${body}`,
  )
  const socket = new Duplex({ read() {}, write: (_chunk, _encoding, done) => done() })
  server.emit('connection', socket)
  return () =>
    new Promise((resolve) => {
      server.prependOnceListener('request', (_req, res) =>
        res.once('finish', () => setImmediate(resolve, res.statusCode)),
      )
      socket.push(request)
    })
}

/** @type {App} */
async function onExpress(job, input, isOurs) {
  const app = express().use(forExpress.percentGuard(OPTIONS))
  if (job === 'form') app.use(express.urlencoded(isOurs ? { verify: forExpress.verifyForm } : {}))
  app.use((_req, res) => {
    if (job === 'redirect') return isOurs ? res.safeRedirect(input) : res.redirect(input)
    if (job === 'download') res[isOurs ? 'safeAttachment' : 'attachment'](input)
    res.end('ok')
  })
  return connect(createServer(app), job, input)
}

/** Koa has no parser of its own, so Node's reads the form. @type {App} */
async function onKoa(job, input, isOurs) {
  const app = new Koa().use(forKoa.percentGuard(OPTIONS))
  if (job === 'form') {
    app.use(async (ctx, next) => {
      const rawBody = await readText(ctx.req)
      Object.assign(ctx.request, { rawBody, body: parse(rawBody) })
      await next()
    })
    if (isOurs) app.use(forKoa.checkForm())
  }
  app.use((ctx) => {
    if (job === 'redirect') return isOurs ? ctx.safeRedirect(input) : ctx.redirect(input)
    if (job === 'download') ctx[isOurs ? 'safeAttachment' : 'attachment'](input)
    ctx.body = 'ok'
  })
  return connect(createServer(app.callback()), job, input)
}

/** Fastify encodes neither header, so its call gets the packages that Express uses. @type {App} */
async function onFastify(job, input, isOurs) {
  const app = fastify()
  if (isOurs || job !== 'form') await app.register(forFastify.percentGuard, OPTIONS)
  app.addContentTypeParser(FORM_TYPE, { parseAs: 'string' }, (_request, body, done) =>
    done(null, parse(String(body))),
  )
  app.all('/', (_request, reply) => {
    if (job === 'redirect')
      return void (isOurs ? reply.safeRedirect(input) : reply.redirect(encodeurl(input)))
    if (job === 'download' && isOurs) reply.safeAttachment(input)
    else if (job === 'download') reply.header('Content-Disposition', createDisposition(input))
    reply.send('ok')
  })
  await app.ready()
  return connect(app.server, job, input)
}

/** Its only helper is for redirects. @type {App} */
async function onFetch(_job, input, isOurs) {
  /** @type {typeof import('../packages/fetch/src/index.js')} */
  const { percentGuard } = await import(import.meta.resolve('../packages/fetch/dist/esm/index.js'))
  const guard = percentGuard(OPTIONS)
  /** @param {Request} request */
  const handle = (request) =>
    isOurs ? guard.safeRedirect(request, input) : Response.redirect(new URL(input, request.url))
  return async () => (await guard(new Request('http://localhost/'), handle)).status
}

/** The microseconds of one request, over a slice of time. @param {Send} send @param {number} status */
async function timeSlice(send, status) {
  const start = performance.now()
  for (let requests = 1; ; requests++) {
    const got = await send()
    if (got !== status) throw new Error(`A request got ${got}, and not ${status}.`)
    const spent = performance.now() - start
    if (spent >= SLICE_MS) return (spent * 1000) / requests
  }
}

function timeQueries() {
  const item = (/** @type {number} */ at) => ({
    name: `café ${at}`,
    tags: ['a', 'b'],
    from: new Date(at),
  })
  head('`buildQuery`', 'µs', 'µs with qs', 'ratio')
  for (const count of [1, 300]) {
    const query = { page: 2, where: Array.from({ length: count }, (_, at) => item(at)) }
    const { subject, baseline, ratio } = compare(
      { run: () => buildQuery(query), inputs: [''] },
      { run: () => qs.stringify(query), inputs: [''] },
    )
    row(
      `${count} nested objects`,
      (subject / 1000).toFixed(1),
      (baseline / 1000).toFixed(1),
      ratio.toFixed(2),
    )
  }
}

export async function run() {
  timeQueries()
  head('adapter', 'helper', 'input', 'characters', 'µs', "µs with the framework's own", 'ratio')
  const apps = { Express: onExpress, Koa: onKoa, Fastify: onFastify, Fetch: onFetch }
  for (const [name, app] of Object.entries(apps))
    for (const [job, size, input] of CASES) {
      if (app === onFetch && job !== 'redirect') continue
      const [sendOurs, sendOwn] = [await app(job, input, true), await app(job, input, false)]
      const status = job === 'redirect' ? 302 : 200
      const rounds = []
      for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        const ours = await timeSlice(sendOurs, status)
        const own = await timeSlice(sendOwn, status)
        if (round >= 0) rounds.push({ ours, own })
      }
      row(
        name,
        job,
        size,
        input.length,
        median(rounds.map(({ ours }) => ours)).toFixed(0),
        median(rounds.map(({ own }) => own)).toFixed(0),
        median(rounds.map(({ ours, own }) => ours / own)).toFixed(2),
      )
    }
}
