import { checkString, invalid, listOf, quote } from '../options/shape.js'
import { parseUrl } from '../syntax/reference.js'

/** One place that a redirect may lead to. Without a `host`, it is a whole app scheme. */
export interface Destination {
  readonly protocol: string
  /** With its port, if that is not the default. For a wildcard it begins with a dot. */
  readonly host?: string
}

const APP_SCHEME = /^([a-z][a-z\d+.-]*:)(?:\/\/)?$/i
const NEVER_AN_APP = /^(?:javascript|vbscript|data|blob|file|filesystem|about|view-source|https?):$/
const ORIGIN = /^(https?:\/\/)(\*\.)?([^/\\?#@*\s]+)\/?$/i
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
  if (protocol) return { protocol }
  const [, scheme, wildcard, host] = ORIGIN.exec(text) ?? []
  const url = scheme && parseUrl(`${scheme}${wildcard ? 'x.' : ''}${host}`)
  if (!url || !PLAIN_HOST.test(url.host)) {
    invalid(
      where,
      `cannot be ${quote(text)}. Write an origin without a path, like "https://example.com"; "allow" also takes "https://*.example.com" and "exampleapp:".`,
    )
  }
  return { protocol: url.protocol, host: url.host.slice(wildcard ? 1 : 0) }
}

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
  if (origins.some(({ host }) => host === undefined || host[0] === '.')) {
    invalid(where, 'has a wildcard or an app scheme, which is not one origin. Put it in "allow".')
  }
  return origins
}

export function checkAllowList(allow: unknown, where: string): Destination[] {
  // Not `checkList`, which would spell out each entry's place on every redirect.
  return listOf(allow, where).map((entry, at) => checkDestination(entry, where, at))
}

export function isListed(destinations: readonly Destination[], url: URL): boolean {
  return destinations.some(({ protocol, host }) => {
    if (protocol !== url.protocol) return false
    if (host === undefined) return true
    return (
      PLAIN_HOST.test(url.host) && (host[0] === '.' ? url.host.endsWith(host) : url.host === host)
    )
  })
}
