import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { parseContentDisposition } from '@percentguard/core'
import { createApp as createExpress } from '../express.js'
import { createApp as createFastify } from '../fastify.js'
import { createApp as createKoa } from '../koa.js'
import { listenOnLoopback, PUBLIC } from '../serve.js'

const EXAMPLES = { Express: createExpress, Koa: createKoa, Fastify: createFastify }
const SECRET = readFileSync(`${PUBLIC}/admin/secret.txt`, 'utf8')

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

/**
 * What one example app answers. The host and port are never the visitor's, the target is sent as it
 * is spelled, and a redirect is shown and not followed.
 * @param {number} port @param {string} path
 */
export async function answerOf(port, path) {
  const id = randomUUID()
  found.set(id, [])
  try {
    const request = get({
      host: '127.0.0.1',
      port,
      path,
      headers: { 'X-Request-Id': id },
      agent: false,
      // A redirect or a download may repeat the target, with more escapes.
      maxHeaderSize: 128 * 1024,
      signal: AbortSignal.timeout(5000),
    })
    /** @type {import('node:http').IncomingMessage} */
    const response = (await once(request, 'response'))[0]
    const { location, 'content-disposition': disposition, 'content-type': type } = response.headers
    const body = await text(response)
    return {
      status: response.statusCode ?? 0,
      location,
      disposition,
      filename: parseContentDisposition(disposition).filename,
      body,
      isJson: /json/.test(type ?? ''),
      isSecret: body === SECRET,
      findings: found.get(id) ?? [],
    }
  } finally {
    found.delete(id)
  }
}
