import { parseRequestLine } from '@percentguard/explain'
import { Failure } from '../io/failure.js'
import { type Format, type Logged, statusOf, targetOf, withoutOrigin } from './entry.js'
import { encodeDecoded, encodeUnsafe, unescapeCloudFront } from './escapes.js'
import { type Fields, isMessage, lowerKeys, textOf, valueAt } from './fields.js'

/** Where a kind of record keeps its request. Of several key paths, the first with a value counts. */
export interface Shape extends Format {
  /** A target, a full URL or a whole request line. */
  readonly url: readonly string[]
  readonly method: readonly string[]
  readonly status: readonly string[]
  /** For a log that keeps the query apart from the path. */
  readonly query?: readonly string[]
  /** Undo what the log did to the URL and to the query. */
  readonly restoreUrl?: (url: string) => string
  readonly restoreQuery?: (query: string) => string
  /** Tells these records from others with the same keys. It gets the keys in lower case. */
  readonly when?: (fields: Fields) => boolean
  /** An app's own messages use the same keys. */
  readonly ambiguous?: boolean
}

const USUAL = {
  method: ['method', 'request_method', 'requestMethod', 'http_method', 'httpMethod'],
  status: ['res.statusCode', 'statusCode', 'status', 'status_code', 'response_code'],
  query: ['query_string', 'args', 'query'],
  ambiguous: true,
}

const ECS = {
  query: ['url.query'],
  method: ['http.request.method'],
  status: ['http.response.status_code'],
}
const W3C = {
  url: ['cs-uri-stem'],
  query: ['cs-uri-query'],
  method: ['cs-method'],
  status: ['sc-status'],
}
/** nginx's `$uri` is decoded and normalised, and so is what many frameworks call the path. */
const MAYBE_DECODED = { restoreUrl: encodeUnsafe, unreliable: true }
const IIS = { name: 'IIS', restoreUrl: encodeDecoded, unreliable: true }

const has =
  (...paths: string[]) =>
  (fields: Fields) =>
    paths.some((path) => valueAt(fields, path) !== undefined)

// biome-ignore format: one row for each format
export const SHAPES: readonly Shape[] = [
  { name: 'express-winston', url: ['meta.req.originalUrl', 'meta.req.url'], method: ['meta.req.method'], status: ['meta.res.statusCode'] },
  { name: 'Caddy', url: ['request.uri'], method: ['request.method'], status: ['status'], when: ({ logger }) => !/^http\.(?!log\.access)/.test(textOf(logger)) },
  { name: 'Traefik', url: ['RequestPath'], method: ['RequestMethod'], status: ['DownstreamStatus'] },
  { name: 'Cloudflare Logpush', url: ['ClientRequestURI'], method: ['ClientRequestMethod'], status: ['EdgeResponseStatus'] },
  { name: 'Google Cloud', url: ['httpRequest.requestUrl'], method: ['httpRequest.requestMethod'], status: ['httpRequest.status'], restoreUrl: withoutOrigin },
  { name: 'request and response', url: ['request.url'], method: ['request.method'], status: ['response.status', 'response.statusCode'] },
  { ...IIS, ...ECS, url: ['url.original', 'url.path'], when: has('iis.access', 'iis.access.sub_status') },
  { name: 'Elastic Common Schema', ...ECS, url: ['url.original', 'url.full'], restoreUrl: withoutOrigin },
  { name: 'Envoy', ...USUAL, url: ['x-envoy-origin-path', 'path'], when: has('response_code') },
  { name: 'Heroku router', ...USUAL, url: ['path'], when: has('dyno') },
  { name: 'request_uri field', ...USUAL, url: ['request_uri', 'requestUri'] },
  { name: 'request field', ...USUAL, url: ['request'] },
  { name: 'url field', ...USUAL, url: ['originalUrl', 'url'] },
  { name: 'CloudFront', ...W3C, restoreUrl: unescapeCloudFront, restoreQuery: unescapeCloudFront, when: has('x-edge-location', 'x-edge-request-id', 'x-edge-result-type', 'x-host-header') },
  { ...IIS, ...W3C, when: has('s-ip', 's-sitename', 'sc-substatus', 'sc-win32-status') },
  { name: 'W3C extended', ...W3C, ...MAYBE_DECODED },
  { name: 'url.path field', ...ECS, ...MAYBE_DECODED, url: ['url.path'], when: has(...ECS.method, ...ECS.status) },
  { name: 'uri field', ...USUAL, ...MAYBE_DECODED, url: ['uri', 'document_uri'] },
  { name: 'path field', ...USUAL, ...MAYBE_DECODED, url: ['path'], when: (fields) => firstText(fields, USUAL.method) !== '' },
]

function firstText(fields: Fields, paths: readonly string[] = []): string {
  for (const path of paths) {
    const text = textOf(valueAt(fields, path.toLowerCase()))
    if (text !== '' && text !== '-') return text
  }
  return ''
}

function readAs(shape: Shape, fields: Fields): Logged | undefined {
  const text = firstText(fields, shape.url)
  if (text === '' || shape.when?.(fields) === false) return undefined
  const line = parseRequestLine(text)
  const url = line?.target ?? text
  const method = line?.method ?? firstText(fields, shape.method).toUpperCase()
  const status = statusOf(firstText(fields, shape.status))
  // A message with a URL alone, or with a full one, is about something else: a call that the app made, say.
  if (shape.ambiguous && isMessage(fields) && !(url[0] === '/' && (method || status)))
    return undefined
  const path = targetOf(shape.restoreUrl?.(url) ?? url)
  if (path === undefined) return undefined
  const query = path.includes('?') ? '' : firstText(fields, shape.query).replace(/^\?/, '')
  const target = query ? `${path}?${shape.restoreQuery?.(query) ?? query}` : path
  return { format: shape, entry: { method: method || 'GET', target, status } }
}

/** The request in a record, by the first shape that fits it. */
export function findRequest(fields: Fields, shapes: readonly Shape[]): Logged | undefined {
  const lowered = shapes.length > 0 ? lowerKeys(fields) : fields
  for (const shape of shapes) {
    const logged = readAs(shape, lowered)
    if (logged) return logged
  }
  return undefined
}

type Part = 'url' | 'method' | 'status' | 'query'

/** The shape that `--fields url=http.target,status=http.code` describes. */
export function parseShape(flag: string): Shape {
  const paths: Record<Part, string[]> = { url: [], method: [], status: [], query: [] }
  const usage = 'Give url, and any of method, status and query: url=http.target,status=http.code'
  for (const pair of flag.split(',')) {
    const [, name, path] = /^(url|method|status|query) ?= ?(.+)$/.exec(pair.trim()) ?? []
    if (!path) throw new Failure(`--fields cannot use "${pair}". ${usage}`)
    paths[name as Part].push(path)
  }
  if (paths.url.length === 0) throw new Failure(`--fields names no url. ${usage}`)
  return { name: '--fields', ...paths }
}
