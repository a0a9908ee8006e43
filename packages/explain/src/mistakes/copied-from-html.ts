import type { Check } from './check.js'
import { partsOf } from './map-values.js'

/** An `&` as HTML writes it, once or more. A client may have escaped the `;` since. */
const AMPERSAND = /&(?:(?:amp|#0*38|#x0*26)(?:;|%3B))+/gi

export const copiedFromHtml: Check = (url) => {
  // The `#` of `&#38;` seems to begin a fragment.
  const { path, query, fragment } = partsOf(url)
  const found = query && (query + fragment).match(AMPERSAND)
  if (!found) return undefined
  return {
    kind: 'copied-from-html',
    message:
      'The URL was copied from HTML, where "&" is written as "&amp;". The app gets a wrong name for the next parameter. Escape for HTML only as the URL goes into a page.',
    changes: [...new Set(found)].map((from) => ({ from, to: '&' })),
    after: path + (query + fragment).replace(AMPERSAND, '&'),
  }
}
