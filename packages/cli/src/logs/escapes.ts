import { escapeAll } from '@percentguard/core/internal'

/** nginx writes `\x22`. Apache writes `\"`, `\\`, `\t` and `\x01`, and morgan also `\u0085`. */
const BACKSLASH_ESCAPE = /(?:\\x[\da-fA-F]{2})+|\\(?:u[\da-f]{4}|["\\bfnrtv])/g
/** Node accepts no ASCII control in a URL, so in an app's own log `\b` is two characters. */
const NODE_ESCAPE = /\\(?:["\\]|u00[89][\da-f])/g
/** CloudFront encodes controls, spaces, bytes above 126 and "#%'<>[\]^`{|}~, and nothing else. */
const CLOUDFRONT_ESCAPE = /(?:%(?:[0189A-F][\dA-F]|2[02357]|3[CE]|5[B-E]|60|7[B-F]))+/gi

const fromHex = (hex: string) => Buffer.from(hex.replace(/\\x|[#%]/g, ''), 'hex').toString()

function fromBackslash(text: string): string {
  if (text[1] === 'x') return fromHex(text)
  return text[1] === 'v' ? '\v' : JSON.parse(`"${text}"`)
}

export const unescapeLog = (text: string) => text.replace(BACKSLASH_ESCAPE, fromBackslash)
export const unescapeNodeLog = (text: string) => text.replace(NODE_ESCAPE, fromBackslash)
export const unescapeHaproxy = (text: string) => text.replace(/(?:#[\dA-F]{2})+/g, fromHex)
export const unescapeCloudFront = (text: string) => text.replace(CLOUDFRONT_ESCAPE, fromHex)

/** For a path that may be decoded. A space or an `é` in it was most likely sent as an escape. */
export const encodeUnsafe = (url: string) => url.replace(/[^\w!$-/:;=?@[\]~]+/g, escapeAll)
/** For a path that is known to be decoded, so that a `%` or a `?` was sent as an escape too. */
export const encodeDecoded = (path: string) => encodeUnsafe(path.replace(/[%?]/g, escapeAll))
