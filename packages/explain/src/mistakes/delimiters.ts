// A `#`, `?` or `&` that was meant as text, and a `\` that was not. Each is also right as a delimiter, so these checks
// need a sign in the text around it.
import { encodeComponent } from '@percentguard/core'
import { decode, isNestedUrl } from '@percentguard/core/internal'
import { type Check, checkBy } from './check.js'
import { mapValues, partsOf } from './map-values.js'

const REST_OF_A_FILE_NAME =
  /^[^/=?]*\.(?:pdf|docx?|xlsx?|pptx?|txt|csv|zip|png|jpe?g|mp[34])(?:\?|$)/i

/** The signs, each as what stands before the `#` and what follows it. */
const HASH_AS_TEXT: readonly (readonly [before: RegExp, after: RegExp])[] = [
  [/(?: |%20)$/, /^\w/], // invoice #12
  [/./, /^(?: |%20|&)/], // no# 5
  [/\b[CF]$/i, /^(?!\w)/], // C#
  [/[?&][^?&=]+=$/, /^\w/], // ?colour=#fff
  [/^[^?]*\/[^/.?]+$/, REST_OF_A_FILE_NAME], // scan#2.pdf
]

function mendHashes(url: string): string {
  const pieces = url.split('#')
  const fragmentAt = pieces.findIndex(
    (piece, at) =>
      at > 0 &&
      !HASH_AS_TEXT.some(
        ([before, after]) => before.test(pieces[at - 1] ?? '') && after.test(piece),
      ),
  )
  const fragment = fragmentAt < 0 ? [] : pieces.splice(fragmentAt)
  return [pieces.join('%23'), ...fragment].join('#')
}

export const hashInValue = checkBy(
  'delimiter-in-value',
  'A "#" is probably a part of a name or value. A browser sends nothing from a raw "#" on. Write it as %23: encodeComponent(text) does.',
  mendHashes,
)

/** A raw space shows text that nobody encoded, but not whether its `#` is text too. */
export const doubtfulHash: Check = (url) => {
  const { path, query, fragment } = partsOf(url)
  if (!fragment.includes(' ')) return undefined
  return {
    kind: 'delimiter-in-value',
    message:
      'The text after "#" has a space, so it may be the rest of a name. If it is, write the "#" as %23. A browser sends nothing from a raw "#" on.',
    after: path + query,
  }
}

export const questionMarkInName = checkBy(
  'delimiter-in-value',
  'A "?" is probably a part of a name. A raw "?" ends the path. Write it as %3F: encodeComponent(text) does.',
  (url) => {
    const { path, query, fragment } = partsOf(url)
    const isText = /^\?+(?: |%20|\.\w)[^=]*$/.test(query)
    return isText ? path + query.replaceAll('?', '%3F') + fragment : url
  },
)

