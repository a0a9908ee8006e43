// Finds the entry of `allowEncodedSlashes` to suggest for a refused path. An outsider chooses which
// requests are refused, and so chooses the advice. It must be safe to paste.
import { followsScheme, joinPath, splitPath } from '../syntax/segments.js'
import { oddnessOf } from './plain.js'
import { parsePrefix } from './prefix.js'

/**
 * The narrowest entry that takes a path's odd segments. It begins with fixed text, or it would take
 * `/admin%2Fs.txt` too. It ends in `*` only for a URL in the path, and not for a sloppy `//`.
 */
export function entryFor(path: string): string | undefined {
  const segments = splitPath(path)
  const odd = oddnessOf(segments)
  const empty = odd.indexOf('empty')
  const holdsValue = odd.includes('separator') || odd.includes('hidden-name')
  if (empty < 0 ? !holdsValue : !followsScheme(segments, empty)) return undefined
  const end = empty < 0 ? odd.findLastIndex(Boolean) + 1 : empty - 1
  const parts = segments.slice(0, end).map((segment, at) => {
    const isLiteral = !odd[at] && parsePrefix(`/${segment}`)?.[0]?.spelling === segment
    return isLiteral ? segment : ':name'
  })
  if ((parts[0] ?? ':name') === ':name') return undefined
  return joinPath(empty < 0 ? parts : [...parts, '*'])
}

/** What the user must know before pasting an entry. */
export const cautionFor = (entry: string): string =>
  `A check below ${entry.split(/[:*]/, 1)[0]} must then be in guardedPaths.`
