import { refuseSegment } from '../detect/refuse.js'
import { parseUrl } from '../syntax/reference.js'
import { pathStartOf } from '../syntax/target.js'
import { layersOf, MAX_DEPTH } from '../text/decode.js'
import { textOf } from './encode.js'

/** A URL parser drops these or encodes them, so the backend would not get the same bytes. */
const NEVER_RAW = /[\0- \x7f]/
const PATH = /^\/(?!\/)[^\0- \x7f?#\\]*$/

/**
 * Puts a request's target, which is encoded already, after a base, byte for byte. It is for proxies.
 * The result has the base's origin, if any, and stays under its path. An absolute target loses its own origin.
 * @throws {PercentGuardError} for a target that may climb out, or that holds a raw space or control.
 * @throws {TypeError} if the base is neither an absolute URL nor a path, or has a query or fragment.
 * @example joinUrl('http://127.0.0.1:8080/api/', '/a//b%20c?x=1') // 'http://127.0.0.1:8080/api/a//b%20c?x=1'
 */
export function joinUrl(base: string | URL, target: string): string {
  const href = hrefOf(base)
  const text = textOf(target, "joinUrl's target")
  const illegal = text.search(NEVER_RAW)
  if (illegal >= 0) {
    const message = 'The target holds a raw space or control. Encode it first, with encodeUrl.'
    refuseSegment('illegal-character', illegal, message)
  }
  const start = Math.max(0, pathStartOf(text))
  const rest = text.slice(start)
  const path = rest.slice(0, rest.search(/[?#]|$/))
  if (path === '') return href + rest
  refuseClimb(path, start)
  const joined = href.replace(/\/$/, '') + (rest[0] === '/' ? rest : `/${rest}`)
  if (/^\/[/\\]/.test(joined))
    refuseSegment('empty-segment', start, 'The result would begin with "//", which names a host.')
  return joined
}

function hrefOf(base: unknown): string {
  if (typeof base === 'string' && PATH.test(base || '/')) return base || '/'
  const url = typeof base === 'string' ? parseUrl(base) : base
  if (url instanceof URL && url.host !== '' && !/[?#]/.test(url.href)) return url.href
  // It does not quote the base, which may hold a password.
  throw new TypeError(
    'percentguard: the base of joinUrl must be an absolute URL or a path, without a query or fragment, like "http://127.0.0.1:8080/api/" or "/api".',
  )
}

/**
 * The backend may decode, merge slashes, take `\` for `/` or cut a name at `;`, or do none of that.
 * So this counts the worst case: every `..` that any of them could see goes up, and a segment goes
 * down only if it is a name to all of them.
 */
function refuseClimb(path: string, start: number): void {
  let depth = 0
  let index = start
  for (const segment of path.split('/')) {
    const layers = layersOf(segment, MAX_DEPTH + 1)
    const names = (layers.at(-1) as string)
      .replace(/[\t\n\r]/g, '')
      .split(/[/\\]/)
      .map((name) => name.slice(0, name.search(/[;?#\0- ]|$/)))
    const ups = names.filter((name) => name === '..').length
    depth += ups > 0 ? -ups : Number(names.some((name) => name !== '' && name !== '.'))
    if (depth < 0 || layers.length > MAX_DEPTH + 1)
      refuseSegment('dot-segment', index, 'The target may climb out of the base with "..".')
    index += segment.length + 1
  }
}
