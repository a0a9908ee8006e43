// The option `routes`: a list of routes as Hono writes them. There is no router to ask, so this
// matches them. Hono decodes fixed text first. This does not, so that text must be sent plainly.
import { joinPath, splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'
import { upperHex } from '../text/encode.js'
import { asBrowsersSend } from './outline.js'
import { type Match, type Routes, UNREAD, VALUE, WILDCARD } from './routes.js'

/** An item of the option `routes`, as in Hono's `app.routes`. The method may be `ALL`. */
export interface ListedRoute {
  readonly method: string
  readonly path: string
}

/** One segment of a pattern: fixed text, and then perhaps a parameter or a `*`. */
interface Part {
  readonly text: string
  readonly mark: string | undefined
  readonly constraint: RegExp | undefined
  readonly isOptional: boolean
}

/** A parameter's regular expression, as in `/:id{[0-9]{2}}`, may hold a slash. */
const PART = /\/([^/:*]*)(?:(:[^/{?]+)(?:\{(.*?)\}(?=\??(?:\/|$)))?(\?)?|(\*))?/g
/** Hono tests that expression on what `decodeURI` gives, in which `%2F` and its kin stay. */
const DECODED_BY_HONO = /(?:%(?!2[3-6BCF]|3[ABDF]|40)..)+/g
const parsed = new WeakMap<ListedRoute, readonly Part[]>()

function partsOf(route: ListedRoute): readonly Part[] {
  const known = parsed.get(route)
  if (known) return known
  const found = route.path.replace(/^\*/, '/*').matchAll(PART)
  const parts = Array.from(found, ([, text = '', name, constraint, optional, star]) => ({
    text: asBrowsersSend(text),
    mark: name ? VALUE : star && WILDCARD,
    constraint: constraint ? new RegExp(`^(?:${constraint})$`) : undefined,
    isOptional: optional !== undefined,
  }))
  parsed.set(route, parts)
  return parts
}

/** It reads the list each time, so a route that is added later counts. */
export const routesOfList = (routes: readonly ListedRoute[]): Routes => ({
  matching(path) {
    // All work on the path is done once, however many routes there are.
    const sent = splitPath(upperHex(path))
    const outlineFor = outliner(sent)
    // Only with `strict: false` does Hono ignore a final slash, and the list does not say which it
    // is. So such a route takes nothing if something after it could answer in its place.
    const withoutSlash = sent.at(-1) === '' ? outliner(sent.slice(0, -1)) : undefined
    const matches: Match[] = []
    let isFollowed = false
    for (const route of routes.toReversed()) {
      const exact = outlineFor(partsOf(route))
      const outline = exact ?? withoutSlash?.(partsOf(route))
      if (outline === undefined) continue
      const method = route.method.toUpperCase()
      // `app.use` has the method `ALL` too.
      const takes = method !== 'ALL' && (exact !== undefined || !isFollowed)
      isFollowed ||= exact !== undefined
      matches.push({
        id: route,
        kind: 'route',
        outline: takes ? outline : unread(outline),
        hasWildcard: outline.includes(WILDCARD) || route.path.endsWith('*'),
        handles: (other) => method === 'ALL' || method === other,
      })
    }
    return matches.reverse()
  },
})

const unread = (outline: string) => outline.replace(/\?+/g, (run) => UNREAD.repeat(run.length))

/** Gives a function from a pattern to the outline of these segments, which ends at a wildcard. */
function outliner(sent: readonly string[]): (parts: readonly Part[]) => string | undefined {
  const read = sent.map((segment) => segment.replace(DECODED_BY_HONO, decode))
  const values = sent.map(decode)
  const whole = joinPath(read)
  return (parts) => {
    let outline = ''
    let start = 1
    for (const [at, { text, mark, constraint, isOptional }] of parts.entries()) {
      const segment = sent[at]
      const isRest = mark === WILDCARD && at === parts.length - 1
      if (segment === undefined) return isOptional || (isRest && !text) ? outline : undefined
      if (mark ? !segment.startsWith(text) : segment !== text) return undefined
      if (mark === VALUE && segment === text) return undefined
      // An expression such as `.+` takes slashes too. What follows it may fit, so that takes nothing.
      const rest = whole.slice(start + text.length)
      const own = rest.slice(0, (read[at] as string).length - text.length)
      const spans = rest !== own && constraint?.test(rest)
      if (spans && at < parts.length - 1) return `${unread(outline)}/${text}${WILDCARD}`
      if (isRest || spans) return `${outline}/${text}${WILDCARD}`
      if (constraint && !constraint.test(own)) return undefined
      const value = values[at] as string
      const isWildcard = constraint?.test(value) && value.includes('/')
      outline += `/${text}${(isWildcard ? WILDCARD : mark)?.repeat(segment.length - text.length) ?? ''}`
      start += text.length + own.length + 1
    }
    return parts.length === sent.length ? outline : undefined
  }
}
