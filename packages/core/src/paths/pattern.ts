// Reads the path that a route or mount was declared with, such as `/files/:name`. The guard never
// matches by it: the router does that. So it may be read loosely, and only shows where fixed text stands.
import { escaper, upperHex } from '../text/encode.js'

export interface Parameter {
  readonly name: string
  readonly isWildcard: boolean
  /** The `(admin|staff)` of `/:area(admin|staff)`. */
  readonly constraint: string | undefined
  /** The words in that constraint: `admin` and `staff`. */
  readonly words: readonly string[]
}

/** A fixed text, as a browser sends it, or a parameter. */
export type Piece = string | Parameter

/** One way to write a pattern. */
export type Form = readonly Piece[]

export interface Pattern {
  /** `/posts/:id?` has two: `/posts/:id` and `/posts`. The fullest comes first. */
  readonly forms: readonly Form[]
  readonly hasWildcard: boolean
  /** All words in it. For `/(en|de)/admin`, they are `en`, `de` and `admin`. */
  readonly words: readonly string[]
  /** Whether it has a regular expression, in which a word may begin in the middle of a segment. */
  readonly hasExpression: boolean
}

export const asBrowsersSend = escaper('\\0- "#<>?`{}\\x7f-\\uffff')

const NAME = String.raw`[\w$\x80-\uffff]+|"[^"]*"`
const GROUP = String.raw`\((?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)`
/** `/:id`, `.:format`, `/:id(\d+)` or `/:rest+`. */
const PARAMETER = `(?<lead>[/.]?):(?<name>${NAME})(?<constraint>${GROUP})?(?<repeat>[*+]?)`
/** `*`, `*rest` or `(.*)`. */
const WILDCARD = String.raw`\*(?<rest>${NAME})?|(?<group>${GROUP})`
/** The syntax of Express 4 and 5, @koa/router and Fastify, which writes a colon as `::`. */
const TOKEN = new RegExp(String.raw`\\.|::|${PARAMETER}|${WILDCARD}|.`, 'gs')
/** Letters that stand for something else: those of `\d`, `[a-z]`, `:name` and `(?<name>`. */
const NOT_TEXT = new RegExp(
  String.raw`\\[a-z]|\[(?:\\.|[^\]\\])*\]|(?<!\?):(?:${NAME})|\?<\w+>`,
  'gi',
)

/** Keyed by what the app has declared, and never by what a client sends. */
const patterns = new Map<string, Pattern>()

/** `declared` is a text or a regular expression. Of the second, only the words are read. */
export function patternOf(declared: unknown): Pattern {
  const key = typeof declared === 'string' ? declared : `\0${declared}`
  if (!patterns.has(key)) {
    const { source = '', ignoreCase } = Object(declared) as Partial<RegExp>
    const words = wordsIn(ignoreCase ? source : '')
    const ofRegExp = { forms: [], hasWildcard: true, words, hasExpression: true }
    patterns.set(key, typeof declared === 'string' ? parse(declared) : ofRegExp)
  }
  return patterns.get(key) as Pattern
}

function parse(declared: string): Pattern {
  /** The forms of what has been read so far. After `/a{/b}`, they are `/a/b` and `/a`. */
  let forms: Form[] = [[]]
  /** The forms as they were before the last token, in case a `?` makes that token optional. */
  let beforeLastToken = forms
  /** The forms as they were before each `{` that is still open. */
  const beforeBraces: Form[][] = []
  /** Routers number the wildcards that have no name. */
  let unnamed = 0
  const followedBy = (...pieces: Form) => forms.map((form) => pieces.reduce(append, form))

  for (const { 0: token, groups = {} } of declared.replace(/^\^/, '').matchAll(TOKEN)) {
    const { lead = '', name, constraint, repeat, rest, group } = groups
    const before = forms
    if (token === '{') beforeBraces.push(before)
    else if (token === '}') forms = [...before, ...(beforeBraces.pop() ?? [])]
    else if (token === '?') forms = [...before, ...beforeLastToken]
    else if (name) forms = followedBy(lead, parameter(name, repeat !== '', constraint))
    else if (token[0] === '*' || group)
      forms = followedBy(parameter(rest ?? `${unnamed++}`, true, group))
    else forms = followedBy(token === '::' ? ':' : token.replace(/^\\/, ''))
    // `/:rest*` may be left out, and `/:rest+` may not.
    if (repeat === '*') forms = [...forms, ...before]
    beforeLastToken = before
  }
  return {
    forms: forms.map((form) =>
      form.map((piece) => (typeof piece === 'string' ? upperHex(asBrowsersSend(piece)) : piece)),
    ),
    hasWildcard: forms.flat().some((piece) => typeof piece !== 'string' && piece.isWildcard),
    words: wordsIn(declared),
    hasExpression: /[([+]/.test(declared),
  }
}

function parameter(name: string, isWildcard: boolean, constraint: string | undefined): Parameter {
  return { name: name.replaceAll('"', ''), isWildcard, constraint, words: wordsIn(constraint) }
}

/** Fixed text joins the text before it, up to the next slash. */
function append(form: Form, piece: Piece): Form {
  const last = form.at(-1)
  const joins = typeof last === 'string' && typeof piece === 'string' && piece !== '/'
  return joins ? form.with(-1, last + piece) : [...form, piece]
}

/** `admins?` has the words `admins` and `admin`. So `admin.*` has `admin` among its words too. */
function wordsIn(source = ''): string[] {
  const text = source.replace(NOT_TEXT, ' ').replaceAll('\\', '')
  return [...text.matchAll(/([\w.~@%-]+)([?*+{]?)/g)]
    .flatMap(([, word = '', repeat]) => (repeat ? [word, word.slice(0, -1)] : [word]))
    .filter((word) => /[a-z]/.test(word))
}

/** Whether `sent` is one of the words, with a capital and not as it was declared. */
export const isInOtherCapitals = (sent: string, words: readonly string[]): boolean =>
  sent !== sent.toLowerCase() &&
  !words.includes(sent) &&
  words.some((word) => word.toLowerCase() === sent.toLowerCase())
