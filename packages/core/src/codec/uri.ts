import { refuseDotSegment, refuseSegment } from '../detect/refuse.js'
import { quote } from '../options/shape.js'
import { encodeComponent, isScalar, type Scalar, spellingOf } from './encode.js'
import { buildQuery, type QueryInput } from './query.js'
import { type Position, positionsOf } from './uri-positions.js'

/**
 * What a `uri` template takes: text anywhere, a `URL` as the base, a list as path segments, and an
 * object as query parameters.
 * @example const segments: UriValue = ['a b', 'c']
 */
export type UriValue = Scalar | object

function misuse(problem: string): never {
  throw new TypeError(`percentguard: uri ${problem}`)
}

/**
 * A template tag that encodes each value for where it stands. The literal text is left alone.
 * @throws {PercentGuardError} if a value makes a path segment empty, `.` or `..`.
 * @throws {TypeError} for `undefined`, or a string where the scheme or host stands.
 * @example
 * uri`/wiki/${'AC/DC'}?q=${'a&b'}` // '/wiki/AC%2FDC?q=a%26b'
 * uri`postgres://${'pat'}:${'p@ss'}@db.example.com/shop` // 'postgres://pat:p%40ss@db.example.com/shop'
 * uri`${new URL('https://example.com')}/${['a b', 'c']}?${{ page: 2 }}` // 'https://example.com/a%20b/c?page=2'
 */
export function uri(strings: TemplateStringsArray, ...values: readonly UriValue[]): string {
  if (!Array.isArray(strings))
    misuse('is a template tag. Write uri`/items/${id}`, without parentheses.')
  const positions = positionsOf(strings)
  const inPath: [start: number, end: number][] = []
  let url = strings[0] as string
  positions.forEach((position, at) => {
    const value = values[at]
    const next = strings[at + 1] as string
    if (position === 'base') {
      url = joinBase(value, next, at === positions.length - 1)
      return
    }
    const encoded = encodeAt(position, value)
    if (position === 'path') inPath.push([url.length, url.length + encoded.length])
    url += encoded + next
  })
  for (const [start, end] of inPath) checkSegments(url, start, end)
  return url
}

function joinBase(base: unknown, next: string, isLast: boolean): string {
  if (!(base instanceof URL)) refuseHost(base)
  const { href } = base
  if (isLast && next === '') return href
  if (href.includes('#') || (href.includes('?') && next[0] !== '#')) {
    misuse(
      'cannot add to a base that has a query or fragment. To add parameters, use withQuery(base, params).',
    )
  }
  if (next[0] === '?' || next[0] === '#') return href + next
  let end = href.length
  while (href[end - 1] === '/') end--
  return `${href.slice(0, end)}/${next.replace(/^\/+/, '')}`
}

function refuseHost(value: unknown): never {
  const kind = typeof value === 'string' ? 'a string' : quote(value)
  return misuse(
    `got ${kind} where the scheme or host stands. Begin with a URL, as in uri\`\${new URL(base)}/items/\${id}\`, or with "/" or "./".`,
  )
}

function encodeAt(position: Position, value: unknown): string {
  if (position === 'port' && Number.isInteger(value)) return String(value)
  if (position === 'port')
    misuse('takes a port as a number, since text could change the scheme or host: ${Number(port)}.')
  if (position === 'host') refuseHost(value)
  const text = spellingOf(value)
  if (text !== undefined) return encodeComponent(text)
  if (position === 'userinfo')
    misuse(`got ${quote(value)} as a user or password. Check that the setting exists, and is text.`)
  if (position === 'path' && Array.isArray(value) && Array.from(value).every(isScalar)) {
    return value.map(encodeComponent).join('/')
  }
  if (position === 'pairs' && typeof value === 'object' && value !== null)
    return buildQuery(value as QueryInput)
  return misuse(
    `cannot write ${quote(value)} there. A list of texts gives path segments, and an object gives parameters, of which it skips the missing ones: uri\`/files/\${['a', 'b']}?\${{ tag: ['a', 'b'], page }}\`.`,
  )
}

const EMPTY_SEGMENT =
  'A value leaves a path segment empty. If it is optional, put it in the query: uri`/items?${{ id }}`.'

/** Checks each whole segment that a value has a share in: `/.${'.'}` is a dot segment too. */
function checkSegments(url: string, valueStart: number, valueEnd: number): void {
  let index = valueStart === 0 ? 0 : url.lastIndexOf('/', valueStart - 1) + 1
  const end = valueEnd + url.slice(valueEnd).search(/[/?#]|$/)
  for (const segment of url.slice(index, end).split('/')) {
    if (segment === '') refuseSegment('empty-segment', index, EMPTY_SEGMENT)
    refuseDotSegment(segment, index)
    index += segment.length + 1
  }
}
