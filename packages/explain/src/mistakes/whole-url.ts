import { decodeLayers, encodeUrl } from '@percentguard/core'
import { decode, isNestedUrl } from '@percentguard/core/internal'
import { ENCODED_URL } from '../pasted.js'
import { checkBy } from './check.js'
import { partsOf } from './map-values.js'
import type { Mistake } from './mistake.js'

/** Adds a query, with its `?`, to a URL that may have one already. */
function withQuery(url: string, added: string): string {
  const { path, query, fragment } = partsOf(url)
  return path + query + (query ? added.replace('?', '&') : added) + fragment
}

/** For a target that is one encoded URL: the mistake, and the URL inside, which may have an origin. */
export function wholeUrl(target: string): { mistake: Mistake; inner: string } | undefined {
  if (!ENCODED_URL.test(target)) return undefined
  const { path, query, fragment } = partsOf(target)
  const decoded = decodeLayers(path.replace(/^\//, '')).find(isNestedUrl)
  if (decoded === undefined) return undefined
  const inner = withQuery(encodeUrl(decoded), query) + fragment
  const message =
    'A whole URL was put through encodeURIComponent, which is for one value. Use encodeUrl(url), or build the URL with the uri tag.'
  const changes = [{ from: target, to: inner }]
  return { mistake: { kind: 'whole-url-encoded', message, changes }, inner }
}

/** `%3F`, a name and an `=`. In `what%3F.txt` the question mark is text. */
const QUERY_START = /%3F(?=[a-z_][\w.-]*(=|%3D))/i
/** What encoding a whole query does to its `&`, `=` and `+`, and to its own escapes. */
const ESCAPED_SYNTAX = /%(?:26|3D|2B|25(?=[\da-f]{2}))/gi

function mendQuery(url: string): string {
  const { path, query, fragment } = partsOf(url)
  const start = QUERY_START.exec(path)
  // After a `%2F` or `://`, the query is that of a URL inside the path, and is rightly encoded.
  if (!start || /%2F|:\/\//i.test(path.slice(0, start.index))) return url
  const rest = path.slice(start.index + '%3F'.length)
  const pairs = start[1] === '=' ? rest : rest.replace(ESCAPED_SYNTAX, decode)
  return withQuery(`${path.slice(0, start.index)}?${pairs}`, query) + fragment
}

export const encodedQuery = checkBy(
  'encoded-query',
  'The "?" before a query was probably encoded, so the app gets the query as a part of the path. Encode each value, and not the "?", "=" and "&" around it.',
  mendQuery,
)
