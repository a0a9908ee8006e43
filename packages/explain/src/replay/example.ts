import type { Finding } from '@percentguard/core'
import { printable, splitPath, type ValueSpan } from '@percentguard/core/internal'
import { looksLikeAnId, prefixOf } from '../exceptions.js'
import { containsFinding } from '../values.js'

const MASK = '*'
const VALUE_LENGTH = 48
const EXAMPLE_LENGTH = 160

/** The target with only its route, its parameter names and the offending value left readable. */
export function maskedExample(
  target: string,
  values: readonly ValueSpan[],
  finding: Finding,
): string {
  if (values.length === 0)
    return `${printable(target.split(/[?@;#]|(?<=:\/\/)/, 1)[0] as string, 16)}${MASK}`
  const prefix = prefixOf(values, finding)
  let example = ''
  for (const [at, value] of values.entries()) {
    if (example.length > EXAMPLE_LENGTH) break
    const { raw, index, name, part } = value
    const isName = part === 'query' && name === undefined && target[index + raw.length] === '='
    const from = Math.max(0, finding.index - index - VALUE_LENGTH / 2)
    let text = MASK
    // The finding of `guardedPaths` stands before the first segment.
    const isDisguise = at === 0 && finding.code === 'disguised-path' && finding.index < index
    if (containsFinding(value, finding) || isDisguise) {
      text =
        (from > 0 ? '...' : '') +
        printable(withoutTail(raw, finding.index - index).slice(from), VALUE_LENGTH)
    } else if (isName || raw === '' || prefix[at] === raw) text = printable(raw, VALUE_LENGTH)
    const opensQuery = part === 'query' && values[at - 1]?.part === 'path'
    example += (part === 'path' ? '/' : opensQuery ? '?' : target[index - 1]) + text
  }
  return example.slice(0, EXAMPLE_LENGTH)
}

/** A path parameter or a fragment after the offence is a value of its own, often a session's. */
function withoutTail(raw: string, offset: number): string {
  return (
    raw.slice(0, Math.max(0, offset)) +
    raw.slice(Math.max(0, offset)).replace(/([;#]).+/s, `$1${MASK}`)
  )
}

/** A path with its identifiers masked after the first `shown` segments, and what follows `;` or `#`. */
export function maskedPath(path: string, shown: number): string {
  const segments = splitPath(path).map((segment, at) =>
    at >= shown && !segment.includes('%') && looksLikeAnId(segment)
      ? MASK
      : withoutTail(segment, 0),
  )
  return printable(`/${segments.join('/')}`, EXAMPLE_LENGTH)
}
