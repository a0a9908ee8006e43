import { REDIRECT, REJECT, REPORT, REWRITE } from '../rules/catalogue.js'

/** One part's rule table. Each mask holds the rules whose action is at least that strong. */
export interface Masks {
  readonly atLeastReport: number
  readonly atLeastRewrite: number
  readonly atLeastRedirect: number
  readonly atLeastReject: number
}

/** New actions for some rules. `rules` says which rules those are. */
export interface Patch extends Masks {
  readonly rules: number
}

export function createPatch(cells: readonly (readonly [bit: number, rank: number])[]): Patch {
  const from = (least: number) =>
    cells.reduce((mask, [bit, rank]) => (rank >= least ? mask | bit : mask), 0)
  return {
    rules: from(0),
    atLeastReport: from(REPORT),
    atLeastRewrite: from(REWRITE),
    atLeastRedirect: from(REDIRECT),
    atLeastReject: from(REJECT),
  }
}

/** Gives rules the patch's actions. Without `getsExceptions`, an action can only get stronger. */
export function applyPatch(masks: Masks, patch: Patch, getsExceptions: boolean): Masks {
  const kept = getsExceptions ? ~patch.rules : -1
  return {
    atLeastReport: (masks.atLeastReport & kept) | patch.atLeastReport,
    atLeastRewrite: (masks.atLeastRewrite & kept) | patch.atLeastRewrite,
    atLeastRedirect: (masks.atLeastRedirect & kept) | patch.atLeastRedirect,
    atLeastReject: (masks.atLeastReject & kept) | patch.atLeastReject,
  }
}

/** The rank of the strongest action among some rules. */
export function rankOf(bits: number, masks: Masks): number {
  if (bits & masks.atLeastReject) return REJECT
  if (bits & masks.atLeastRedirect) return REDIRECT
  if (bits & masks.atLeastRewrite) return REWRITE
  return bits & masks.atLeastReport ? REPORT : 0
}

/** The rules whose action is stronger than a rank. */
export function strongerThan(rank: number, masks: Masks): number {
  if (rank < REPORT) return masks.atLeastReport
  if (rank < REWRITE) return masks.atLeastRewrite
  if (rank < REDIRECT) return masks.atLeastRedirect
  return rank < REJECT ? masks.atLeastReject : 0
}

/** The rules whose action is `rewrite` or `redirect`. */
export const repairsOf = (masks: Masks): number => masks.atLeastRewrite & ~masks.atLeastReject
