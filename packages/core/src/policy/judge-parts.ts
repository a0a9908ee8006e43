import { type Alphabet, PATH } from '../detect/alphabets.js'
import { findOffence } from '../detect/scan.js'
import { detectValue } from '../detect/value.js'
import { atLeast, rankOf, watchedIn } from '../options/masks.js'
import { isDisguise } from '../paths/match.js'
import { DOT_SEGMENT, EMPTY_SEGMENT, HIDDEN_TRAVERSAL } from '../rules/bits.js'
import { REWRITE } from '../rules/catalogue.js'
import { createFinding, nameLabel } from '../rules/finding.js'
import { decodeField, forEachPair, indexOrEnd } from '../syntax/pairs.js'
import { isDotSegment } from '../syntax/segments.js'
import type { Findings } from './findings.js'
import type { Scope } from './scope.js'

const DOTS = DOT_SEGMENT | HIDDEN_TRAVERSAL
const MARKUP = /["<{]/
/** More of a raw name than its label can show. */
const LABEL_SOURCE = 256

/** What judging one string needs, and where its findings go. */
export interface Inspection {
  readonly text: string
  readonly scope: Scope
  readonly findings: Findings
}

/** Judges the path, which begins at `pathStart`, against `guardedPaths`. */
export function judgeDisguise({ scope, findings }: Inspection, pathStart: number): void {
  if (!scope.path) return
  const action = scope.actionOf('disguised-path')
  if (action === 'allow') return
  // Some middleware compares the whole target, and so sees no segment of `http://host/admin`.
  const path = pathStart > 0 ? { ...scope.path, sent: [] } : scope.path
  // An override's report mode lets dots through too, while `guardedPaths` stays in force.
  const dotsReachApp =
    (atLeast(REWRITE, scope.masks('path')) & DOTS) !== DOTS || scope.mode !== scope.guardedMode
  if (!isDisguise(path, scope.config.guarded, dotsReachApp)) return
  findings.add(createFinding('disguised-path', 'path', action, pathStart, ''))
}

/** Judges the segments after the slash at `from`. */
export function judgeSegments(inspection: Inspection, from: number, pathEnd: number): void {
  const { text, scope, findings } = inspection
  let masks = scope.masks('path')
  let found = 0
  for (let start = from + 1, at = 0; start <= pathEnd; at++) {
    // Past the end of an entry, its exception ends too.
    if (at === scope.allowListedSegments) masks = scope.masks('path', undefined, at)
    const end = Math.min(indexOrEnd(text, '/', start), pathEnd)
    const first = text.charAt(start)
    const isDots = first === '.' && end - start < 3 && isDotSegment(text.slice(start, end))
    const isEmpty = end < pathEnd && (start === end || first === ';')
    const known = isDots ? DOT_SEGMENT : isEmpty ? EMPTY_SEGMENT : 0
    const wanted = watchedIn(masks) & ~found
    const offence = detectValue(text, start, end, PATH, wanted, scope.config.depth, known)
    if (offence) {
      findings.addValue(offence, masks)
      found |= offence.bits
    }
    start = end + 1
  }
}

/** Judges the pairs of a query or form, from `from` on, for the `watched` rules. */
export function judgePairs(
  inspection: Inspection,
  from: number,
  alphabet: Alphabet,
  watched: number,
): void {
  const { text, scope, findings } = inspection
  const strongest = scope.strongestMasks(alphabet.part)
  let wanted = watched & findings.wantedOf(strongest)
  forEachPair(text, from, '&', (start, equals, end) => {
    if (judgePair(inspection, start, equals, end, alphabet, wanted))
      wanted &= findings.wantedOf(strongest)
    return wanted ? findOffence(text, end, text.length, alphabet, wanted) : text.length
  })
}

/** Says whether `findings` was told of anything. */
function judgePair(
  { text, scope, findings }: Inspection,
  start: number,
  equals: number,
  end: number,
  alphabet: Alphabet,
  wanted: number,
): boolean {
  const inName = detectValue(text, start, equals, alphabet, wanted, scope.config.depth)
  const inValue = detectValue(text, equals + 1, end, alphabet, wanted, scope.config.depth)
  if (!inName && !inValue) return false
  const rawName = text.slice(start, equals)
  const masks = scope.masksOfPair(alphabet.part, rawName)
  if (!findings.wants(rankOf((inName?.bits ?? 0) | (inValue?.bits ?? 0), masks))) return false
  // A finding never holds a value. Without `=` the text may be one; so may JSON or XML that was
  // posted as a form, up to its first `=`.
  const isName = equals < end && !(alphabet.part === 'form' && MARKUP.test(rawName))
  const name = isName ? nameLabel(decodeField(rawName.slice(0, LABEL_SOURCE))) : undefined
  if (inName) findings.addValue(inName, masks, name)
  if (inValue) findings.addValue(inValue, masks, name)
  return true
}
