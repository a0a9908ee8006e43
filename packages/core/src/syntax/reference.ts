/**
 * A URI reference, split as in RFC 3986, appendix B. Each part keeps its delimiter, as in `https:`,
 * `//user@host:port`, `/path`, `?a=b` and `#top`.
 */
export type Reference = Record<'scheme' | 'authority' | 'path' | 'query' | 'fragment', string>

const PARTS = /^([a-z][a-z\d+.-]*:)?(\/\/[^/?#]*)?([^?#]*)(\?[^#]*)?(#.*)?$/is

export function splitReference(text: string): Reference {
  const parts = PARTS.exec(text) as RegExpExecArray
  const [, scheme = '', authority = '', path = '', query = '', fragment = ''] = parts
  return { scheme, authority, path, query, fragment }
}

/** Four times what DNS allows a host. The parser's Punycode takes quadratic time. */
export const LONGEST_ORIGIN = 1024

/** The WHATWG parser's result for an origin. Node 20's `URL.canParse` misreads Latin-1 hosts. */
export function parseUrl(text: string): URL | undefined {
  if (text.length > LONGEST_ORIGIN) return undefined
  try {
    return new URL(text)
  } catch {
    return undefined
  }
}
