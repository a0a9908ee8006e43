// The option `routes`: a list of routes as Hono writes them. There is no router to ask, so this
// matches them. Hono decodes fixed text first. This does not, so that text must be sent plainly.
import { splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'
import { upperHex } from '../text/encode.js'
import { asBrowsersSend } from './pattern.js'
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
const PART = /\/([^/:*]*)(?:(:[^/{?]+)(?:\{((?:\{[\d,]+\}|.)*?)\}(?=\??(?:\/|$)))?(\?)?|(\*))?/g
/** Hono tests that expression on what `decodeURI` gives, in which `%2F` and its kin stay. */
const DECODED_BY_HONO = /(?:%(?!2[3-6BCF]|3[ABDF]|40)..)+/g
const parsed = new WeakMap<ListedRoute, readonly Part[]>()

function partsOf(route: ListedRoute): readonly Part[] {
  const known = parsed.get(route)
  if (known) return known
  const found = route.path.replace(/^\*/, '/*').matchAll(PART)
  const parts = Array.from(found, ([, text = '', name, constraint, optional, star]) => ({
    text: asBrowsersSend(text),
    // Only some of Hono's routers read `/@:user` as a parameter.
    mark: name ? (text ? UNREAD : VALUE) : star && WILDCARD,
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
        outline: takes ? outline : outline.replace(/\?+/g, (run) => UNREAD.repeat(run.length)),
        hasWildcard: outline.includes(WILDCARD) || route.path.endsWith('*'),
        handles: (other) => method === 'ALL' || method === other,
      })
    }
    return matches.reverse()
  },
})

/** Gives a function from a pattern to the outline of these segments, which ends at a wildcard. */
function outliner(sent: readonly string[]): (parts: readonly Part[]) => string | undefined {
  const read = sent.map((segment) => segment.replace(DECODED_BY_HONO, decode))
  const tested = new Map<string, string | undefined>()

  /** What a parameter with an expression makes of `count` segments. `.+` takes slashes too. */
  function markOf({ text, mark }: Part, constraint: RegExp, at: number, count: number) {
    const key = `${at} ${count} ${text} ${constraint.source}`
    if (tested.has(key)) return tested.get(key)
    const value = read
      .slice(at, at + count)
      .join('/')
      .slice(decode(text).length)
    const spans = decode(value).includes('/') && constraint.test(decode(value))
    return tested.set(key, constraint.test(value) ? (spans ? WILDCARD : mark) : undefined).get(key)
  }

  /**
   * How many segments a parameter at `at` may have. In `/p/:dir{.+}/secret/*`, it ends where the
   * `later` parts first fit. It may also have all that they leave. To try every count would be slow.
   */
  function countsToTry(later: readonly Part[], at: number): number[] {
    const fitsAt = (start: number) =>
      later.every(({ text, mark }, offset) => mark || sent[start + offset] === text)
    const first =
      later.at(-1)?.mark === WILDCARD ? sent.findIndex((_, to) => to > at && fitsAt(to)) : -1
    return [first - at, sent.length - later.length - at].filter((count) => count > 0)
  }

  return (parts) => {
    let outline = ''
    let at = 0
    for (const part of parts) {
      const { text, constraint, isOptional } = part
      const segment = sent[at]
      const isRest = part.mark === WILDCARD && part === parts.at(-1)
      if (segment === undefined) return isOptional || (isRest && !text) ? outline : undefined
      if (part.mark ? !segment.startsWith(text) : segment !== text) return undefined
      if (isRest) return `${outline}/${text}${WILDCARD}`
      // Only a `*` or an expression may match nothing.
      if (segment === text && part.mark && part.mark !== WILDCARD && !constraint) return undefined
      const later = parts.slice(parts.indexOf(part) + 1)
      const count = constraint
        ? (countsToTry(later, at).find((one) => markOf(part, constraint, at, one)) ?? 1)
        : 1
      // A `*` before the end stands for one segment.
      const mark = constraint
        ? markOf(part, constraint, at, count)
        : part.mark?.replace(WILDCARD, UNREAD)
      if (constraint && !mark) return undefined
      outline += `/${text}${mark?.repeat(segment.length - text.length) ?? ''}`
      at += count
    }
    return at === sent.length ? outline : undefined
  }
}
