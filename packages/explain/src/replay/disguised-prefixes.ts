import { ANYWHERE, decode, plainEscapes, readPath } from '@percentguard/core/internal'
import { looksLikeAnId, spellingInPrefix } from '../exceptions.js'
import { MAX_SEGMENTS } from './prefix-table.js'

/** A prefix that a path is under in some reading, but not as it was sent. */
export interface Disguised {
  readonly prefix: string
  /** How many segments it has. */
  readonly length: number
  /** Whether only letter case hides it. */
  readonly byCase: boolean
}

/** A plain path has other readings if it can be cut at a mark or decoded again, or has a capital before its leaf. */
export const MAY_HAVE_READINGS = /[;#%]|^\/[^/A-Z]*[A-Z]|[A-Z][^/A-Z]*\//
const CAPITAL = /[A-Z]/

/** For each reading, the shortest prefix that the path disguises. It disguises all longer ones too. */
export function disguisedPrefixes(path: string, depth: number): Disguised[] {
  const { sent, readings } = readPath(path, MAX_SEGMENTS + 1, depth)
  const found: Disguised[] = []
  for (const { segments, dots } of readings) {
    if (segments === ANYWHERE || dots === 'kept') continue
    let before = ''
    let hadCapital = false
    for (let at = 0; at < Math.min(segments.length, MAX_SEGMENTS); at++) {
      const segment = segments[at] as string
      const asSent = sent[at] ?? ''
      const isLeaf = at > 0 && at === segments.length - 1
      // An encoder's `pat%40example.com` at the end of a path is a value, and no disguise.
      const isValue = plainEscapes(asSent) === asSent && decode(asSent) === segment
      if (isLeaf && (segment === asSent || isValue)) break
      const spelling = spellingInPrefix(segment)
      if (spelling === undefined) break
      const [length, byCase] = [at + 1, spelling === asSent]
      // Sites link to their folders in lower case. In a name or an identifier, case means something.
      if (!hadCapital && !isLeaf && CAPITAL.test(segment) && !looksLikeAnId(segment)) {
        const lower = spellingInPrefix(segment.toLowerCase())
        hadCapital = lower !== undefined && lower !== spelling
        if (hadCapital) found.push({ prefix: `${before}/${lower}`, length, byCase })
      }
      before += `/${spelling}`
      if (spelling === asSent) continue
      found.push({ prefix: before, length, byCase: false })
      break
    }
  }
  return found
}
