import type { Check } from './mistake.js'

/** An `&` as HTML writes it, once or more. A client may have escaped the `;` since. */
const AMPERSAND = /&(?:(?:amp|#0*38|#x0*26)(?:;|%3B))+/gi

const queryOf = (url: string) => /^[^?#]*(.*)$/s.exec(url)?.[1]?.replace(/^#.*/s, '') ?? ''

function mend(url: string): string {
  const query = queryOf(url)
  return url.slice(0, url.length - query.length) + query.replace(AMPERSAND, '&')
}

export const copiedFromHtml: Check = (url) => {
  const found = queryOf(url).match(AMPERSAND)
  if (!found) return undefined
  return {
    kind: 'copied-from-html',
    message:
      'The URL was copied from HTML, where "&" is written as "&amp;". The app gets a wrong name for the next parameter. Escape for HTML only as the URL goes into a page.',
    changes: [...new Set(found)].map((from) => ({ from, to: '&' })),
    mend,
  }
}
