import { type Alphabet, PATH } from '../detect/alphabets.js'
import { findOffence } from '../detect/scan.js'
import { detectValue } from '../detect/value.js'
import type { Config } from '../options/compile.js'
import { rankOf } from '../options/masks.js'
import { isDisguise } from '../paths/match.js'
import { DISGUISED_PATH, DOT_SEGMENT, EMPTY_SEGMENT, HIDDEN_TRAVERSAL } from '../rules/bits.js'
import { ACTIONS } from '../rules/catalogue.js'
import { createFinding, type Finding, nameLabel } from '../rules/finding.js'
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
  readonly config: Config
  readonly scope: Scope
  readonly findings: Findings
}

/** Judges the path, which begins at `pathStart`, against `guardedPaths`. */
export function judgeDisguise({ config, scope, findings }: Inspection, pathStart: number): void {
  if (!scope.path) return
  const masks = scope.masks('path')
  if (!(masks.atLeastReport & DISGUISED_PATH)) return
  const context = {
    isAbsoluteForm: pathStart > 0,
    // An override's report mode lets dots through too, while `guardedPaths` stays in force.
    dotsReachApp: (masks.atLeastRewrite & DOTS) !== DOTS || scope.mode !== scope.guardedMode,
  }
  if (!isDisguise(scope.path, config.guarded, context)) return
  const action = ACTIONS[rankOf(DISGUISED_PATH, masks)] as Finding['action']
  findings.add(createFinding('disguised-path', 'path', action, pathStart, ''))
}

/** Judges the segments after the slash at `from`. */
export function judgeSegments(inspection: Inspection, from: number, pathEnd: number): void {
  const { text, config, findings } = inspection
  const masks = inspection.scope.masks('path')
  let wanted = masks.atLeastReport
  for (let start = from + 1; start <= pathEnd; ) {
    const end = Math.min(indexOrEnd(text, '/', start), pathEnd)
    const first = text.charAt(start)
    const isDots = first === '.' && end - start < 3 && isDotSegment(text.slice(start, end))
    const isEmpty = end < pathEnd && (start === end || first === ';')
    const offence = detectValue(
      text,
      start,
      end,
      PATH,
      wanted,
      config.depth,
      isDots ? DOT_SEGMENT : isEmpty ? EMPTY_SEGMENT : 0,
    )
    if (offence) {
      findings.addValue(offence, masks)
      wanted &= ~offence.bits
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
  { text, config, scope, findings }: Inspection,
  start: number,
  equals: number,
  end: number,
  alphabet: Alphabet,
  wanted: number,
): boolean {
  const inName = detectValue(text, start, equals, alphabet, wanted, config.depth)
  const inValue = detectValue(text, equals + 1, end, alphabet, wanted, config.depth)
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
