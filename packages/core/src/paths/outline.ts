// Gives the outline of a path that a router has matched. The router says whether it matches, and
// with which values. The pattern says only where the fixed text stands between them, so it is read
// loosely: what does not line up with the path is `UNREAD`, and takes nothing.
import { indexOrEnd } from '../syntax/pairs.js'
import { splitPath } from '../syntax/segments.js'
import { decode, sourceOffset } from '../text/decode.js'
import { escaper, upperHex } from '../text/encode.js'
import { marked, UNREAD, VALUE, WILDCARD } from './routes.js'

/** The decoded values, by name. Express 5 gives a wildcard's as a list of segments. */
export type Params = Readonly<Record<string, unknown>>

interface Parameter {
  readonly name: string
  readonly isWildcard: boolean
  readonly constraint: string | undefined
}

/** Fixed text as a browser sends it, or a parameter. */
type Piece = string | Parameter

export interface Pattern {
  /** One for each choice of the optional parts, the fullest first. */
  readonly forms: readonly (readonly Piece[])[]
  readonly hasWildcard: boolean
}

export const asBrowsersSend = escaper('\\0- "#<>?`{}\\x7f-\\uffff')

const NAME = String.raw`[\w$\x80-\uffff]+|"[^"]*"`
const GROUP = String.raw`\((?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)`
/** The syntax of Express 4 and 5, @koa/router and Fastify, which writes a colon as `::`. */
const TOKEN = new RegExp(
  String.raw`\\.|::|([/.]?):(${NAME})(${GROUP})?([*+]?)|\*(${NAME})?|(${GROUP})|.`,
  'gs',
)

/** Keyed by what the app has declared, and never by what a client sends. */
const patterns = new Map<string, Pattern>()

const UNREADABLE: Pattern = { forms: [], hasWildcard: true }

/** Anything but a string is a regular expression, of which nothing is read. */
export function patternOf(declared: unknown): Pattern {
  if (typeof declared !== 'string') return UNREADABLE
  const pattern = patterns.get(declared) ?? parse(declared)
  patterns.set(declared, pattern)
  return pattern
}

function parse(declared: string): Pattern {
  let forms: Piece[][] = [[]]
  /** The forms before the last token, which a `?` makes optional. */
  let before = forms
  /** For each `{` that is open, the forms that leave its part out. */
  const without: Piece[][][] = []
  let unnamed = 0
  const add = (...pieces: Piece[]) => forms.map((form) => pieces.reduce(append, form))
  const tokens = declared.replace(/^\^/, '').matchAll(TOKEN)
  for (const [token, lead = '', name, constraint, suffix, rest, group] of tokens) {
    const earlier = forms
    if (token === '{') without.push(forms)
    else if (token === '}') forms = [...forms, ...(without.pop() ?? [])]
    else if (token === '?') forms = [...forms, ...before]
    else if (name) {
      const filled = add(lead, { name: unquoted(name), isWildcard: suffix !== '', constraint })
      forms = suffix === '*' ? [...filled, ...forms] : filled
    } else if (token[0] === '*' || group)
      forms = add({ name: unquoted(rest ?? `${unnamed++}`), isWildcard: true, constraint })
    else forms = add(token === '::' ? ':' : token.replace(/^\\/, ''))
    before = earlier
  }
  const sent = (piece: Piece) =>
    typeof piece === 'string' ? upperHex(asBrowsersSend(piece)) : piece
  return {
    forms: forms.map((form) => form.map(sent)),
    hasWildcard: forms.flat().some((piece) => typeof piece !== 'string' && piece.isWildcard),
  }
}

const unquoted = (name: string) => name.replaceAll('"', '')

/** Fixed text joins the text before it, up to the next slash. */
function append(form: Piece[], piece: Piece): Piece[] {
  const last = form.at(-1)
  const joins = typeof last === 'string' && typeof piece === 'string' && piece !== '/'
  return joins ? form.with(-1, last + piece) : [...form, piece]
}

/**
 * The outline of the form that lines up, has the most of the router's values, and covers the most of
 * the path. More of the path may follow it.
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

function lineUp(form: readonly Piece[], params: Params, path: string) {
  let outline = ''
  for (const [at, piece] of form.entries()) {
    const rest = path.slice(outline.length)
    const next =
      typeof piece === 'string'
        ? textAt(piece, rest)
        : valueAt(piece, form[at + 1] ?? '/', params, rest)
    // A router that is not strict lets a declared final slash be missing.
    if (next === undefined)
      return { outline, linesUp: piece === '/' && rest === '' && at === form.length - 1 }
    outline += next
  }
  // Fastify may have cut the path at a semicolon.
  return { outline, linesUp: /^[/;]?$/.test(path.charAt(outline.length)) }
}

const textAt = (text: string, rest: string) =>
  rest.slice(0, text.length).toLowerCase() === text.toLowerCase() ? text : undefined

/**
 * A plain parameter before a slash ends there, even if a later one of the same name has replaced its
 * value. Of any other, only the value's length counts, because some routers read a `+` as a space.
 */
function valueAt(
  { name, isWildcard, constraint }: Parameter,
  next: Piece,
  params: Params,
  rest: string,
) {
  const given = params[name] ?? (isWildcard ? params['*'] : undefined)
  const value = Array.isArray(given) ? given.join('/') : given
  if (typeof value !== 'string') return undefined
  const endsSegment = !isWildcard && !constraint && typeof next === 'string' && next[0] === '/'
  const raw = rest.slice(
    0,
    endsSegment ? indexOrEnd(rest, '/', 0) : sourceOffset(rest, value.length),
  )
  return marked(raw, isWildcard || acceptsSlash(constraint, value) ? WILDCARD : VALUE)
}

/** `:rest(.+)` is a wildcard, even where its value has only encoded slashes. Express 4 reads `*` as `.*`. */
function acceptsSlash(constraint: string | undefined, value: string): boolean {
  if (constraint === undefined || !value.includes('/')) return false
  return constraint.includes('*') || new RegExp(`^${constraint}$`, 'i').test(value)
}

/**
 * For a router that tells the values of a match, but not its pattern. A segment is a value if no
 * other could be that value. The rest is fixed text, in the spelling of the path itself.
 */
export function outlineByValues(values: readonly string[], path: string): string {
  const marks = splitPath(path)
  const texts = marks.map(decode)
  for (const value of new Set(values.filter(Boolean))) {
    const couldHold = (text: string) =>
      text === value || (text.includes(value) && !values.includes(text))
    const places = texts.flatMap((text, at) => (couldHold(text) ? [at] : []))
    const isSure = places.length <= values.filter((other) => other === value).length
    for (const at of places)
      if (isSure || texts[at] === value)
        marks[at] = marked(marks[at] as string, isSure ? VALUE : UNREAD)
  }
  return `/${marks.join('/')}`.slice(0, path.length)
}
