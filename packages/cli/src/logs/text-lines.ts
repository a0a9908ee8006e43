import { parseRequestLine, readPasted } from '@percentguard/core/internal'
import type { Entry } from './entry.js'

/** The time, request and status, which the common and combined formats and most variants share. */
const COMMON = /\[[^\]["]{10,40}\] "([^"\\]*(?:\\.[^"\\]*)*)" (\d{3})\b/
/** nginx writes `\x22`; Apache writes `\"`, `\\`, `\t` and `\x01`. */
const LOG_ESCAPE = /((?:\\x[\da-f]{2})+)|\\(.)/gi
const CONTROLS: Readonly<Record<string, string>> = { b: '\b', n: '\n', r: '\r', t: '\t', v: '\v' }

function unescapeLog(text: string): string {
  if (!text.includes('\\')) return text
  return text.replace(LOG_ESCAPE, (_, bytes: string | undefined, letter: string) =>
    bytes
      ? Buffer.from(bytes.replace(/\\x/gi, ''), 'hex').toString()
      : (CONTROLS[letter] ?? letter),
  )
}

export function parseAccessLine(line: string): Entry | undefined {
  const match = COMMON.exec(line)
  const request = match && parseRequestLine(unescapeLog(match[1] as string))
  return request
    ? { method: request.method, target: request.target, status: Number(match[2]) }
    : undefined
}

const LISTED = /^(?:[A-Z]+ )?(?:\/|[Hh][Tt]{2}[Pp][Ss]?:\/\/)/

/** A line of a plain list. A spreadsheet quotes one that has a comma or a quote in it. */
export function parseListLine(line: string): Entry | undefined {
  const text = /^".*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line
  if (!LISTED.test(text)) return undefined
  const { method, target } = readPasted(text)
  return { method, target, status: undefined }
}
