import { escapeAll } from '@percentguard/core/internal'
import { readPasted } from '@percentguard/explain'
import { asHttp, type Entry, type Format } from './entry.js'

export const URL_LIST: Format = { name: 'list of URLs' }

const LISTED = /^(?:[A-Z]+ )?(?:\/|[Hh][Tt]{2}[Pp][Ss]?:\/\/)/
const METHOD = /^(?:get|head|post|put|patch|delete|options) /i
/** More columns, a status, or a program's `/path/to/script: message`. */
const MORE_THAN_A_URL = /\t|: | - | \d{3}(?: |$)| HTTP\/[\d.]+ /
/** A space may be part of a file's name, or of a sentence. A crash starts with `/app/index.js:12`. */
const DOUBTFUL = / |\.[cm]?[jt]sx?:\d+(?::\d+)?$/

export interface Listed {
  readonly entry: Entry
  /** It is a URL in a list, but probably some other output in a log. */
  readonly doubtful: boolean
}

/** A line of a plain list. A spreadsheet quotes one that has a comma or a quote in it. */
export function parseListLine(line: string): Listed | undefined {
  const isOneCell = /^".*"$/.test(line) && !line.slice(1, -1).replaceAll('""', '').includes('"')
  const cell = isOneCell ? line.slice(1, -1).replaceAll('""', '"') : line
  const text = asHttp(cell).replace(METHOD, (method) => method.toUpperCase())
  if (!LISTED.test(text) || MORE_THAN_A_URL.test(text)) return undefined
  // A typed path is read as an address bar shows it. A request line has what was sent.
  const { method, target } = readPasted(
    text[0] === '/' ? text.replace(/[^\0-\x7f]+/g, escapeAll) : text,
  )
  const doubtful = DOUBTFUL.test(text.replace(/^[A-Z]+ | HTTP\/[\d.]+$/g, ''))
  return { entry: { method, target, status: undefined }, doubtful }
}
