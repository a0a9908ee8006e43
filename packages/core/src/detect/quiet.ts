import { HIDDEN_TRAVERSAL, LAYER_RULES, NONCANONICAL_ESCAPE } from '../rules/bits.js'
import { type Alphabet, NON_ASCII, PATH, QUERY } from './alphabets.js'

// Sources of patterns for *quiet* text, which breaks none of the `watched` rules. They come from the
// scanner's own tables, but for the escapes of `%`, which are spelled out here.

/** Keeps a pattern's backtracking stack far from V8's limit, whatever `limits.targetLength` is. */
export const LONGEST_QUIET = 1_048_576

const HEX = '[0-9A-F]'
const TAIL = `%[89AB]${HEX}`
/** The grammar of RFC 3629, section 4, less the first `%`. Each letter stands in a class. */
const MULTIBYTE = [
  `[E](?:[1-9A-CEF]${TAIL}|0%[AB]${HEX}|[D]%[89]${HEX})${TAIL}`,
  `(?:[C][2-9A-F]|[D]${HEX})${TAIL}`,
  `[F](?:0%[9AB]${HEX}|[1-3]${TAIL}|4%8${HEX})${TAIL}${TAIL}`,
]
/** A percent sign that the next decode will not take for an escape. */
const LONE_PERCENT = '25(?!(?:[\\dA-Fa-f]|%[346])[\\dA-Fa-f%])'

function quietCodes(table: Int32Array, watched: number, except: string): number[] {
  return Array.from({ length: 95 }, (_, at) => 0x20 + at).filter(
    (code) => !((table[code] as number) & watched) && !except.includes(String.fromCharCode(code)),
  )
}

function escapes(alphabet: Alphabet, watched: number, except: string): string {
  const codes = quietCodes(alphabet.escaped, watched, except)
  const ascii = [2, 3, 4, 5, 6, 7].map(
    (high) =>
      `${high}[${codes.map((code) => (code >> 4 === high ? (code & 15).toString(16) : '')).join('')}]`,
  )
  const upperCase = [
    ...ascii,
    ...((alphabet.escaped[NON_ASCII] as number) & watched ? [] : MULTIBYTE),
  ]
    .join('|')
    .toUpperCase()
  if (watched & NONCANONICAL_ESCAPE) return upperCase
  return upperCase.replace(/[A-F](?:-[A-F])?/g, (letters) => letters + letters.toLowerCase())
}

/** Plain characters, and between them `others`. Unrolled, so that a plain run is one tight loop. */
function run(alphabet: Alphabet, watched: number, except: string, others: string): string {
  const plain = `[${quietCodes(alphabet.raw, watched, `%${except}`)
    .map((code) => `\\x${code.toString(16)}`)
    .join('')}]*`
  return `${plain}(?:(?:${others})${plain})*`
}

/** Segments that are neither empty nor dots, and that no reading splits or cuts. Then a query. */
export function quietTarget(inPath: number, inQuery: number): string {
  const watched = inPath | HIDDEN_TRAVERSAL
  const segment = run(PATH, watched, '/?#', `%(?:${escapes(PATH, watched, '')}|${LONE_PERCENT})`)
  return `(?:/(?!/|\\.\\.?(?:[/?]|$))${segment})+(?:\\?${quietQuery(inQuery)})?`
}

function quietQuery(watched: number): string {
  return run(QUERY, watched, '', `%(?:${escapes(QUERY, watched, '%')}|${LONE_PERCENT})`)
}

/**
 * A pair whose value is a nested URL, then the quiet rest of the query. Its deeper escapes are of
 * punctuation alone and it has no `..`, so no decode of it hides anything.
 */
export function quietNestedPair(watched: number, depth: number): string {
  const deeper = depth > 1 ? `|(?:25){1,${depth - 1}}(?:2[0-46-9A-DFa-df]|3[A-Fa-f]|40)` : ''
  const value = run(
    QUERY,
    watched,
    '&.',
    `%(?:${escapes(QUERY, watched | LAYER_RULES, '.')}${deeper})|\\.(?!\\.)`,
  )
  return `[\\w.-]+=(?=(?:https?(?::|%3[Aa])(?:/|%2[Ff]))?(?:/|%2[Ff]))${value}(?:$|&${quietQuery(watched)})`
}
