// Gives the outline of a path that a router has matched: which characters are fixed text, and which
// are values. The router tells the values. The pattern tells where fixed text stands between them.
// Where the two do not line up with the path, it is marked `UNREAD`, and nothing there is taken.
import { indexOrEnd } from '../syntax/pairs.js'
import { splitPath } from '../syntax/segments.js'
import { decode, sourceOffset } from '../text/decode.js'
import {
  type Form,
  isInOtherCapitals,
  type Parameter,
  type Pattern,
  type Piece,
} from './pattern.js'
import { marked, type Outlined, UNREAD, VALUE, WILDCARD } from './routes.js'

/** The decoded values, by name. Express 5 gives a wildcard's as a list of segments. */
export type Params = Readonly<Record<string, unknown>>

/** `isWhole` says that the router has matched all of `path`, and not only its start. */
export function readMatch(
  pattern: Pattern,
  params: Params,
  path: string,
  isWhole = true,
): Outlined {
  const start = outlineOf(pattern, params, path)
  const rest = path.slice(start.length)
  // A router may ignore a final slash, and Fastify may cut the path at a semicolon.
  const outline = isWhole && !/^\/?(?:;|$)/.test(rest) ? start + marked(rest, UNREAD) : start
  const unreadWords = outline.includes(UNREAD) ? pattern.words : []
  return { outline, hasWildcard: pattern.hasWildcard, unreadWords }
}

/**
 * Tries each form of the pattern. Of those that line up, the one with the most parameters wins, and
 * then the one that covers the most of the path. More of the path may follow the outline.
 */
export function outlineOf({ forms }: Pattern, params: Params, path: string): string {
  let best = { outline: '', score: -1, linesUp: false }
  for (const form of forms) {
    const { outline, linesUp } = lineUp(form, params, path)
    const values = linesUp ? 1 + form.filter((piece) => typeof piece !== 'string').length : 0
    const score = values * (path.length + 1) + outline.length
    if (score > best.score) best = { outline, score, linesUp }
  }
  return best.outline + (best.linesUp ? '' : marked(path.slice(best.outline.length), UNREAD))
}

/** Walks along the path, one piece of the form at a time, until a piece does not fit. */
function lineUp(form: Form, params: Params, path: string) {
  let outline = ''
  for (const [at, piece] of form.entries()) {
    const rest = path.slice(outline.length)
    const next =
      typeof piece === 'string'
        ? textAt(piece, rest)
        : valueAt(piece, form[at + 1] ?? '/', params, path, outline.length)
    // A router that is not strict lets a declared final slash be missing.
    if (next === undefined)
      return { outline, linesUp: piece === '/' && rest === '' && at === form.length - 1 }
    outline += next
  }
  return { outline, linesUp: /^[/;]?$/.test(path.charAt(outline.length)) }
}

const textAt = (text: string, rest: string) =>
  rest.slice(0, text.length).toLowerCase() === text.toLowerCase() ? text : undefined

/** The marks for the value of a parameter that begins at `start`. `next` follows it in the form. */
function valueAt(piece: Parameter, next: Piece, params: Params, path: string, start: number) {
  const { name, isWildcard, constraint, words } = piece
  const given = params[name] ?? (isWildcard ? params['*'] : undefined)
  const value = Array.isArray(given) ? given.join('/') : given
  if (typeof value !== 'string') return undefined
  const rest = path.slice(start)
  // In `/org/:id/team/:id`, the router tells only the last `id`. So a plain parameter ends at its
  // slash. Any other ends after as many characters as its value has.
  const endsSegment = !isWildcard && !constraint && typeof next === 'string' && next[0] === '/'
  const length = endsSegment ? indexOrEnd(rest, '/', 0) : sourceOffset(rest, value.length)
  const raw = rest.slice(0, length)
  // For `/:area(admin|staff)`, `ADMIN` is more like fixed text than like a value.
  const beginsWithWord = words.some((word) => isInOtherCapitals(raw.slice(0, word.length), words))
  if (beginsWithWord && path[start - 1] !== '.') return marked(raw, UNREAD)
  return marked(raw, isWildcard || acceptsSlash(constraint, value, params) ? WILDCARD : VALUE)
}

/** `:rest(.+)` is a wildcard, even where its value has only encoded slashes. */
function acceptsSlash(constraint: string | undefined, value: string, params: Params): boolean {
  if (constraint === undefined || !value.includes('/')) return false
  // Express 4 reads a `*` as `(.*)`, even that of `[^/]*`, and gives what it matched a number.
  if (constraint.includes('*') && '0' in params) return true
  return new RegExp(`^${constraint}$`, 'i').test(value)
}

/**
 * For a router that tells the values of a match, but not its pattern. With the value `a/b`,
 * `/db/a%2Fb` has the outline `/db/?????`. If two segments could hold one value, neither is taken.
 */
export function outlineByValues(values: readonly string[], path: string): string {
  const marks = splitPath(path)
  const texts = marks.map(decode)
  for (const value of new Set(values.filter(Boolean))) {
    const couldHold = (text: string) =>
      text === value || (text.includes(value) && !values.includes(text))
    const places = texts.flatMap((text, at) => (couldHold(text) ? [at] : []))
    const isSure = places.length <= values.filter((other) => other === value).length
    for (const at of places) {
      const [sent = '', text = ''] = [marks[at], texts[at]]
      // What stands before the segment's first value is fixed text, as the `@` of `/@:name` is.
      const firsts = values.map((one) => (one && text.includes(one) ? text.indexOf(one) : Infinity))
      const fixed = sent.slice(0, Math.min(...firsts)).split('%', 1)[0] as string
      if (isSure || text === value)
        marks[at] = fixed + marked(sent.slice(fixed.length), isSure ? VALUE : UNREAD)
    }
  }
  return `/${marks.join('/')}`.slice(0, path.length)
}