const BEFORE_A_PAIR = /\?(?=[\w.%[\]-]+=)/g
/** In `?next=/a?b=1`, `?to=page.php?b=1` and JSON, the second `?` belongs to the value. */
const HAS_ITS_OWN_QUERY = /^[^?]*(?:[/"]|%2[2F]|\.(?:php|html?|aspx?|jsp)\?)/i

/** A `?` counts only before a name and an `=`, so `?q=why?` is text. */
export const secondQuestionMark = checkBy(
  'second-question-mark',
  'A second "?" is probably meant as "&". Only the first one begins the query, so the app does not get the parameter after it. Add parameters with withQuery(url, values).',
  (url) => {
    const { path, query, fragment } = partsOf(url)
    if (!query) return url
    // In `??a=1` and `?a=1&?b=2` the delimiter is there already.
    const mend = (pair: string) =>
      HAS_ITS_OWN_QUERY.test(pair) ? pair : pair.replace(BEFORE_A_PAIR, (_, at) => (at ? '&' : ''))
    return `${path}?${query.slice(1).split('&').map(mend).join('&')}${fragment}`
  },
)

const SPACE_AT_END = /(?:[ +]|%20)$/
const SPACE = /[ +]|%20/
const CAPITAL_IN_LAST_WORD = /(?:^|[= +]|%20)[A-Z][A-Za-z]*$/

/** `AT&T` and `salt & pepper`. A name without a value, as in `?a=1&debug`, is a flag. */
const continuesValue = (before: string, after: string) =>
  !after.includes('=') &&
  (SPACE.test(after) ||
    (after !== '' && SPACE_AT_END.test(before)) ||
    (CAPITAL_IN_LAST_WORD.test(before) && /^[A-Z]/.test(after)))

const STARTS_JSON = /^[^=]*=(?:[{[]|%[57]B)/i
/** The quotes that begin or end a string of JSON. */
const quotesIn = (raw: string) => decode(raw).replace(/\\./g, '').split('"').length - 1

function mendAmpersands(url: string): string {
  const { path, query, fragment } = partsOf(url)
  const pieces = query.split('&')
  const lastQuoted = pieces.findLastIndex(quotesIn)
  let isInValue = false
  let isInString = false
  const pairs = pieces.map((piece, at) => {
    const isJson = isInString && at <= lastQuoted
    const isText = isJson || (isInValue && continuesValue(pieces[at - 1] ?? '', piece))
    isInValue = isText || piece.includes('=')
    isInString = (isJson || STARTS_JSON.test(piece)) && isJson !== (quotesIn(piece) % 2 === 1)
    return at === 0 ? piece : (isText ? '%26' : '&') + piece
  })
  return path + pairs.join('') + fragment
}

export const ampersandInValue = checkBy(
  'delimiter-in-value',
  'An "&" is probably a part of a value. The app gets only the text before it. Write it as %26: buildQuery does.',
  mendAmpersands,
)

/** An encoded one may be text, as in `CORP%5Cann`, so it counts only before a file's name. */
export const backslashes = checkBy(
  'backslash',
  'A backslash is probably meant as a slash. On Windows, path.join writes them. Join the segments of a URL with "/".',
  (url) => {
    const { path, query, fragment } = partsOf(url)
    const isFile = REST_OF_A_FILE_NAME.test(path.slice(path.lastIndexOf('/') + 1))
    return path.replace(isFile ? /\\|%5C/gi : /\\/g, '/') + query + fragment
  },
)

/** A URL without a query of its own arrives whole, so `?next=/a/b` is no mistake. */
const isUrlWithQuery = (raw: string) => raw.includes('?') && isNestedUrl(decode(raw))

export const urlInValue: Check = (url) => {
  const found: string[] = []
  const without = mapValues(url, ({ raw, name }) => {
    if (name === undefined || !isUrlWithQuery(raw)) return raw
    found.push(raw)
    return ''
  })
  const [inner] = found
  if (inner === undefined) return undefined
  const kind = 'url-in-value'
  const message =
    'A URL in a value is not encoded. The app ends it at its first "&", and decodes its escapes. Put the whole URL through encodeComponent.'
  const { path, query, fragment } = partsOf(url)
  const isClear = found.length === 1 && query.endsWith(inner) && !/[%+]/.test(inner)
  if (!isClear) {
    const doubt = 'Only the sender knows which parameters and escapes are its own.'
    return { kind, message: `${message} ${doubt}`, after: without }
  }
  const to = encodeComponent(inner)
  const after = path + query.slice(0, -inner.length) + to + fragment
  return { kind, message, changes: [{ from: inner, to }], after }
}

/** No check can know of every `+`, `&` or `#` that was meant as text, so a mend says how it took the rest. */
export function delimitersLeftIn(mended = ''): string[] {
  const { query, fragment } = partsOf(mended)
  const doubts: readonly (readonly [applies: boolean, sentence: string])[] = [
    [query.includes('+'), 'each "+" in the query is a space. For a plus, write %2B.'],
    [/&[^&=]+(?:&|$)/.test(query), 'each "&" begins a parameter. For text, write %26.'],
    [
      fragment !== '' && !/^#!?\//.test(fragment),
      '"#" begins a fragment, which is not sent. For text, write %23.',
    ],
  ]
  return doubts.flatMap(([applies, sentence]) => (applies ? `In the mended URL, ${sentence}` : []))
}
