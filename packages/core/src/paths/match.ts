import { firstSegments } from '../syntax/segments.js'
import { decode } from '../text/decode.js'
import { isLiterallyUnder, isUnder, type Prefix } from './prefix.js'
import { ANYWHERE, type ReadPath } from './readings.js'

/** Whether any program may read the path as under the prefix. An override's stricter rules apply there. */
export function mayBeUnder({ readings }: ReadPath, prefix: Prefix): boolean {
  return readings.some(({ segments }) => segments === ANYWHERE || isUnder(segments, prefix))
}

/**
 * Whether the path is under the prefix as it was sent, and still is once its dot segments are
 * resolved. An override's exceptions apply only there, so `/registry/../admin` does not get the exceptions of
 * `/registry`.
 */
export function staysUnder({ sent, readings }: ReadPath, prefix: Prefix): boolean {
  if (!isLiterallyUnder(sent, prefix)) return false
  return readings.every(
    ({ segments, dots }) =>
      segments !== ANYWHERE && (dots !== 'resolved' || isUnder(segments, prefix)),
  )
}

/**
 * A *disguise* is another spelling of a prefix in `guardedPaths`, such as `/admin;x/a` for `/admin`.
 * Some program reads the path as under that prefix, but the middleware on that prefix would not run,
 * or would run with other `:name` values. That middleware sees only what was sent.
 * `dotsReachApp` says that the policy lets dot segments through, plain or encoded.
 */
export function isDisguise(
  path: ReadPath,
  guarded: readonly Prefix[],
  dotsReachApp: boolean,
): boolean {
  return path.readings.some(({ segments, dots }) => {
    if (dots === 'kept' && !dotsReachApp) return false
    // No spelling escapes a check on `/`.
    if (segments === ANYWHERE) return guarded.some((prefix) => prefix.length > 0)
    return guarded.some((prefix) => escapesCheck(segments, path.sent, prefix))
  })
}

/** {@link isDisguise} for a path whose only reading is the path itself. */
export function isDisguiseAsSent(path: string, guarded: readonly Prefix[], count: number): boolean {
  const sent = firstSegments(path, count)
  return guarded.some((prefix) => escapesCheck(sent, sent, prefix))
}

function escapesCheck(read: readonly string[], sent: readonly string[], prefix: Prefix): boolean {
  if (!isUnder(read, prefix)) return false
  if (!isLiterallyUnder(sent, prefix)) return true
  // The middleware runs. It must also have seen the `:name` values that this reading has.
  return prefix.some((literal, at) => {
    const value = sent[at] as string
    return !literal && read[at] !== value && read[at] !== decode(value)
  })
}
