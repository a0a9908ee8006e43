import { isFormType, refuseForm, requireGuarded } from '@percentguard/core/internal'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { BodyCopy } from './body-copy.js'
import { refuse } from './refuse.js'

/** Checks each urlencoded body that a parser has read, before validation and the handler. */
export function checkForms(fastify: FastifyInstance): void {
  const copies = new WeakMap<FastifyRequest, BodyCopy>()

  fastify.addHook('preParsing', (request, reply, payload, done) => {
    if (isFormType(request.raw.headers['content-type']))
      copies.set(request, new BodyCopy(payload, () => copies.has(request) && !reply.sent))
    done()
  })

  fastify.addHook('preValidation', (request, reply, done) => {
    const copy = copies.get(request)
    if (!copy) return done()
    copies.delete(request)
    const guarded = requireGuarded(request.raw, 'The form check')
    const refusal = refuseForm(guarded, readableForm(request, copy))
    if (refusal) return refuse(reply, refusal, done)
    // The stream's events may have left the request's asynchronous context.
    guarded.proceed(done)
  })
}

const PLAIN_PAIR = /(?<=^|&)[!-%'-<>-~]+=[^&]*/g

/**
 * Fastify itself ignores `Content-Encoding`. If no inflater was seen, the app has either read the
 * bytes as they stand, or inflated them out of sight. So both count: the pairs that stand in the
 * bytes, without what is binary, and the values that the parser gave.
 */
function readableForm(request: FastifyRequest, { body, isInflated }: BodyCopy): Buffer | string {
  const encoding = request.headers['content-encoding'] ?? 'identity'
  if (isInflated || encoding === 'identity') return body
  const standing = body.toString().match(PLAIN_PAIR) ?? []
  return `${standing.join('&').replace(/[^ -~]/g, '_')}&${encodeParsed('', request.body)}`
}

/** Writes what a parser gave as a form again. */
function encodeParsed(name: string, value: unknown): string {
  if (value === undefined || value === null) return ''
  // A parser may give the form's own text.
  if (typeof value !== 'object' || value instanceof Uint8Array)
    return name ? String(new URLSearchParams([[name, String(value)]])) : String(value)
  const nameOf = (key: string) => (name ? `${name}[${key}]` : key || '_')
  return Object.entries(value)
    .map(([key, inner]) => encodeParsed(nameOf(key), inner))
    .join('&')
}
