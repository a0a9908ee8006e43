import { brotliDecompressSync, unzipSync } from 'node:zlib'
import { RequestState } from '@percentguard/core/internal'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { BodyCopy } from './body-copy.js'
import { refuse } from './refuse.js'

const stateOf = ({ raw }: FastifyRequest) => RequestState.require(raw, 'The form check')

/** Checks each urlencoded body that a parser has read, before validation and the handler. */
export function screenForms(fastify: FastifyInstance): void {
  const copies = new WeakMap<FastifyRequest, BodyCopy>()

  fastify.addHook('preParsing', (request, reply, payload, done) => {
    if (!stateOf(request).hasForm) return done()
    const copy = new BodyCopy(payload, () => copies.has(request) && !reply.sent)
    copies.set(request, copy)
    done(null, copy)
  })

  fastify.addHook('preValidation', (request, reply, done) => {
    const copy = copies.get(request)
    if (!copy) return done()
    copies.delete(request)
    const state = stateOf(request)
    const { refusal } = state.screenForm(readableForm(request, copy))
    if (refusal) return refuse(reply, refusal, done)
    // The stream's events may have left the request's asynchronous context.
    state.runTraced(done)
  })
}

const PLAIN_PAIR = /(?<=^|&)[!-%'-<>-~]+=[^&]*/g

/**
 * Fastify does not inflate, and a hook that does, such as @fastify/compress's, runs after the copy is
 * made. So a compressed copy is inflated here. With no such hook the parser has read the compressed
 * bytes themselves, and any pair that stands in them in the clear counts too.
 */
function readableForm(request: FastifyRequest, { body, piped }: BodyCopy): Buffer | string {
  const encoding = request.headers['content-encoding']
  const inflated = encoding && inflate(body, encoding, request.routeOptions.bodyLimit)
  if (!inflated) return body
  return piped ? inflated : [inflated, ...(body.toString().match(PLAIN_PAIR) ?? [])].join('&')
}

function inflate(body: Buffer, encoding: string, maxOutputLength: number): Buffer | undefined {
  try {
    return (/^br$/i.test(encoding) ? brotliDecompressSync : unzipSync)(body, { maxOutputLength })
  } catch (error) {
    // Any other failure means that the bytes are plain, whatever the header says.
    if ((error as { code?: unknown }).code !== 'ERR_BUFFER_TOO_LARGE') return undefined
    throw Object.assign(new Error('Request body is too large'), {
      statusCode: 413,
      code: 'FST_ERR_CTP_BODY_TOO_LARGE',
    })
  }
}
