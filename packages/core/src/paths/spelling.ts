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

interface Allowed {
  readonly action: 'allow'
  /** The indexes of the odd segments that only a route has taken. */
  readonly takenByRoute: readonly number[]
}

interface Refused {
  readonly action: 'redirect' | 'reject'
  readonly reason: Oddness | 'skips-mount'
  /** Where a redirect leads. That path is allowed. */
  readonly path?: string
  /** The entry of `allowEncodedSlashes` that would let the path in, if one would. */
  readonly entry?: string | undefined
}

const REASONS = ['separator', 'hidden-name', 'empty'] as const
const FILE_EXTENSION = /\.\d*[a-z][a-z\d]*$/i
/** Fits a parameter even if that takes only digits, and is the fixed text of no route. */
const ANY_VALUE = '7315902846'

export function decideSpelling(path: string, method: string, takers: Takers): Allowed | Refused {
  if (isPlain(path)) return { action: 'allow', takenByRoute: [] }
  const ask = (spelling: string) => takers.router(spelling).filter((one) => isFor(one, method))
  const segments = splitPath(path)
  const matches = ask(path)
  const isAllowed = allowedIn(path, takers.allowances)
  const routed = new Set(matches.flatMap(takenBy))
  const isTaken = (at: number) => routed.has(at) || isAllowed(at)
  const odd = oddnessOf(segments)
  const untaken = odd.map((oddness, at) => (isTaken(at) ? undefined : oddness))

  if (untaken.includes('same-uri'))
    return redirectTo(sameUri(segments, untaken), 'same-uri', method, takers)
  const reason = REASONS.find((oddness) => untaken.includes(oddness))
  if (reason) {
    // Only a request that reads is sent on by a guess: `DELETE /db/a%2Fb` must not delete `/db/a/b`.
    const guess = method === 'GET' || method === 'HEAD' ? likelyPath(segments, untaken) : undefined
    return {
      ...redirectTo(guess, reason, method, takers),
      reason,
      entry: entryFor(segments, untaken),
    }
  }

  const plain = plainSpelling(path, 'router')
  const skipped = skippedBy(matches, ask(plain))
  if (skipped.length > 0) {
    const spellsValue = segments.some((one, at) => isTaken(at) && (odd[at] || !isPlain(`/${one}`)))
    // With no value in it, the path has only escaped the `@` of a mount such as `/@admin`.
    if (!spellsValue) return redirectTo(plain, 'skips-mount', method, takers)
    // A mount such as `/db/:id/:file` is entered by any text in place of the value, so the value
    // does not spell it. A mount such as `/db/:id/billing` is not.
    if (skippedBy(ask(withAnyValues(segments)), skipped).length > 0)
      return { action: 'reject', reason: 'skips-mount' }
  }
  return { action: 'allow', takenByRoute: [...routed].filter((at) => odd[at] && !isAllowed(at)) }
}

/** Judges the new spelling too, so that the client needs one redirect, and none leads to a 400. */
function redirectTo(
  path: string | undefined,
  reason: Refused['reason'],
  method: string,
  takers: Takers,
): Refused {
  if (path === undefined) return { action: 'reject', reason }
  const next = decideSpelling(path, method, takers)
  return next.action === 'allow' ? { action: 'redirect', reason, path } : next
}

/** The same URI, with no needless escape or dot segment that is `untaken`. */
function sameUri(
  segments: readonly string[],
  untaken: readonly (Oddness | undefined)[],
): string | undefined {
  const names = segments.map((segment, at) =>
    untaken[at] === 'same-uri' ? plainEscapes(segment, 'file') : segment,
  )
  const hasDots = names.some((name, at) => untaken[at] && isDotSegment(name))
  // Programs differ on what `..` takes away after an empty segment or an encoded slash.
  if (hasDots && REASONS.some((oddness) => untaken.includes(oddness))) return undefined
  return `/${(hasDots ? resolveDots(names) : names).join('/')}`
}

/** The path that the client most likely meant, if there is one. */
function likelyPath(
  segments: readonly string[],
  untaken: readonly (Oddness | undefined)[],
): string | undefined {
  // These come before separators, because a route may take those once the rest is plain.
  if (untaken.includes('empty')) {
    const holdsUrl = segments.some(
      (one, at) => untaken[at + 1] === 'empty' && decode(one).endsWith(':'),
    )
    return holdsUrl
      ? undefined
      : `/${segments.filter((_, at) => untaken[at] !== 'empty').join('/')}`
  }
  // Some tools encode a file's whole path, as in `/img%2F2026%2Fa.png`. An id has no extension.
  // A URL in a segment is refused in the next round, for its doubled slash.
  const isFileLink =
    FILE_EXTENSION.test(decode(segments.at(-1) as string)) &&
    segments
      .filter((_, at) => untaken[at])
      .map(decode)
      .every((text) => decode(text) === text)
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
