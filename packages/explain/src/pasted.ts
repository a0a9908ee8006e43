import { escapeAll, parseUrl, splitReference } from '@percentguard/core/internal'

export interface RequestLine {
  readonly method: string
  readonly target: string
}

export interface PastedRequest extends RequestLine {
  /** For a full URL: what a browser keeps out of the target. */
  readonly origin?: string
  readonly fragment?: string
}

const REQUEST_LINE = /^([A-Z][A-Z-]+) (.+?)(?: HTTP\/[\d.]+)?$/s
const FULL_URL = /^https?:\/\//i
/** What browsers escape, and no server takes raw. */
const NEVER_RAW = /[^!-~]+/g

/** A host and path without a scheme, as an address bar shows them. */
const BARE_HOST = /^(?:localhost|(?:[\p{L}\d-]+\.)+[\p{L}\d]+)(?::\d+)?(?:[/?#]|$)/u

const LOOPBACK = /^(?:localhost|127\.0\.0\.1)(?:[:/?#]|$)/
const IN_A_LOG_LINE = /\] "([A-Z]+ [^"]+ HTTP\/[\d.]+)" \d{3}\b/
const SHELL_WORD = /'([^']*)'|"([^"]*)"|(\S+)/g
/** The options of curl whose value may be another URL. */
const TAKES_A_URL = /^(?:-[dex]|--(?:data.*|referer|proxy))$/

/** The request in a curl command, or in a whole line of an access log. */
function requestIn(text: string): string | undefined {
  if (!text.startsWith('curl ')) return IN_A_LOG_LINE.exec(text)?.[1]
  const words = Array.from(text.matchAll(SHELL_WORD), (match) => match.slice(1).join(''))
  return words.find(
    (word, at) =>
      (FULL_URL.test(word) || LOOPBACK.test(word)) && !TAKES_A_URL.test(words[at - 1] ?? ''),
  )
}

/** Without the quotes of a log or the brackets of an e-mail, and as something that can be requested. */
export function tidyPasted(input: string): string {
  const trimmed = input.trim()
  const text = (requestIn(trimmed) ?? trimmed)
    .replace(/^"(.*)"$|^<(.*)>$/s, '$1$2')
    .replace(/^ws(?=s?:\/\/)/i, 'http')
  if (BARE_HOST.test(text)) return `${LOOPBACK.test(text) ? 'http' : 'https'}://${text}`
  return text.startsWith('?') ? `/${text}` : text
}

/** Reads `GET /a HTTP/1.1`, with or without the version. */
export function parseRequestLine(line: string): RequestLine | undefined {
  const [, method, target] = REQUEST_LINE.exec(line) ?? []
  return method && target ? { method, target } : undefined
}

/**
 * The request that a pasted text stands for. A full URL is sent as a browser would, but with its
 * dots and escapes untouched. Anything else is a target as it is on the wire.
 */
export function readPasted(text: string): PastedRequest {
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
