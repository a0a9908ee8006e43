// The rule that closes the bypass: an odd segment is let in only if something has taken it as a
// value. It looks for no sign that a spelling does harm, since most checks in an app cannot be seen.
import { isDotSegment, resolveDots, splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'
import { type Allowance, allowedIn, entryFor } from './allowance.js'
import {
  isPlain,
  type Oddness,
  oddnessOf,
  plainEscapes,
  plainSpelling,
  SEPARATOR,
} from './plain.js'
import { isFor, type Match, type Router, takenBy } from './routes.js'

/** What may take a segment: the app's routes, and the user's `allowEncodedSlashes`. */
export interface Takers {
  readonly router: Router
  readonly allowances: readonly Allowance[]
}

export type SpellingDecision =
  | {
      readonly action: 'allow'
      /** The indexes of the odd segments that only a route has taken. */
      readonly takenByRoute: readonly number[]
    }
  | {
      readonly action: 'redirect' | 'reject'
      readonly reason: Oddness | 'skips-mount'
      /** Where a redirect leads. That path is allowed. */
      readonly path?: string
      /** The entry of `allowEncodedSlashes` that would let the path in, if one would. */
      readonly entry?: string | undefined
    }

const FILE_EXTENSION = /\.\d*[a-z][a-z\d]*$/i
/** Fits a parameter even if that takes only digits, and is the fixed text of no route. */
const ANY_VALUE = '7315902846'

export function decideSpelling(path: string, method: string, takers: Takers): SpellingDecision {
  if (isPlain(path)) return { action: 'allow', takenByRoute: [] }
  const ask = (spelling: string) => takers.router(spelling).filter((one) => isFor(one, method))
  const segments = splitPath(path)
  const matches = ask(path)
  const isAllowed = allowedIn(path, takers.allowances)
  const routed = new Set(matches.flatMap(takenBy))
  const isTaken = (at: number) => routed.has(at) || isAllowed(at)
  const odd = oddnessOf(segments)
  const untaken = odd.map((oddness, at) => (isTaken(at) ? undefined : oddness))

  const reason = (['separator', 'hidden-name', 'empty', 'same-uri'] as const).find((oddness) =>
    untaken.includes(oddness),
  )
  if (reason) {
    const isRead = method === 'GET' || method === 'HEAD'
    const entry = entryFor(segments, untaken)
    return {
      ...redirectOrReject(respell(segments, untaken, isRead), method, takers),
      reason,
      entry,
    }
  }

  const skipped = skippedBy(matches, ask(plainSpelling(path, 'router')))
  if (skipped.length > 0) {
    const spellsValue = segments.some((one, at) => isTaken(at) && (odd[at] || !isPlain(`/${one}`)))
    // With no value in it, the path has only escaped the `@` of a mount such as `/@admin`.
    if (!spellsValue) {
      const answer = redirectOrReject(plainSpelling(path, 'router'), method, takers)
      return { ...answer, reason: 'skips-mount' }
    }
    // A mount such as `/db/:id/:file` is entered by any text in place of the value, so the value
    // does not spell it. A mount such as `/db/:id/billing` is not.
    if (skippedBy(ask(withAnyValues(segments)), skipped).length > 0)
      return { action: 'reject', reason: 'skips-mount' }
  }
  return { action: 'allow', takenByRoute: [...routed].filter((at) => odd[at] && !isAllowed(at)) }
}

/** Judges the new spelling too, so that the client needs one redirect, and none leads to a 400. */
function redirectOrReject(path: string | undefined, method: string, takers: Takers) {
  if (path === undefined) return { action: 'reject' } as const
  const next = decideSpelling(path, method, takers)
  if (next.action === 'reject') return { action: 'reject' } as const
  return {
    action: 'redirect',
    path: next.action === 'allow' ? path : (next.path as string),
  } as const
}

/**
 * The path, one step nearer to its plain spelling, unless that may name something else. Only a
 * request that reads is sent on by a guess: `DELETE /db/a%2Fb` must not delete `/db/a/b`.
 */
function respell(
  segments: readonly string[],
  untaken: readonly (Oddness | undefined)[],
  isRead: boolean,
): string | undefined {
  const having = (oddness: Oddness) => segments.filter((_, at) => untaken[at] === oddness)
  // Separators come last, because a route may take them once the rest is plain.
  if (untaken.includes('empty') || untaken.includes('same-uri')) {
    const endsScheme = (segment: string, at: number) =>
      untaken[at + 1] === 'empty' && decode(segment).endsWith(':')
    if (untaken.includes('empty') && (!isRead || segments.some(endsScheme))) return undefined
    const names = segments
      .map((segment, at) => (untaken[at] === 'same-uri' ? plainEscapes(segment, 'file') : segment))
      .filter((_, at) => untaken[at] !== 'empty')
    const hasDots = having('same-uri').some((segment) => isDotSegment(decode(segment)))
    return `/${(hasDots ? resolveDots(names) : names).join('/')}`
  }
  // Some tools encode a file's whole path, as in `/img%2F2026%2Fa.png`. An id has no extension.
  const isFileLink =
    isRead &&
    FILE_EXTENSION.test(decode(segments.at(-1) as string)) &&
    !untaken.includes('hidden-name') &&
    having('separator')
      .map(decode)
      .every((text) => decode(text) === text && !text.includes('://'))
  if (!isFileLink) return undefined
  return `/${segments.map((one, at) => (untaken[at] ? one.replace(SEPARATOR, '/') : one)).join('/')}`
}

/** The mounts and wildcard routes among `others` that are not among `matches`. */
function skippedBy(matches: readonly Match[], others: readonly Match[]): Match[] {
  const entered = new Set(matches.map(({ id }) => id))
  return others.filter(({ id, coversPrefix }) => coversPrefix && !entered.has(id))
}

/** The plain spelling, with other text for each name that was respelled or moved. */
function withAnyValues(segments: readonly string[]): string {
  let followsGap = false
  const masked = segments.map((segment) => {
    const names = plainSpelling(`/${segment}`, 'router')
    const isMasked = followsGap || names !== `/${segment}`
    // A segment such as `` or `..` has no name of its own, and moves the next one.
    followsGap = names === '/'
    return isMasked && !followsGap ? names.replace(/[^/]+/g, ANY_VALUE) : segment
  })
  return plainSpelling(`/${masked.join('/')}`, 'router')
}
