import { createPolicy } from '@percentguard/core'
import type { Leak } from './probe.js'

/** What closes some leaks. */
export interface Fix {
  /** The `guardedPaths` entry for the leaks that the guard's other rules let through, if there are any. */
  readonly entry: string | undefined
  /** Whether some of those leave no evidence, so that the guard cannot find them without the entry. */
  readonly needsEntry: boolean
  /** The leaks that no entry closes. */
  readonly open: readonly Leak[]
}

/** Each entry is tried on the leaks. The shortest one that closes the most is the check's own prefix. */
export function fixFor(path: string, leaks: readonly Leak[]): Fix {
  const unlisted = leftOpen([], leaks)
  let best = { entry: undefined as string | undefined, open: unlisted }
  const segments = path.split('/')
  for (let length = 2; length <= segments.length; length++) {
    const entry = segments.slice(0, length).join('/')
    const open = leftOpen([entry], unlisted)
    if (open.length < best.open.length) best = { entry, open }
  }
  const leavesNoEvidence = ({ kinds }: Leak) =>
    kinds.includes('letter-case') || kinds.includes('semicolon')
  // A pair of changes may leak because of its other half.
  const needsEntry = unlisted.some((leak) => leak.kinds.length === 1 && leavesNoEvidence(leak))
  return { ...best, needsEntry }
}

function leftOpen(guardedPaths: string[], leaks: readonly Leak[]): readonly Leak[] {
  try {
    const { inspect } = createPolicy({ guardedPaths })
    return leaks.filter(({ target }) => !['reject', 'redirect'].includes(inspect(target).action))
  } catch (error) {
    // Not every path is a valid entry.
    if (error instanceof TypeError) return leaks
    throw error
  }
}
