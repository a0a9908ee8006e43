import { escapeAll, parseUrl, splitReference } from '@percentguard/core/internal'

export interface Request {
  readonly method: string
  readonly target: string
}

export interface Pasted extends Request {
  /** For a full URL: what a browser keeps out of the target. */
  readonly origin?: string
  readonly fragment?: string
}

const REQUEST_LINE = /^([A-Z][A-Z-]+) (.+?)(?: HTTP\/[\d.]+)?$/s
const FULL_URL = /^https?:\/\//i
/** What browsers escape, and no server takes raw. */
const NEVER_RAW = /[^!-~]+/g

/** Reads `GET /a HTTP/1.1`, with or without the version. */
export function parseRequestLine(line: string): Request | undefined {
  const [, method, target] = REQUEST_LINE.exec(line) ?? []
  return method && target ? { method, target } : undefined
}

/**
 * The request that a pasted text stands for. A full URL is sent as a browser would, but with its
 * dots and escapes untouched. Anything else is a target as it is on the wire.
 */
export function readPasted(text: string): Pasted {
  if (!FULL_URL.test(text)) return parseRequestLine(text) ?? { method: 'GET', target: text }
  const { scheme, authority, path, query, fragment } = splitReference(text)
  // A parser would decode a `%` in the host and end it at a backslash, and so hide the fault.
  const origin = /[%\\][^@]*$/.test(authority.slice(-300))
    ? undefined
    : parseUrl(scheme + authority)?.origin
  if (!origin) return { method: 'GET', target: text }
  const target = ((path || '/') + query).replace(NEVER_RAW, escapeAll)
  return { method: 'GET', target, origin, ...(fragment && { fragment: fragment.slice(1) }) }
}
