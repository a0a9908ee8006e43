import type { TargetVerdict } from '@percentguard/core'
import {
  isPlain,
  oddnessOf,
  pathOf,
  plainSpelling,
  splitPath,
  type ValueSpan,
} from '@percentguard/core/internal'
import type { Allowing } from '../allowing.js'
import { looksLikeAnAttack } from '../attack.js'
import { cautionsFor, exceptionsFor } from '../exceptions.js'
import { certainOf, type Judgement } from '../judge.js'
import type { RequestLine } from '../pasted.js'
import type { Settings } from '../settings.js'
import { valuesOf } from '../values.js'
import { type Bypass, Bypasses } from './bypasses.js'
import { objectionsFrom, type Withheld } from './entries.js'
import { type Group, Groups } from './groups.js'
import { type SlashPattern, SlashPatterns } from './slash-patterns.js'
import { Suggestions } from './suggestions.js'

interface LoggedRequest extends RequestLine {
  readonly status: number | undefined
}

interface Totals {
  requests: number
  rejected: number
  rejectedThatSucceeded: number
  /** Successes that pass only if the app has a route that takes them. No other total has them. */
  routeCouldTake: number
  redirected: number
  rewritten: number
  succeeded: number
  withoutStatus: number
  /** Not rejected, although the path is not in its plain spelling. */
  notPlain: number
}

export interface ReplaySummary extends Allowing {
  readonly totals: Readonly<Totals>
  readonly bypasses: readonly Bypass[]
  /** Whether the search ran out of room, so that `bypasses` may lack some. */
  readonly bypassesIncomplete: boolean
  readonly groups: readonly Group[]
  /** The successful requests with an odd slash that `allowEncodedSlashes` lets in, by entry. */
  readonly slashes: readonly SlashPattern[]
  /** Those for which no entry is suggested. */
  readonly slashesWithoutEntry: readonly Withheld[]
  /** What to know before using `overrides` and `allowEncodedSlashes`. */
  readonly cautions: readonly string[]
  /** How many of `rejectedThatSucceeded` the suggestions leave rejected. */
  readonly uncovered: number
}

const TOTAL_OF = { reject: 'rejected', redirect: 'redirected', rewrite: 'rewritten' } as const

const succeeded = ({ status = 0 }: LoggedRequest): boolean => status >= 200 && status < 400

/** Judges past requests as the guard would, once it is enforced. Its memory does not grow with them. */
export class Replay {
  private readonly settings: Settings
  private readonly bypasses: Bypasses
  private readonly groups = new Groups()
  private readonly suggestions = new Suggestions()
  private readonly slashes = new SlashPatterns()
  private uncovered = 0
  private readonly totals: Totals = {
    requests: 0,
    rejected: 0,
    rejectedThatSucceeded: 0,
    routeCouldTake: 0,
    redirected: 0,
    rewritten: 0,
    succeeded: 0,
    withoutStatus: 0,
    notPlain: 0,
  }

  constructor(settings: Settings) {
    this.settings = settings.enforced()
    this.bypasses = new Bypasses(settings.depth)
  }

  add(request: LoggedRequest): void {
    const { totals } = this
    const worked = succeeded(request)
    totals.requests++
    if (worked) totals.succeeded++
    if (request.status === undefined) totals.withoutStatus++
    // No guard sees a CONNECT.
    if (request.method === 'CONNECT') return
    const target = this.settings.withoutBase(request.target)
    const sent = { method: request.method, target }
    const judgement = this.settings.judge(sent)
    const { action, code } = judgement.verdict
    const path = code === 'too-long' ? undefined : pathOf(target)
    if (path !== undefined) {
      const plain = isPlain(path)
      if (!plain && action !== 'reject') totals.notPlain++
      // `/ADMIN%2Fa` is rejected for its slash, but its sender would go on to try `/ADMIN/a`.
      const arrival = () =>
        this.settings.arrivalOf(sent, judgement) ??
        this.settings.arrivalOf({ ...sent, target: plainSpelling(path) })
      this.bypasses.add(path, plain, request, arrival)
    }
    if (code === undefined) return

    const values = code === 'too-long' ? [] : valuesOf(target)
    const certain = certainOf(judgement)
    this.addFindings(target, values, certain, worked)
    if (certain.action !== 'allow') totals[TOTAL_OF[certain.action]]++
    if (worked && (action === 'reject' || action === 'redirect'))
      this.addRefusedSuccess(target, values, judgement)
  }

