import { decodeAll, decodeIn, decoderFor } from '../codec/charset.js'
import { bytesOf, latin1Bytes } from '../text/bytes.js'
import { decode } from '../text/decode.js'
import { mayBeBytes } from './latin1.js'
import { safeFilename } from './repair.js'

/**
 * What a `Content-Disposition` header says. A part that it lacks is `undefined`.
 * @example const { filename }: Disposition = parseContentDisposition('attachment; filename=a.pdf')
 */
export interface Disposition {
  /** In lower case, such as `attachment` or `inline`. */
  readonly type: string | undefined
  /** It has been through `safeFilename`. */
  readonly filename: string | undefined
}

/** Not `trim`, which also takes 0xA0. Here that is a byte, such as the last one of `à`. */
const OUTER_SPACES = /^[\0- ]+|(?<![\0- ])[\0- ]+$/g

/**
 * `fetch` joins a header that was sent twice with a comma. A name without quotes may hold commas
 * too, so one counts only after a closing quote, or before what begins a header.
 */
const NEXT_HEADER =
  /(?<="),|,[ \t]*(?:(?:attachment|inline|form-data)[ \t]*(?:[;,]|$)|(?:file)?name\*?[ \t]*=)/iy

/**
 * Reads the `Content-Disposition` header of another server, as browsers do. It never throws.
 * @example parseContentDisposition("attachment; filename*=UTF-8''a%C3%B1o.pdf").filename // 'año.pdf'
 */
export function parseContentDisposition(header: string | null | undefined): Disposition {
  const parts = splitParts(typeof header === 'string' ? header : '').map((part) =>
    part.replace(OUTER_SPACES, ''),
  )
  const first = (name: RegExp, read: (value: string) => string | undefined) => {
    const part = parts.find((part) => name.test(part))
    return part && read(unquote(part.replace(name, '')))
  }
  const name = first(/^filename\*\s*=\s*/i, readExtended) || first(/^filename\s*=\s*/i, readPlain)
  return {
    type: /^[\w!#$%&'*+.^`|~-]+$/.exec(parts[0] ?? '')?.[0].toLowerCase(),
    filename: name ? safeFilename(name) : undefined,
  }
}

/** Splits outside quotes, at each `;` and between two headers. */
function splitParts(header: string): string[] {
  const parts: string[] = []
  let start = 0
  let isQuoted = false
  for (let at = 0; at < header.length; at++) {
    if (header[at] === '"') isQuoted = !isQuoted
    else if (header[at] === '\\' && isQuoted) at++
    else if (!isQuoted && (header[at] === ';' || isBetweenHeaders(header, at))) {
      parts.push(header.slice(start, at))
      start = at + 1
    }
  }
  parts.push(header.slice(start))
  return parts
}

function isBetweenHeaders(header: string, at: number): boolean {
  NEXT_HEADER.lastIndex = at
  return header[at] === ',' && NEXT_HEADER.test(header)
}

/** The closing quote may be missing. */
const unquote = (value: string): string =>
  value[0] === '"' ? value.slice(1).replace(/\\(.)|"$/gs, '$1') : value

/** `UTF-8'en'a%C3%B1o.pdf`, as in RFC 8187. */
function readExtended(value: string): string | undefined {
  const [, charset, text] = /^([^']+)'[^']*'(.*)$/s.exec(value) ?? []
  return charset && text && attempt(() => decodeIn(decoderFor(charset), text, 'path'))
}

const MAIL_WORD = /=\?([\w-]+)\?([bq])\?([^?\s]*)\?=(?:\s+(?==\?))?/gi

/** No standard allows more than Latin-1 here. Servers send raw UTF-8, escapes, or the encoding of mail. */
function readPlain(value: string): string {
  // A header reaches JavaScript as one character for each byte. `safeFilename` reads those as UTF-8.
  if (mayBeBytes(value)) return value
  return decode(value).replace(MAIL_WORD, (word, charset: string, kind: string, text: string) => {
    const bytes = () =>
      kind.toLowerCase() === 'b'
        ? latin1Bytes(atob(text))
        : bytesOf(text.replaceAll('%', '%25').replaceAll('_', ' ').replaceAll('=', '%'))
    return attempt(() => decodeAll(decoderFor(charset), bytes())) ?? word
  })
}

/** Gives `undefined` for a charset that is not known, or for bytes that are not valid in it. */
function attempt(read: () => string): string | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
