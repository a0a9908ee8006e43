import { ACTIONS, REJECT, REPORT, REWRITE } from '../rules/catalogue.js'

/**
 * A table of actions for one part. At each rank of `ACTIONS`, it has the rules whose action is at
 * least that strong. So the first mask has every rule that the table names, even to allow it.
 */
export type Masks = readonly number[]

export const createMasks = (cells: readonly (readonly [bit: number, rank: number])[]): Masks =>
  ACTIONS.map((_, least) => cells.reduce((all, [bit, rank]) => (rank < least ? all : all | bit), 0))

/** The rules whose action has this rank or a higher one. */
export const atLeast = (rank: number, masks: Masks): number => masks[rank] ?? 0

/** The rules that a table names. */
export const namedIn = (masks: Masks): number => atLeast(0, masks)

/** The rules that give a finding. */
export const watchedIn = (masks: Masks): number => atLeast(REPORT, masks)

/** The rules whose action is `rewrite` or `redirect`. */
export const repairsOf = (masks: Masks): number => atLeast(REWRITE, masks) & ~atLeast(REJECT, masks)

/** Gives the rules of `patch` its actions. Without `getsExceptions`, an action can only get stronger. */
export function applyPatch(masks: Masks, patch: Masks, getsExceptions: boolean): Masks {
  const kept = getsExceptions ? ~namedIn(patch) : -1
  return masks.map((mask, rank) => (mask & kept) | atLeast(rank, patch))
}

/** The rank of the strongest action among some rules. */
export function rankOf(bits: number, masks: Masks): number {
  let rank = REJECT
  while (rank > 0 && !(bits & atLeast(rank, masks))) rank--
  return rank
}
