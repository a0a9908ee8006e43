import { escapeAll, parseUrl, splitReference } from '@percentguard/core/internal'
import { hideOtherPasswords, type NoVerdict, noVerdictFor } from './schemes.js'

export interface RequestLine {
  readonly method: string
  readonly target: string
}

export interface PastedRequest extends RequestLine {
  /** For a full URL: what a browser keeps out of the target. */
  readonly origin?: string
  readonly fragment?: string
}

export interface Pasted extends PastedRequest {
  /** The URL or target as it was written, in which mistakes are sought. */
  readonly url: string
  /** Whether it comes from a request line, and so shows the very characters that were sent. */
  readonly wasSent: boolean
  /** Whether it had a password that is not encoded. `url` has `***` for any password. */
  readonly hadRawPassword: boolean
  /** Set if no browser would send it. A request line was sent, so it always gets a verdict. */
  readonly noVerdict?: NoVerdict | undefined
  /** How text was read that could be read in another way. */
  readonly assumptions: readonly string[]
}

const REQUEST_LINE = /^([A-Z][A-Z-]+) (.+?)(?: HTTP\/[\d.]+)?$/s
const FULL_URL = /^https?:\/\//i
/** What browsers escape, and no server takes raw. */
const NEVER_RAW = /[^!-~]+/g

const HOST = /^(?:localhost|(?:[\p{L}\d-]+\.)+[\p{L}\d]+|\[[\da-f:]+\])(?::\d+)?(?=[/?#]|$)/iu
/** Without a slash after it, a dotted name such as `hello.txt` needs one of these to be a host. */
const SURELY_A_HOST = /^www\.|^localhost$|\.(?:com|org|net)$|:|^[\d.]{7,}$/i
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::|$)/i
/** A target, a URL of any scheme, or nothing. */
const COMPLETE = /^(?:\/|[a-z][a-z\d+.-]*:\S|\*?$)/i
/** The start of a URL that went through `encodeURIComponent`. */
export const ENCODED_URL = /^(?:\/?https?%(?:25)*3A%(?:25)*2F|%2F)/i

export const asBrowserSends = (text: string): string => text.replace(NEVER_RAW, escapeAll)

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
  // Chromium's also accepts a space there.
  const origin = /[% \\][^@]*$/.test(authority.slice(-300))
    ? undefined
    : parseUrl(scheme + authority)?.origin
  if (!origin) return { method: 'GET', target: text }
  const target = asBrowserSends((path || '/') + query)
  return { method: 'GET', target, origin, ...(fragment && { fragment: fragment.slice(1) }) }
}

