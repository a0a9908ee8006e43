import type { RedirectRefusal } from '../rules/finding.js'
import { LONGEST_ORIGIN, parseUrl, type Reference, splitReference } from '../syntax/reference.js'
import { layersOf, MAX_DEPTH } from '../text/decode.js'
import { escaper } from '../text/encode.js'
import { type Destination, isListed, PLAIN_HOST } from './allow-list.js'

/**
 * The result of `checkRedirect`.
 * @example if (result.ok) res.setHeader('Location', result.location)
 */
export type RedirectResult =
  | { readonly ok: true; readonly location: string }
  | { readonly ok: false; readonly reason: RedirectRefusal }

/**
 * Escapes what browsers escape in a part (the WHATWG URL standard's percent-encode sets), given the
 * signs that only this part has. Nothing else is touched, so signatures hold.
 */
function encoder(signs: string): (text: string) => string {
  const escapeSigns = escaper(`"<>${signs}`)
  // The built-in takes a whole run of other characters in one call.
  return (text) => text && escapeSigns(text.toWellFormed()).replace(/[^!-~]+/g, encodeURIComponent)
}

const encodePath = encoder('^`{}')
const encodeQuery = encoder("'")
const encodeFragment = encoder('`')

const CONTROL = /[\0-\x1f\x7f]/
const BEGINS_WITH_A_HOST = /^[\0- ]*[/\\]{2}/
const BEGINS_WITH_A_SCHEME = /^[\0- ]*[a-z][a-z\d+.-]*:/i
const BEGINS_WITH_A_SLASH = /^[/\\]/
/** The URL parser takes `%2e` for a dot. */
const DOT_SEGMENT = /(?:^|[/\\])(?:\.|%2e){1,2}(?=[/\\])/i
const TWO_SLASHES = /[/\\]{2}/

const refuse = (reason: RedirectRefusal): RedirectResult => ({ ok: false, reason })

/**
 * A path from the root with no escape and no `//`, and nothing to encode in the whole target. The
 * trade: other local targets take the long way.
 */
const PLAIN_LOCAL =
  /^(?![^?#]*\/\/)\/[!$&(-;=@-[\]_a-z|~]*(?:[?#][!#$&(-;=?-[\]-_a-z|~]*(?:%[\dA-Fa-f]{2}[!#$&(-;=?-[\]-_a-z|~]*){0,99})?$/

export function judgeRedirect(
  target: unknown,
  destinations: readonly Destination[],
): RedirectResult {
  if (typeof target === 'string' && PLAIN_LOCAL.test(target)) return { ok: true, location: target }
  const text = target instanceof URL ? target.href : target
  if (typeof text !== 'string' || text === '') return refuse('invalid')
  if (CONTROL.test(text)) return refuse('control-character')
  const parts = splitReference(text)
  const { scheme, authority, path } = parts
  if (text[0] === ' ' || authority.includes('\\') || path.includes('\\')) return refuse('ambiguous')
  if (!scheme) return isAmbiguous(authority + path) ? refuse('ambiguous') : accept('', parts)

  const protocol = scheme.toLowerCase()
  if (protocol !== 'http:' && protocol !== 'https:') {
    if (!destinations.some((destination) => destination.protocol === protocol))
      return refuse('scheme')
    const head = scheme + encodePath(authority)
    return parseUrl((head + encodePath(path)).slice(0, LONGEST_ORIGIN))
      ? accept(head, parts)
      : refuse('invalid')
  }
  if (authority.length <= 2) return refuse('ambiguous')
  if (authority.includes('@')) return refuse('credentials')
  const url = parseUrl(`${scheme}${authority}/`)
  if (!url) return refuse('invalid')
  if (!isListed(destinations, url)) return refuse('off-site')
  if (mayResolveToAHost(path)) return refuse('ambiguous')
  return accept(PLAIN_HOST.test(authority.slice(2)) ? scheme + authority : url.origin, parts)
}

/**
 * `/cart?a=1` for `https://app.example.com/cart?a=1`, if the request has `Host: app.example.com`.
 * A client can forge that header. But no host goes out, so the visitor still stays on the site.
 */
export function pathOnHost(target: string, host = ''): string | undefined {
  const { scheme, authority, path, query, fragment } = splitReference(target)
  const isSame = parseUrl(scheme + authority)?.href === parseUrl(`${scheme}//${host}`)?.href
  return isSame ? (path || '/') + query + fragment : undefined
}

/** With the `basePath` `/app`, `/signin` becomes `/app/signin`, and `/app/signin` stays. */
export function withBasePath(result: RedirectResult, basePath: string): RedirectResult {
  if (!basePath || !result.ok || result.location[0] !== '/') return result
  const isUnder = `${splitReference(result.location).path}/`.startsWith(`${basePath}/`)
  return isUnder ? result : { ok: true, location: basePath + result.location }
}

/** Never normalised, so that a signature still fits. */
function accept(head: string, { path, query, fragment }: Reference): RedirectResult {
  const location = head + encodePath(path) + encodeQuery(query) + encodeFragment(fragment)
  return { ok: true, location }
}

/** Whether a relative path leads off the site, or is another kind of path, after any number of decodes. */
function isAmbiguous(path: string): boolean {
  const layers = layersOf(path, MAX_DEPTH + 1)
  if (layers.length > MAX_DEPTH + 1) return true
  return layers.some((layer) => {
    // Browsers skip tabs and line breaks anywhere in a URL.
    const read = layer.replace(/[\t\n\r]/g, '')
    // From `/login/`, `%2Forders` leads to `/login/%2Forders`, where `/orders` was meant.
    const isEncodedTwice = path[0] !== '/' && BEGINS_WITH_A_SLASH.test(read)
    return isEncodedTwice || BEGINS_WITH_A_SCHEME.test(read) || mayResolveToAHost(read)
  })
}

/**
 * Next.js resolves a target and sends only its path, so `/..//example.org` goes out as
 * `//example.org`. Only a dot segment can bring a later `//` to the front. How far it climbs
 * depends on who decodes what first, so any dot segment before a `//` counts.
 */
function mayResolveToAHost(path: string): boolean {
  if (BEGINS_WITH_A_HOST.test(path)) return true
  const dots = path.search(DOT_SEGMENT)
  return dots >= 0 && TWO_SLASHES.test(path.slice(dots + 1))
}
