import { decodeLayers, encodeUrl } from '@percentguard/core'
import { isNestedUrl } from '@percentguard/core/internal'

const WHOLE_URL = /^\/?(?=https?%(?:25)*3A%(?:25)*2F)|^(?=%2F)/i

export const WHOLE_URL_MESSAGE =
  'A whole URL was put through encodeURIComponent, which is for one value. Use encodeUrl(url), or build the URL with the uri tag.'

/** The URL inside a target that is one encoded URL. */
export function unwrapped(target: string): string | undefined {
  if (!WHOLE_URL.test(target)) return undefined
  const url = decodeLayers(target.replace(WHOLE_URL, '')).find(isNestedUrl)
  return url && encodeUrl(url)
}
