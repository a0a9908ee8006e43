import { readPasted } from '@percentguard/explain'
import type { Entry, Format } from './entry.js'

export const URL_LIST: Format = { name: 'list of URLs' }

const LISTED = /^(?:[A-Z]+ )?(?:\/|[Hh][Tt]{2}[Pp][Ss]?:\/\/)/
/** More columns, a status, or a program's `/path/to/script: message`. */
const MORE_THAN_A_URL = /\t|: | - | \d{3}(?: |$)| HTTP\/[\d.]+ /
/** A space may be part of a file's name, or of a sentence. A crash starts with `/app/index.js:12`. */
const DOUBTFUL = / |\.[cm]?[jt]sx?:\d+(?::\d+)?$/

const COLUMN = '"?\\w[\\w .-]{0,40}"?'
const TABLE_HEAD = new RegExp(`^${COLUMN}([,;])${COLUMN}(?:\\1|$)`)

/** For a line that could be the head of a CSV table, such as `url,status`: what parts its columns. */
export const separatorInHead = (line: string): string | undefined => TABLE_HEAD.exec(line)?.[1]

export interface Listed {
  readonly entry: Entry
  /** It is a URL in a list, but probably some other output in a log. */
  readonly doubtful: boolean
}

/** A line of a plain list. A spreadsheet quotes one that has a comma or a quote in it. */
export function parseListLine(line: string): Listed | undefined {
  const text = /^".*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line
  if (!LISTED.test(text) || MORE_THAN_A_URL.test(text)) return undefined
  const { method, target } = readPasted(text)
  const doubtful = DOUBTFUL.test(text.replace(/^[A-Z]+ | HTTP\/[\d.]+$/g, ''))
  return { entry: { method, target, status: undefined }, doubtful }
}
