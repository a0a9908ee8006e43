import { splitPath } from '../syntax/segments.js'
import { escaper } from '../text/encode.js'
import type { Evidence } from './evidence.js'
import { plainEscapes } from './plain.js'

/** The regular expression of a parameter, as in `/:id(^\d+$)`. It may hold `/`, `:` and `*`. */
const CONSTRAINT = /(?<=:\w+)\(.*?\)+/g
const PARAMETER = /(?<!:):\w+\??|\*.*/
const asBrowsersSend = escaper('\\0- "<>`{}\\x7f-\\uffff')

/**
 * For a router that decodes a path before it matches it: whether the path is odd where it matched
 * the literal text of `pattern`. `/my%2Dadmin/x` reaches the route `/my-admin/:page`, and a check on
 * the raw URL misses it. `params` are the values of the route's named parameters.
 */
export function routeEvidence(
  path: string,
  pattern: string,
  params: readonly string[],
): Evidence | undefined {
  const segments = splitPath(path)
  // Unless a parameter took it, an empty segment is one that the router was told to ignore.
  const ignoresEmpty = !params.includes('')
  const plain: string[] = []
  let at = 0
  for (const declared of splitPath(pattern.replace(CONSTRAINT, ''))) {
    if (declared === '*') break
    while (ignoresEmpty && segments[at] === '' && at < segments.length - 1) at++
    const sent = segments[at++]
    if (sent === undefined) break
    const [before = '', ...others] = declared.split(PARAMETER).map(asBrowsersSend)
    const keepsLiterals = sent.startsWith(before) && sent.endsWith(others.at(-1) ?? '')
    plain.push(keepsLiterals ? sent : plainEscapes(sent, 'router'))
  }
  const respelled = `/${[...plain, ...segments.slice(at)].join('/')}`
  return respelled === path ? undefined : { source: 'route', respelled }
}
