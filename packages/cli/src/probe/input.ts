import { validateHeaderName, validateHeaderValue } from 'node:http'
import { decodeLayers } from '@percentguard/core'
import { Failure } from '../io/failure.js'

/** The spellings of a longer path would use up the requests before all its segments had a turn. */
const MAX_SEGMENTS = 16
const MAX_SECONDS = 600

export interface ProbeFlags {
  readonly header?: readonly string[]
  readonly public?: readonly string[]
  readonly expect?: string
  readonly timeout: string
}

export interface ProbeInput {
  readonly url: URL
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string>>
  /** Those of `--public`, escaped as a browser sends them. */
  readonly publicPrefixes: readonly string[]
  readonly expect: string | undefined
  /** The time for one answer. */
  readonly seconds: number
}

/** No message quotes an argument: with a quote missing, any of them may be a piece of a cookie. */
export function checkInput(
  address: string,
  { header = [], public: prefixes = [], expect, timeout }: ProbeFlags,
): ProbeInput {
  const url = checkUrl(address)
  const seconds = Number(timeout)
  if (!(seconds >= 0.01 && seconds <= MAX_SECONDS))
    throw new Failure(`--timeout takes seconds, up to ${MAX_SECONDS}.`)
  const isInUrl = (text: string) =>
    decodeLayers(url.href).some((layer) => layer.toLowerCase().includes(text.toLowerCase()))
  if (expect !== undefined && isInUrl(expect))
    throw new Failure(
      '--expect needs a text that is not in the URL, since error pages repeat that.',
    )
  const publicPrefixes = prefixes.map(checkPrefix)
  return { url, headers: checkHeaders(header), publicPrefixes, expect, seconds }
}

/** Drops `;parameters`, which may hold a session's id, and a final slash. The root gives `''`. */
export const asPrefix = ({ pathname }: URL): string =>
  pathname.replace(/;[^/]*/g, '').replace(/\/+(?=\/|$)/g, '')

function checkPrefix(text: string): string {
  if (/,|[\s;|]\//.test(text))
    throw new Failure(
      '--public takes one prefix. Repeat it, like --public /docs --public /help. Write a comma in a path as %2C.',
    )
  const prefix = /^\/[^?#*]*$/.test(text) && asPrefix(new URL(`http://localhost${text}`))
  if (!prefix) throw new Failure('--public takes the start of a path, like /docs.')
  return prefix
}

function checkUrl(address: string): URL {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new Failure('give a whole URL, like http://127.0.0.1:3000/admin/report.pdf.')
  const url = new URL(address)
  if (url.username || url.password)
    throw new Failure("take the user and password out of the URL. Use --header 'Authorization: …'.")
  if (!/[^/]/.test(url.pathname))
    throw new Failure(
      'name something that is protected, like /admin/report.pdf, and not only the site.',
    )
  if (url.pathname.split('/').length - 1 > MAX_SEGMENTS)
    throw new Failure(`the path may have at most ${MAX_SEGMENTS} segments.`)
  return url
}

function checkHeaders(lines: readonly string[]): Record<string, string> {
  const headers = new Headers()
  try {
    for (const line of lines) {
      const [, name = '', value = ''] = /^([^:]+):(.+)$/s.exec(line) ?? []
      validateHeaderName(name)
      validateHeaderValue(name, value)
      headers.append(name, value)
    }
  } catch {
    throw new Failure(
      "write each --header in quotes and on one line, like --header 'Cookie: id=1'.",
    )
  }
  return Object.fromEntries(headers)
}