  summary(): ReplaySummary {
    const bypasses = this.bypasses.found()
    const objectionTo = objectionsFrom(this.bypasses.checks(bypasses), this.settings.guarded)
    const slashes: SlashPattern[] = []
    const slashesWithoutEntry: Withheld[] = []
    const { overrides, withheld } = this.suggestions.advice((one) => objectionTo(one) !== undefined)
    let uncovered = this.uncovered + withheld
    for (const { needOnlyEntry, ...row } of this.slashes.sorted()) {
      const objection = objectionTo(row.pattern)
      if (objection) {
        slashesWithoutEntry.push({ ...row, ...objection })
        uncovered += needOnlyEntry
      } else slashes.push(row)
    }
    const allowEncodedSlashes = slashes.map(({ pattern }) => pattern)
    return {
      totals: { ...this.totals },
      bypasses,
      bypassesIncomplete: this.bypasses.incomplete,
      groups: this.groups.sorted(),
      slashes,
      slashesWithoutEntry,
      allowEncodedSlashes,
      overrides,
      cautions: cautionsFor(overrides, allowEncodedSlashes),
      uncovered: Math.min(uncovered, this.totals.rejectedThatSucceeded),
    }
  }

  private addFindings(
    target: string,
    values: readonly ValueSpan[],
    { action, findings }: TargetVerdict,
    worked: boolean,
  ): void {
    for (const finding of findings) {
      const firstOfItsRule = findings.find(
        ({ code, part, action }) =>
          code === finding.code && part === finding.part && action === finding.action,
      )
      if (finding !== firstOfItsRule) continue
      // An override's report mode lets the request through, whatever the rule asks for.
      const applied = action === 'allow' ? { ...finding, action: 'report' as const } : finding
      this.groups.add(target, values, applied, worked)
    }
  }

  /** For a request that succeeded, and would now be rejected or redirected. */
  private addRefusedSuccess(
    target: string,
    values: readonly ValueSpan[],
    { verdict, byRules, oddPath }: Judgement,
  ): void {
    const isRejected = verdict.action === 'reject'
    const isCertain = !oddPath?.routeCouldTake
    const isAttack = looksLikeAnAttack(byRules, target)
    const path = pathOf(target) ?? ''
    const hasOddSlash =
      oddPath?.status === 'refused' && (oddPath.entry !== undefined || path.includes('//'))
    const inTheWay = byRules.findings.filter(({ action }) => action === 'reject')
    const needed = exceptionsFor(inTheWay, values, this.settings.checksSpelling(target))
    let isCovered = false
    if (hasOddSlash && !isAttack) {
      // It gets no override yet. Only the whole log shows whether its entry is safe.
      // The entry has the plain spelling of `/my%2Dshop`, so it loosens no rule for this request.
      const fitsEntry =
        byRules.action !== 'reject' || !oddnessOf(splitPath(path)).includes('same-uri')
      isCovered = isRejected && needed?.length === 0 && fitsEntry
      this.slashes.add(path, oddPath.entry, isRejected, isCovered && isCertain)
    } else if (needed?.length === inTheWay.length && byRules.action === 'reject' && !isAttack) {
      isCovered = this.suggestions.add(needed)
    }
    if (!isCertain) this.totals.routeCouldTake++
    if (!isRejected || !isCertain) return
    this.totals.rejectedThatSucceeded++
    if (!isCovered) this.uncovered++
  }
}