const IN_A_LOG_LINE = /\] "([A-Z]+ [^"]+ HTTP\/[\d.]+)" \d{3}\b/
const SHELL_WORD = /'([^']*)'|"([^"]*)"|(\S+)/g
const CURL_URL = /^(?:https?:\/\/|(?:localhost|127\.0\.0\.1)(?:[:/?#]|$))/i
/** The options of curl whose value may be another URL. */
const TAKES_A_URL = /^(?:-[dex]|--(?:data.*|referer|proxy))$/
const IMPLIED_METHODS = [
  [/^(?:-I|--head)$/, 'HEAD'],
  [/^(?:-G|--get)$/, 'GET'],
  [/^(?:-T|--upload-file$)/, 'PUT'],
  [/^(?:-[dF]|--(?:data|form(?:-string)?$|json$))/, 'POST'],
] as const
/** The look-ahead keeps the search linear. */
const MARKDOWN_LINK = /^(?=.*\)[.,]?$)!?\[.*?\]\((.*)\)[.,]?$/s
/** A string, with the key before it and the comma after it if a whole line was copied. */
const JSON_STRING = /^(?:"[^"]*": *)?(".*")[.,;:!?]*$/s
/** A line of a `.env` file. In small letters, `next=https://a.example` is a query. */
const VARIABLE = /^(?:export )?[A-Z][A-Z\d_]*=(["']?[a-z][a-z\d+.:-]*:\/\/.*)$/s
/** What a single-page app keeps in a fragment: `#/login`, `#!/login` or `#token=a`. */
const APP_FRAGMENT = /^(\/[^#]*)#(!?\/.*|[\w-]+=.*)$/s
/** With the punctuation of the sentence that it stood in. */
const QUOTED = /^(?:'(.*)'|`(.*)`|<([^<>]*)>|\((.*)\)|“(.*)”)[.,;:!?]*$/s
/**
 * A password that is not encoded may hold `@`, `/` and `#`. So it ends at the last `@`, or at one
 * that a host and a path clearly follow. Digits before a `/` or `?` are a port.
 */
const PASSWORD =
  /^([^/?#]*:\/\/[^/?#:[]*:)(?!\d+[/?])(.+?)@(?=(?:[\w-]+[.:][\w.:-]+|localhost)(?:\/|\?\w+=)|[^@]*$)/s
const ENCODED_PASSWORD = /^(?:[\w.~!$&'()*+,;=:-]|%[\da-f]{2})*$/i

const curlWords = (text: string): string[] =>
  text.startsWith('curl ')
    ? Array.from(text.matchAll(SHELL_WORD), (match) => match.slice(1).join(''))
    : []

const inCurl = (text: string) =>
  curlWords(text).find(
    (word, at, all) => CURL_URL.test(word) && !TAKES_A_URL.test(all[at - 1] ?? ''),
  )

/** The method that a `curl` command sends, and GET for any other text. */
function methodOf(text: string): string {
  const words = curlWords(text)
  const named = words.flatMap((word, at) => {
    const [option, joined] = /^(?:-[a-zA-Z]*?X|--request$)(.*)/.exec(word) ?? []
    return option ? [joined || words[at + 1]] : []
  })
  const implied = IMPLIED_METHODS.find(([option]) => words.some((word) => option.test(word)))
  return named.at(-1) ?? implied?.[1] ?? 'GET'
}

const inLogLine = (text: string) => IN_A_LOG_LINE.exec(text)?.[1]

/** Without the link's title, and without Markdown's backslashes. */
const inMarkdown = (text: string) =>
  MARKDOWN_LINK.exec(text)?.[1]
    ?.replace(/ "[^"]*"$/, '')
    .replace(/\\([()_*&[\]])/g, '$1')

function inJson(text: string): string | undefined {
  // `https:\/\/` is JSON, even without its quotes.
  const quoted = /^https?:\\\//i.test(text) ? `"${text}"` : JSON_STRING.exec(text)?.[1]
  try {
    return quoted && String(JSON.parse(quoted))
  } catch {
    return quoted?.slice(1, -1)
  }
}

const inVariable = (text: string) => VARIABLE.exec(text)?.[1]

const inQuotes = (text: string) => QUOTED.exec(text)?.slice(1).join('')

/** From the outside in: a JSON string may hold a Markdown link, and that a URL in `<>`. */
const unwrap = (input: string): string =>
  [inCurl, inLogLine, inVariable, inJson, inMarkdown, inQuotes, inQuotes].reduce(
    (text, inside) => inside(text)?.trim() ?? text,
    input.trim(),
  )

/** As `readPasted`, but a path loses the fragment of a single-page app, as it does in a browser. */
export function readLink(url: string): PastedRequest {
  const [, target, fragment] = APP_FRAGMENT.exec(url) ?? []
  return target ? { method: 'GET', target, fragment } : readPasted(url)
}

/** Adds the scheme or the slash that a text lacks. */
function completed(text: string): { url: string; assumptions: string[] } {
  const [host] = HOST.exec(text) ?? []
  const isHost = host && (text[host.length] === '/' || SURELY_A_HOST.test(host))
  if (isHost && parseUrl(`http://${host.replace(/:\d+$/, '')}`)) {
    const url = `${LOOPBACK.test(host) ? 'http' : 'https'}://${text}`
    return { url, assumptions: [`"${host}" is taken for a host. For a path, begin with "/".`] }
  }
  if (text.startsWith('?')) return { url: `/${text}`, assumptions: [] }
  if (COMPLETE.test(text) || ENCODED_URL.test(text)) return { url: text, assumptions: [] }
  const [start, part] = /^[\w.-]+=/.test(text) ? ['/?', 'query'] : ['/', 'path']
  const assumption = `The text is taken for a ${part}, with "${start}" before it. For a host, begin with "https://".`
  return { url: start + text, assumptions: [assumption] }
}

/** The request that a person means by a text. `readPasted` is for text that a program wrote. */
export function interpretPasted(input: string, site = ''): Pasted {
  const inner = unwrap(input)
  const password = PASSWORD.exec(inner)?.[2]
  const hidden = hideOtherPasswords(inner.replace(PASSWORD, '$1***@'))
  const text = hidden.replace(/^ws(?=s?:\/\/)/i, 'http')
  const hadRawPassword = !ENCODED_PASSWORD.test(password ?? '')
  const assumptions = [
    ...(inner === input.trim()
      ? []
      : ['Quotes, brackets or other text around the URL are left out.']),
    ...(hidden !== inner ? ['The URL has a password, which is shown as "***".'] : []),
  ]
  const line = parseRequestLine(text)
  // `VAT rates.pdf` is no request line.
  if (line && (COMPLETE.test(line.target) || !text.endsWith(line.target)))
    return { ...line, url: line.target, wasSent: true, hadRawPassword, assumptions }

  const whole = completed(text)
  assumptions.push(...whole.assumptions)
  const url = whole.url.startsWith('/') ? site + whole.url : whole.url
  const request = readLink(url)
  if (request.fragment && !request.origin)
    assumptions.push(
      '"#" is taken to begin a fragment, which a browser does not send. To check it raw, begin with "GET ".',
    )
  const pasted = { ...request, method: methodOf(input.trim()), url, wasSent: false, hadRawPassword }
  const noVerdict = request.origin ? undefined : noVerdictFor(url)
  if (noVerdict) return { ...pasted, noVerdict: hadRawPassword ? 'no-url' : noVerdict, assumptions }
  const target = request.target.replace(/[^\0-\x7f]+/g, escapeAll)
  if (target !== request.target)
    assumptions.push(
      'Text past ASCII is taken as an address bar shows it: a browser encodes it. To check it raw, begin with "GET ".',
    )
  return { ...pasted, target, assumptions }
}
