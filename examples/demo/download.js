import { isUtf8 } from 'node:buffer'
import { posix } from 'node:path'
import querystring from 'node:querystring'
import { safeFilename } from '@percentguard/core'

/** Node reads a header's bytes as Latin-1. A browser tries UTF-8 first. @param {string} text */
function asUtf8(text) {
  const bytes = Buffer.from(text, 'latin1')
  return bytes.toString('latin1') === text && isUtf8(bytes) ? bytes.toString() : text
}

/**
 * The name that Chromium reads in a `Content-Disposition` header, with nothing taken out.
 * percentguard's own parser cleans the name, and so would hide what an app without the guard has sent.
 * @param {string} header
 */
function nameIn(header) {
  const [, encoded] = /filename\*=UTF-8''([^;]*)/i.exec(header) ?? []
  if (encoded !== undefined) return querystring.unescape(encoded)
  const [, quoted, token = ''] = /filename=(?:"(.*)"|([^;]*))/i.exec(header) ?? []
  const name = quoted?.replace(/\\(["\\])/g, '$1') ?? token
  // It also decodes the escapes in a name that is all ASCII, so `a%20b.pdf` is saved as `a b.pdf`.
  return /^[ -~]*$/.test(name) ? querystring.unescape(name) : asUtf8(name)
}

/**
 * @param {string} name @param {string} asked
 * @returns {'download' | 'cleanedName' | 'garbledName' | 'unsafeName'}
 */
function outcomeOf(name, asked) {
  // `safeFilename` would also mend `cafÃ©.pdf`, which is ugly and does no harm.
  if (asUtf8(name) !== name) return 'garbledName'
  if (name.normalize() !== safeFilename(name)) return 'unsafeName'
  if (name.normalize() === asked.normalize()) return 'download'
  return name === safeFilename(asked) ? 'cleanedName' : 'garbledName'
}

/**
 * What became of the name that `/download/:name` was asked for.
 * @param {string} header @param {string} target
 */
export function downloadOf(header, target) {
  const name = nameIn(header)
  const asked = querystring.unescape(posix.basename(target.replace(/[?#].*/, '')))
  return { header, name, outcome: outcomeOf(name, asked) }
}
