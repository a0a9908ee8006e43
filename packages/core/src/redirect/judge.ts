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

// What browsers escape in each part (the WHATWG URL standard's percent-encode sets). Nothing else
// is touched, so signatures hold.
const ANYWHERE = '\\0- "<>\\x7f-\\uffff'
const encodePath = escaper(`${ANYWHERE}\`{}`)
const encodeQuery = escaper(`${ANYWHERE}'`)
const encodeFragment = escaper(`${ANYWHERE}\``)

const CONTROL = /[\0-\x1f\x7f]/
const LEAVES_THE_SITE = /^[\0- ]*(?:[/\\]{2}|[a-z][a-z\d+.-]*:)/i

const refuse = (reason: RedirectRefusal): RedirectResult => ({ ok: false, reason })

/** One slash, then only what is sent as it is. The trade: other local targets take the long way. */
const PLAIN_LOCAL =
  /^\/(?![/%])[!#$&(-;=?-[\]-_a-z|~]*(?:%[\dA-Fa-f]{2}[!#$&(-;=?-[\]-_a-z|~]*){0,99}$/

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
  if (!scheme) return mayLeaveTheSite(authority + path) ? refuse('ambiguous') : accept('', parts)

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
  return accept(PLAIN_HOST.test(authority.slice(2)) ? scheme + authority : url.origin, parts)
}

/** Never normalised: resolving the dots of `/.//x` would give `//x`. */
function accept(head: string, { path, query, fragment }: Reference): RedirectResult {
  return {
    ok: true,
    location: head + encodePath(path) + encodeQuery(query) + encodeFragment(fragment),
  }
}

/** Whether a relative path leads off the site as it is, or after someone decodes it again. */
function mayLeaveTheSite(path: string): boolean {
  const layers = layersOf(path, MAX_DEPTH + 1)
  // Browsers skip tabs and line breaks anywhere in a URL.
  return (
    layers.length > MAX_DEPTH + 1 ||
    layers.some((layer) => LEAVES_THE_SITE.test(layer.replace(/[\t\n\r]/g, '')))
  )
}
