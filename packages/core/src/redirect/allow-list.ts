import { checkList, checkString, invalid, quote } from '../options/shape.js'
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

function checkDestination(entry: unknown, where: string): Destination {
  let destination = parsed.get(entry)
  if (!destination) {
    destination = parseDestination(checkString(entry, where), where)
    if (parsed.size === 1024) parsed.clear()
    parsed.set(entry, destination)
  }
  return destination
}

function checkOrigin(entry: unknown, where: string): Destination {
  const destination = checkDestination(entry, where)
  if (destination.host === undefined || destination.host[0] === '.') {
    invalid(where, `cannot be ${quote(entry)}, which is not one origin. Put it in "allow".`)
  }
  return destination
}

export function checkOrigins(origin: unknown, where: string): Destination[] {
  return typeof origin === 'string'
    ? [checkOrigin(origin, where)]
    : checkList(origin, where, checkOrigin)
}

export function checkAllowList(allow: unknown, where: string): Destination[] {
  return checkList(allow, where, checkDestination)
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
