import { decodeField } from '../syntax/pairs.js'
import { splitReference } from '../syntax/reference.js'
import { encodeParameters, MOST_BRACKETS, type QueryInput } from './query.js'
import { textOfUrl } from './url.js'

/**
 * Sets parameters in a relative or absolute URL. A name that is there already is replaced in the
 * place of its first pair, however it was spelled, and `tag[0]` goes with `tag`; `undefined` and `null` remove it. Every other
 * byte stays, whereas `URLSearchParams` would encode the whole query anew.
 * @example
 * withQuery('/cb?sig=a%2bb#top', { error: 'no & yes' }) // '/cb?sig=a%2bb&error=no%20%26%20yes#top'
 * withQuery('/list?page=1&tag=a', { page: 2, tag: undefined }) // '/list?page=2'
 */
export function withQuery<Names extends PropertyKey>(
  url: string | URL,
  parameters: QueryInput<Names>,
): string {
  const text = textOfUrl(url, 'withQuery')
  const { scheme, authority, path, query, fragment } = splitReference(text)
  const changed = setPairs(query.slice(1), pairsByName(parameters))
  if (changed === query.slice(1)) return text
  const start = scheme + authority + path
  // With nothing before it, a lone `?` must stay: an empty link keeps the query of the current page.
  return start + (changed || !start ? '?' : '') + changed + fragment
}

/** The new pairs under their decoded name. */
function pairsByName(parameters: unknown): Map<string, string[]> {
  const byName = new Map<string, string[]>()
  for (const { name, pairs } of encodeParameters(parameters)) {
    const all = byName.get(decodeField(name)) ?? []
    for (const pair of pairs) all.push(pair)
    byName.set(decodeField(name), all)
  }
  return byName
}

function setPairs(query: string, unplaced: Map<string, string[]>): string {
  const inPlace = (query ? query.split('&') : []).flatMap((pair) => {
    const sent = decodeField(pair.slice(0, pair.search(/=|$/)))
    // `tag[0]` and `tag[]` belong to `tag`.
    const owners = sent
      .split('[', MOST_BRACKETS)
      .map((_, at, keys) => keys.slice(0, at + 1).join('['))
    const name = owners.findLast((one) => unplaced.has(one)) ?? sent
    const replacement = pair ? unplaced.get(name) : undefined
    if (!replacement) return [pair]
    unplaced.set(name, [])
    return replacement
  })
  return [inPlace, ...unplaced.values()].flat().join('&')
}
