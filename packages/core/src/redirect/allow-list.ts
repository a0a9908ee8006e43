import { checkString, invalid, listOf, quote } from '../options/shape.js'
import { parseUrl } from '../syntax/reference.js'

/** One entry of `origin` or `allow`. Without `hosts`, it is a whole app scheme. */
export interface Destination {
  readonly protocol: string
  /** Matches a host, with its port if that is not the default. */
  readonly hosts?: RegExp
  readonly isOneOrigin: boolean
}

const APP_SCHEME = /^([a-z][a-z\d+.-]*:)(?:\/\/)?$/i
const NEVER_AN_APP = /^(?:javascript|vbscript|data|blob|file|filesystem|about|view-source|https?):$/
const ORIGIN = /^(https?:\/\/)(?:([\w-]*\*[\w-]*)\.)?([^/\\?#@*\s]+)\/?$/i
/** A desktop app listens on a port that it gets only then (RFC 8252, section 7.3). */
const ANY_LOOPBACK_PORT = /^(https?:)\/\/(127\.0\.0\.1|\[::1\]|localhost):\*\/?$/
/** The WHATWG parser takes hosts such as `a;b.example.com`, which other parsers cut short. */
export const PLAIN_HOST = /^(?:[\w-]+(?:\.[\w-]+)*\.?|\[[\da-f:.]+\])(?::\d+)?$/i

function parseDestination(text: string, where: string): Destination {
  const protocol = APP_SCHEME.exec(text)?.[1]?.toLowerCase()
  if (protocol && NEVER_AN_APP.test(protocol)) {
    invalid(
      where,
      `cannot be ${quote(text)}: that would allow any site or script. List origins, like "https://example.com".`,
    )
  }
  if (protocol) return { protocol, isOneOrigin: false }
  const [, loopbackScheme, loopback] = ANY_LOOPBACK_PORT.exec(text.toLowerCase()) ?? []
  if (loopbackScheme && loopback) {
    const hosts = new RegExp(`^${literally(loopback)}(?::\\d+)?$`)
    return { protocol: loopbackScheme, hosts, isOneOrigin: false }
  }
  const [, scheme, wildcard, host] = ORIGIN.exec(text) ?? []
  const url = scheme && parseUrl(`${scheme}${wildcard ? 'x.' : ''}${host}`)
  if (!url || !PLAIN_HOST.test(url.host)) {
    invalid(
      where,
      `cannot be ${quote(text)}. Write an origin without a path, like "https://example.com"; "allow" also takes "https://*.example.com", one * inside the first label, "http://127.0.0.1:*" (any port, for loopback only) and "exampleapp:".`,
    )
  }
  // `*` alone stands for any number of labels. Inside a label, it stays within that label.
  const start = wildcard === '*' ? '.+' : (wildcard?.toLowerCase().replace('*', '[^.]+') ?? '')
  const hosts = new RegExp(`^${start}${literally(url.host.slice(wildcard ? 1 : 0))}$`)
  return { protocol: url.protocol, hosts, isOneOrigin: !wildcard }
}

/** For a regular expression. A plain host holds no other special character. */
const literally = (host: string) => host.replace(/[.[\]]/g, '\\$&')

// Lists are written at the call, so each entry is parsed once and kept. Only the app's own options
// come in here, never a target; the bound is for an app that makes them up per tenant.
const parsed = new Map<unknown, Destination>()

function checkDestination(entry: unknown, where: string, at: number | undefined): Destination {
  let destination = parsed.get(entry)
  if (!destination) {
    const place = at === undefined ? where : `${where}[${at}]`
    destination = parseDestination(checkString(entry, place), place)
    if (parsed.size === 1024) parsed.clear()
    parsed.set(entry, destination)
  }
  return destination
}

export function checkOrigins(origin: unknown, where: string): Destination[] {
  const origins =
    typeof origin === 'string'
      ? [checkDestination(origin, where, undefined)]
      : checkAllowList(origin, where)
  if (origins.some(({ isOneOrigin }) => !isOneOrigin)) {
    invalid(where, 'has a wildcard or an app scheme, which is not one origin. Put it in "allow".')
  }
  return origins
}

export function checkAllowList(allow: unknown, where: string): Destination[] {
  // Not `checkList`, which would spell out each entry's place on every redirect.
  return listOf(allow, where).map((entry, at) => checkDestination(entry, where, at))
}

export function isListed(destinations: readonly Destination[], url: URL): boolean {
  return destinations.some(
    ({ protocol, hosts }) =>
      protocol === url.protocol && (!hosts || (PLAIN_HOST.test(url.host) && hosts.test(url.host))),
  )
}
