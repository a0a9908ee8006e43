import type { Part } from '@percentguard/core'
import { mapValues } from './map-values.js'
import type { Change, Mistake } from './mistake.js'

/** A mistake that was seen in a URL, before the policy is asked about its fix. */
export interface Diagnosis extends Omit<Mistake, 'fixed'> {
  /** What the next check reads: the URL with `changes` made, or without what cannot be mended. */
  readonly after: string
}

/** Looks for one mistake in a URL that has no origin. */
export type Check = (url: string) => Diagnosis | undefined

const DELIMITER = /[/?&=#]/

/** The pieces that differ. If a delimiter came or went, the whole URL is the piece. */
function changesBetween(before: string, after: string): Change[] {
  const pieces = before.split(DELIMITER)
  const mended = after.split(DELIMITER)
  if (pieces.length !== mended.length) return [{ from: before, to: after }]
  return pieces
    .map((from, at) => ({ from, to: mended[at] ?? '' }))
    .filter(({ from, to }) => from !== to)
}

/** The check for a mistake that is there if mending changes the URL. */
export const checkBy =
  (kind: Mistake['kind'], message: string, mend: (url: string) => string): Check =>
  (url) => {
    const after = mend(url)
    return after === url ? undefined : { kind, message, changes: changesBetween(url, after), after }
  }

/**
 * The check for a mistake that only the sender can mend. `find` gives the faulty text of a value.
 * Such a value is hidden from later checks, whose fix of it would be half done.
 */
export const checkWithoutMend =
  (
    kind: Mistake['kind'],
    describe: (found: string) => string,
    find: (raw: string, part: Part, name?: string) => string | undefined,
  ): Check =>
  (url) => {
    let first: string | undefined
    const after = mapValues(url, ({ raw, part, name }) => {
      const found = find(raw, part, name)
      first ??= found
      return found === undefined ? raw : ''
    })
    return first === undefined ? undefined : { kind, message: describe(first), after }
  }
