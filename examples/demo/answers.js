import { once } from 'node:events'
import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { createApp as createExpress } from '../express.js'
import { createApp as createFastify } from '../fastify.js'
import { createApp as createKoa } from '../koa.js'
import { listenOnLoopback } from '../serve.js'

const EXAMPLES = { Express: createExpress, Koa: createKoa, Fastify: createFastify }

/** Starts each example app twice, without the guard and with it. */
export function startExamples() {
  return Promise.all(
    Object.entries(EXAMPLES).map(async ([framework, createApp]) => ({
      framework,
      bare: await listenOnLoopback(await createApp({ guarded: false })),
      guarded: await listenOnLoopback(await createApp()),
    })),
  )
}

/**
 * What one example app answers. The host and port are never the visitor's, the target is sent as it
 * is spelled, and a redirect is shown and not followed.
 * @param {number} port @param {string} path
 */
export async function answerOf(port, path) {
  const request = get({
    host: '127.0.0.1',
    port,
    path,
    agent: false,
    signal: AbortSignal.timeout(5000),
  })
  /** @type {import('node:http').IncomingMessage} */
  const response = (await once(request, 'response'))[0]
  const { location, 'content-disposition': disposition } = response.headers
  return { status: response.statusCode, location, disposition, body: await text(response) }
}
