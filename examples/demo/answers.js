import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { createApp as createExpress } from '../express.js'
import { createApp as createFastify } from '../fastify.js'
import { createApp as createKoa } from '../koa.js'
import { listenOnLoopback, SECRET } from '../serve.js'
import { downloadOf } from './download.js'

const EXAMPLES = { Express: createExpress, Koa: createKoa, Fastify: createFastify }
const MOST_ANSWERS = 5

/**
 * What the guard has found in each request that is under way, by its `X-Request-Id`.
 * @type {Map<unknown, import('@percentguard/core').Finding[]>}
 */
const found = new Map()

/** @type {import('../serve.js').AppOptions['onVerdict']} */
const onVerdict = ({ findings }, { headers }) =>
  found.get(headers['x-request-id'])?.push(...findings)

/** Starts each example app twice, without the guard and with it. */
export function startExamples() {
  return Promise.all(
    Object.entries(EXAMPLES).map(async ([framework, createApp]) => ({
      framework,
      bare: await listenOnLoopback(await createApp({ guarded: false })),
      guarded: await listenOnLoopback(await createApp({ onVerdict })),
    })),
  )
}

/** @typedef {{ method: string, target: string, host: string }} Question */

/**
 * What one example app answers. The target is sent as it is spelled. The visitor's host is only
 * the `Host` header, by which `safeRedirect` knows its own site: the request always goes to the app.
 * @param {number} port @param {Question} question
 */
async function answerOf(port, { method, target, host }) {
  const id = randomUUID()
  found.set(id, [])
  try {
    const sent = request({
      host: '127.0.0.1',
      port,
      method,
      path: target,
      headers: { Host: host, 'X-Request-Id': id },
      agent: false,
      // A redirect or a download may repeat the target, with more escapes.
      maxHeaderSize: 128 * 1024,
      signal: AbortSignal.timeout(5000),
    })
    /** @type {import('node:http').IncomingMessage} */
    const response = (await once(sent.end(), 'response'))[0]
    const { location, 'content-disposition': disposition, 'content-type': type } = response.headers
    const body = await text(response)
    return {
      target,
      status: response.statusCode ?? 0,
      location,
      download: disposition === undefined ? undefined : downloadOf(disposition, target),
      body,
      isJson: body !== '' && /json/.test(type ?? ''),
      isSecret: body === SECRET,
      findings: found.get(id) ?? [],
    }
  } finally {
    found.delete(id)
  }
}

/** @typedef {Awaited<ReturnType<typeof answerOf>>} Answer */

/**
 * The target that a browser would ask the same app for next. Only a relative redirect has one.
 * @param {number} port @param {Answer} answer
 */
function nextTarget(port, { target, location }) {
  if (location === undefined || URL.canParse(location)) return undefined
  const origin = `http://127.0.0.1:${port}`
  const url = URL.parse(location, origin + target)
  return url?.origin === origin ? url.pathname + url.search : undefined
}

/**
 * An app's answer to a target, and then its answers to the relative redirects that it gave.
 * @param {number} port @param {Question} question @returns {Promise<[Answer, ...Answer[]]>}
 */
export async function visit(port, question, answersLeft = MOST_ANSWERS) {
  const answer = await answerOf(port, question)
  const next = answersLeft > 1 ? nextTarget(port, answer) : undefined
  return next === undefined
    ? [answer]
    : [
        answer,
        ...(await visit(port, { ...question, method: 'GET', target: next }, answersLeft - 1)),
      ]
}
