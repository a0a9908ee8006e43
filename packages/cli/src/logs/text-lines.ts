import { parseRequestLine } from '@percentguard/explain'
import { type Format, type Logged, statusOf, targetOf, withoutOrigin } from './entry.js'
import { unescapeHaproxy, unescapeLog, unescapeNodeLog } from './escapes.js'
import type { Fields } from './fields.js'

interface TextFormat extends Format {
  /** Has the groups `request` and `status`. */
  readonly pattern: RegExp
  readonly unescape?: (request: string) => string
  /** A full URL in this log is what the client sent, and not something that the log put together. */
  readonly verbatim?: boolean
}

const IN_QUOTES = String.raw`[^"\\]*(?:\\.[^"\\]*)*`
const REQUEST = `"(?<request>${IN_QUOTES})"`
const METHOD = '(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE|QUERY|PROPFIND|MKCOL|COPY|MOVE)'

const pattern = (...parts: string[]) => new RegExp(parts.join(''))

/** Each needs a status, or a mark for none: an error log quotes requests too, but without one. */
const FORMATS: readonly TextFormat[] = [
  {
    // Envoy escapes nothing, so a quote or a backslash in its request is the client's.
    name: 'Envoy',
    pattern: /\[\d{4}-[\d-]{5}T[\d:.]+Z\] "(?<request>\S+ \S+ \S+)" (?<status>\d+) \D/,
  },
  {
    name: 'common or combined',
    pattern: pattern(String.raw`\[[^\]["]{10,40}\] `, REQUEST, String.raw` (?<status>\d{3}\b|-)`),
    unescape: unescapeLog,
    verbatim: true,
  },
  {
    name: 'HAProxy',
    pattern: / (?:[-+]?\d+\/){4}\+?\d+ (?<status>-1|\d{3}) [^"]{1,4096}"(?<request>[^"]*)"/,
    unescape: unescapeHaproxy,
  },
  {
    name: 'AWS load balancer',
    pattern: pattern(String.raw` (?<status>\d{3}|-) (?:\d{1,3}|-) \d+ \d+ `, REQUEST),
    unescape: unescapeLog,
  },
  {
    name: 'request line and status',
    pattern: pattern(
      String.raw`"(?<request>[A-Z-]+ ${IN_QUOTES})"[ \t,|]+(?:status=)?(?<status>\d{3})\b`,
    ),
    unescape: unescapeLog,
  },
  {
    name: 'method, URL and status',
    pattern: pattern(
      String.raw`(?:^|\s)(?<request>(?:${METHOD} \S+|[A-Z-]+ \S+ HTTP/[\d.]+))`,
      // 443 is no status. It is the port, in a row of an IIS log that has lost its head.
      String.raw`(?: -)?\s+(?<status>(?!443)[1-5]\d\d|-(?= -))(?!\S)`,
    ),
    unescape: unescapeNodeLog,
  },
]

export function parseAccessLine(line: string): Logged | undefined {
  for (const format of FORMATS) {
    const { request: text, status } = format.pattern.exec(line)?.groups ?? {}
    const request = text && parseRequestLine(format.unescape?.(text) ?? text)
    if (!request) continue
    const target = format.verbatim ? request.target : targetOf(withoutOrigin(request.target))
    if (target !== undefined)
      return { format, entry: { method: request.method, target, status: statusOf(status) } }
  }
  return undefined
}

const PAIR = new RegExp(String.raw`(?:^|\s)([\w.-]+)=(?:"(${IN_QUOTES})"|(\S*))`, 'g')

/** The fields of a line such as `method=GET path="/a" status=200`. One pair alone is prose. */
export function parsePairs(line: string): Fields | undefined {
  const pairs = Array.from(line.matchAll(PAIR), ([, key, quoted, bare]) => [
    key,
    bare ?? unescapeLog(quoted as string),
  ])
  return pairs.length > 1 ? Object.fromEntries(pairs) : undefined
}

/** The names in the `#Fields:` line of a W3C extended log. */
export const parseColumnNames = (line: string): string[] | undefined =>
  /^#Fields:/i.test(line) ? line.slice(8).trim().split(/\s+/) : undefined

export function parseColumns(line: string, names: readonly string[]): Fields | undefined {
  // Other kinds of space, such as U+3000, may be part of a decoded path.
  const values = line.split(/[ \t]+/)
  return values.length === names.length
    ? Object.fromEntries(names.map((name, at) => [name, values[at]]))
    : undefined
}
