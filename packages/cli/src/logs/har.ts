import { parseUrl } from '@percentguard/core/internal'
import { asHttp } from './entry.js'
import { isFields, textOf, valueAt } from './fields.js'

export interface OwnOrigin {
  /** For a HAR file: the page's origin, and how many requests to others were left out. */
  readonly origin?: string
  readonly otherOrigins?: number
}

const textAt = (record: unknown, path: string) =>
  isFields(record) ? textOf(valueAt(record, path)) : ''
const originOf = (url: string) => parseUrl(asHttp(url))?.origin

/** The first answer that is no redirect is the page. If the recording began later, its Referer is. */
function pageOf(entries: readonly unknown[]): string | undefined {
  const first =
    entries.find((one) => /^(?:[1245]|304)/.test(textAt(one, 'response.status'))) ?? entries[0]
  const headers = [isFields(first) && valueAt(first, 'request.headers')].flat()
  const referer = headers.find((one) => textAt(one, 'name').toLowerCase() === 'referer')
  const isPage = /html/i.test(textAt(first, 'response.content.mimeType'))
  return (!isPage && originOf(textAt(referer, 'value'))) || originOf(textAt(first, 'request.url'))
}

/** Other sites' URLs must not become advice. No server was asked for a `data:` or `blob:` URL. */
export function ownEntries(entries: readonly unknown[]): OwnOrigin & { records: unknown[] } {
  const sent = entries.filter(
    (one) => !/^(?!(?:http|ws)s?:)[a-z-]+:/i.test(textAt(one, 'request.url')),
  )
  const origin = pageOf(sent)
  const records = sent.filter((one) => (originOf(textAt(one, 'request.url')) ?? origin) === origin)
  return { records, origin, otherOrigins: sent.length - records.length }
}
