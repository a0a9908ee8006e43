import { parseUrl, splitReference } from '../syntax/reference.js'
import { decode } from '../text/decode.js'
import { escapeAll, escaper } from '../text/encode.js'
import { textOf } from './encode.js'

/** Encodes all that a URL cannot hold. An escape stays whatever its bytes are: they may be Shift_JIS. */
const encodeKeepingEscapes = escaper("^\\w.~:/?[\\]@!$&'()*+,;=%-")

function encodeAuthority(authority: string): string {
  const [, before = '', host = '', port = ''] = /^(\/\/(?:.*@)?)([^:]*)(.*)$/s.exec(authority) ?? []
  // A backslash or a control would end the host early for the parser, and the rest would be lost.
  const isInternational = /[^\0-\x7f]/.test(host) && !/[\0- \\]/.test(host)
  const ascii = isInternational ? parseUrl(`http://${host}/`)?.hostname : undefined
  return encodeKeepingEscapes(before + (ascii ?? host) + port)
}

/**
 * Makes a whole URL ASCII, and keeps its structure and its escapes, so a second call changes
 * nothing. It cannot tell an `&` in a value from a separator: to build a URL from values, use `uri`.
 * @example encodeUrl('https://españa.es/ruta con/a%20b') // 'https://xn--espaa-rta.es/ruta%20con/a%20b'
 */
export function encodeUrl(url: string | URL): string {
  const { scheme, authority, path, query, fragment } = splitReference(textOfUrl(url, 'encodeUrl'))
  const hash = fragment && `#${encodeKeepingEscapes(fragment.slice(1))}`
  return scheme + encodeAuthority(authority) + encodeKeepingEscapes(path + query) + hash
}

export const textOfUrl = (url: unknown, caller: string): string =>
  url instanceof URL ? url.href : textOf(url, caller)

/**
 * Controls, bidi marks, and other characters that do not show. The two joiners shape real text.
 * It is compiled on use, because `\p` is slow to load.
 */
const INVISIBLE = String.raw`(?:(?![ \u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Z}])+`
/** Escapes other than those of `! # $ % & ' ( ) * + , . / : ; = ? @ [ \ ]`; and not after a stray `%`, to which they could add digits. */
const READABLE_ESCAPES = /(?<!%[\da-f]?)(?:%(?!2[13-9a-cef]|3[abdf]|40|5[b-d])[\da-f]{2})+/gi

/**
 * A URL for people to read. Escapes of structure, controls and bidi marks stay, and so does
 * Punycode. The result is not for use as a link, and still needs escaping in HTML.
 * @example displayUrl('/wiki/Espa%C3%B1a%2F') // '/wiki/España%2F'
 */
export function displayUrl(url: string | URL): string {
  return textOfUrl(url, 'displayUrl')
    .replace(READABLE_ESCAPES, decode)
    .replace(new RegExp(INVISIBLE, 'gu'), escapeAll)
}
