import { posix } from 'node:path'
import querystring from 'node:querystring'
import { safeFilename } from '@percentguard/core'

/**
 * The name in a `Content-Disposition` header, with nothing taken out. percentguard's own parser
 * cleans the name, and so would hide what an app without the guard has sent.
 * @param {string} header
 */
function nameIn(header) {
  const [, encoded] = /filename\*=UTF-8''([^;]*)/i.exec(header) ?? []
  if (encoded !== undefined) return querystring.unescape(encoded)
  const [, quoted, token = ''] = /filename=(?:"(.*)"|([^;]*))/i.exec(header) ?? []
  return quoted?.replace(/\\(["\\])/g, '$1') ?? token
}

/**
 * What became of the name that `/download/:name` was asked for.
 * @param {string} header @param {string} target
 */
export function downloadOf(header, target) {
  const name = nameIn(header)
  const asked = querystring.unescape(posix.basename(target.replace(/[?#].*/, '')))
  return { header, name, isSafe: name === safeFilename(name), isRenamed: name !== asked }
}
