import { readPasted } from '@percentguard/explain'

/** One logged request. A list of URLs, or a log that was cut off, has no status for it. */
export interface Entry {
  readonly method: string
  readonly target: string
  readonly status: number | undefined
}

export interface Format {
  readonly name: string
  /** Its writer may have decoded or normalised the path, so the log may not show what was sent. */
  readonly unreliable?: boolean
}

/** A request, and the format that it was found in. */
export interface Logged {
  readonly format: Format
  readonly entry: Entry
}

/** Logs write `0`, `-1` or `-` for a request that got no answer. */
export function statusOf(value: unknown): number | undefined {
  const status = typeof value === 'string' || typeof value === 'number' ? Number(value) : 0
  return status >= 100 && status <= 999 ? status : undefined
}

/** For a full URL that a server put together from the host and the target as it was sent. */
export const withoutOrigin = (url: string): string => url.replace(/^https?:\/\/[^/?#]*(?=\/)/i, '')

/** A WebSocket begins as a request to the same origin. */
export const asHttp = (url: string): string => url.replace(/^ws(?=s?:)/i, 'http')

/** The target in a logged path or full URL. Anything else, such as `postgres://db`, has none. */
export function targetOf(url: string): string | undefined {
  if (url[0] === '/' || url === '*') return url
  return /^(?:http|ws)s?:\/\//i.test(url) ? readPasted(asHttp(url)).target : undefined
}
