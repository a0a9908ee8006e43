import { REDIRECT, REJECT, REPORT, REWRITE } from '../rules/catalogue.js'

/** One part's rule table. Each mask holds the rules whose action is at least that strong. */
export interface Masks {
  readonly report: number
  readonly rewrite: number
  readonly redirect: number
  readonly reject: number
}

/** Some cells of a table: `rules` says which. */
export interface Patch extends Masks {
  readonly rules: number
}

export const NO_MASKS: Masks = { report: 0, rewrite: 0, redirect: 0, reject: 0 }

export function createPatch(cells: readonly (readonly [bit: number, rank: number])[]): Patch {
  const from = (least: number) =>
    cells.reduce((mask, [bit, rank]) => (rank >= least ? mask | bit : mask), 0)
  return {
    rules: from(0),
    report: from(REPORT),
    rewrite: from(REWRITE),
    redirect: from(REDIRECT),
    reject: from(REJECT),
  }
}

/** Sets the patch's cells: all of them, or unless it `mayLoosen` only those that get stronger. */
export function applyPatch(masks: Masks, patch: Patch, mayLoosen: boolean): Masks {
  const kept = mayLoosen ? ~patch.rules : -1
  return {
    report: (masks.report & kept) | patch.report,
    rewrite: (masks.rewrite & kept) | patch.rewrite,
    redirect: (masks.redirect & kept) | patch.redirect,
    reject: (masks.reject & kept) | patch.reject,
  }
}

/** The rank of the strongest action among some rules. */
export function rankOf(bits: number, masks: Masks): number {
  if (bits & masks.reject) return REJECT
  if (bits & masks.redirect) return REDIRECT
  if (bits & masks.rewrite) return REWRITE
  return bits & masks.report ? REPORT : 0
}

export const repairsOf = (masks: Masks): number => masks.rewrite & ~masks.reject
