import {
  cautionFor,
  entryFor,
  isLiterallyUnder,
  isPlain,
  parsePrefix,
  pathOf,
  splitPath,
  type ValueSpan,
} from '@percentguard/core/internal'
import type { Allowing } from '../allowing.js'
import { looksLikeAnAttack } from '../attack.js'
import {
  admitsSpellings,
  cautionsFor,
  type Exception,
  escapesALetter,
  exceptionOf,
  exceptionsFor,
  overridesFor,
} from '../exceptions.js'
import { certainOf, type Judgement } from '../judge.js'
import type { Settings } from '../settings.js'
import { valuesOf } from '../values.js'
import { mergedSlashes } from './arrivals.js'
import { type Bypass, Bypasses, type LoggedRequest, wasServed } from './bypasses.js'
import { objectionsFrom, type Withheld } from './entries.js'
import { maskedPath } from './example.js'
import { type Group, Groups } from './groups.js'
import { forAnyId } from './ids.js'
import { LetterCase, type OtherCapitals } from './letter-case.js'
import { type SlashPattern, SlashPatterns } from './slash-patterns.js'
import { Suggestions } from './suggestions.js'
import { Twins } from './twins.js'

const NO_TOTALS = {
  requests: 0,
  rejected: 0,
  rejectedThatSucceeded: 0,
  /** Successes that pass only if the app has a route that takes them. They are not in `rejected`. */
  routeCouldTake: 0,
  /** Refused successes that `preset: 'canonical'` would redirect to a path that is served. Suspected bypasses are left out. */
  sloppy: 0,
  /** How many of `rejectedThatSucceeded` the entries and overrides leave rejected. */
  uncovered: 0,
  redirected: 0,
  rewritten: 0,
  succeeded: 0,
  withoutStatus: 0,
  /** Not rejected, although the path is not in its plain spelling. */
  notPlain: 0,
}

export interface ReplaySummary extends Allowing {
  readonly totals: Readonly<typeof NO_TOTALS>
  readonly bypasses: readonly Bypass[]
  /** Whether the search ran out of room, so that `bypasses` may lack some. */
  readonly bypassesIncomplete: boolean
  readonly groups: readonly Group[]
  /** Successes that differ from another only in letter case. The app's routes decide if they pass. */
  readonly letterCase: readonly OtherCapitals[]
  readonly letterCaseIncomplete: boolean
  /** The successful requests with an odd segment that `allowEncodedSlashes` lets in, by entry. */
  readonly slashes: readonly SlashPattern[]
  /** Those for which no entry is suggested. */
  readonly slashesWithoutEntry: readonly Withheld[]
  /** What to know before using `overrides` and `allowEncodedSlashes`. */
  readonly cautions: readonly string[]
}

const TOTAL_OF = { reject: 'rejected', redirect: 'redirected', rewrite: 'rewritten' } as const

/** The rules that an entry allows. */
const OF_SLASHES = ['empty-segment', 'encoded-separator']
const ODD_SLASH = /\/\/|%(?:25)*(?:2f|5c)/i

/** Judges past requests as the guard would, once it is enforced. Its memory does not grow with them. */
export class Replay {
  private readonly settings: Settings
  private readonly canonical: Settings
  private readonly bypasses: Bypasses
  private readonly letterCase: LetterCase
  private readonly groups = new Groups()
  private readonly suggestions = new Suggestions()
  private readonly slashes = new SlashPatterns()
  /** To merge the slashes of `/a//b` would be wrong if that was served, and `/a/b` was not found. */
  private readonly doubled = new Twins()
  private readonly totals = { ...NO_TOTALS }

  constructor(settings: Settings) {
    this.settings = settings.enforced()
    this.canonical = settings.canonical()
    this.bypasses = new Bypasses(this.settings)
    this.letterCase = new LetterCase(this.settings)
  }

  add({ method, target: logged, status }: LoggedRequest): void {
    const { totals } = this
    totals.requests++
    if (isSuccess(status)) totals.succeeded++
    if (status === undefined) totals.withoutStatus++
    // No guard sees a CONNECT.
    if (method === 'CONNECT') return
    const target = this.settings.withoutBase(logged)
    const request = { method, target, status }
    const judgement = this.settings.judge(request)
    const { code } = judgement.verdict
    const path = code === 'too-long' ? undefined : pathOf(target)
    if (path !== undefined) {
      const plain = isPlain(path)
      if (!plain && judgement.verdict.action !== 'reject') totals.notPlain++
      this.bypasses.add(path, plain, request)
      if (isSuccess(status)) this.letterCase.addSuccess(path)
    }
    if (status === 404) this.doubled.addFailed(request)
    if (code !== undefined) this.addFindings(request, judgement)
  }

  private addFindings(request: LoggedRequest, judgement: Judgement): void {
    const { totals, settings } = this
    const { target, status } = request
    const worked = isSuccess(status)
    const values = judgement.verdict.code === 'too-long' ? [] : valuesOf(target)
    // No route took it if it is an upgrade, or if a guard that redirects has answered 308.
    const certain = status === 101 || status === 308 ? judgement.verdict : certainOf(judgement)
    // The client of an upgrade follows no redirect, so the guard rejects it.
    const applied = <T>(action: T) => (status === 101 && action === 'redirect' ? 'reject' : action)
    const action = applied(certain.action)
    const counted = new Set<string>()
    for (const finding of certain.findings) {
      const rule = `${finding.code} ${finding.part} ${finding.action}`
      if (counted.has(rule)) continue
      counted.add(rule)
      // An override's report mode lets the request through, whatever the rule asks for.
      const shown = action === 'allow' ? 'report' : applied(finding.action)
      this.groups.add(target, values, { ...finding, action: shown }, worked)
    }
    if (action !== 'allow') totals[TOTAL_OF[action]]++
    if (!worked || !isRefused(judgement)) return
    if (action === 'reject') totals.rejectedThatSucceeded++
    else if (judgement.oddPath?.routeCouldTake) totals.routeCouldTake++
    const isCovered = this.advise(request, values, judgement, action === 'reject')
    if (action === 'reject' && !isCovered) totals.uncovered++
    // A redirect may lead to a refusal. After a 308, the log has that second request itself.
    if (action === 'redirect' && status !== 308 && !settings.arrivalOf(request, judgement)) {
      const next = { ...request, target: certain.target }
      const second = settings.judge(next)
      if (second.verdict.action === 'reject') this.addFindings(next, second)
    }
  }

  summary(): ReplaySummary {
    const totals = { ...this.totals }
    const bypasses = this.bypasses.found()
    const objectionTo = objectionsFrom(this.bypasses.checks(bypasses), this.settings.guarded)
    const slashes: SlashPattern[] = []
    const slashesWithoutEntry: Withheld[] = []
    const kept = this.doubled.found().map(({ target }) => splitPath(target))
    const isUnmergeable = (pattern: string) => {
      const start = parsePrefix(pattern.slice(0, -1)) ?? []
      return kept.some((path) => path.indexOf('') === start.length && isLiterallyUnder(path, start))
    }
    const isUnsafe = (one: Exception) => {
      if (!admitsSpellings(one)) return false
      const start = `/${one.prefix.join('/')}`
      // It would admit other spellings above a check, such as the `;x` in `/api/;x/admin`.
      if (objectionTo(`${start}/*`)) return true
      if (one.action !== 'rewrite') return false
      // To merge slashes would write to another object, or take `//admin` past a login in a proxy.
      return (
        kept.some(([first]) => first === one.prefix[0]) ||
        bypasses.some(({ prefix }) => prefix === start)
      )
    }
    for (const { needOnlyEntry, sloppy, mayMerge, ...row } of this.slashes.sorted(isUnmergeable)) {
      const objection = objectionTo(row.pattern)
      if (objection) slashesWithoutEntry.push({ ...row, ...objection })
      else slashes.push(row)
      if (!objection) totals.uncovered -= needOnlyEntry
      if (objection?.reason === 'no-entry') totals.sloppy += sloppy
    }
    totals.sloppy = Math.max(0, totals.sloppy - this.bypasses.sloppySuspects)
    const allowEncodedSlashes = slashes.map(({ pattern }) => pattern)
    const firstSegments = new Set(allowEncodedSlashes.map((entry) => splitPath(entry)[0]))
    const isWithheld = (entry: string) =>
      !firstSegments.has(splitPath(entry)[0]) || objectionTo(entry) !== undefined
    const { overrides, withheld } = this.suggestions.advice(isUnsafe, isWithheld)
    totals.uncovered = Math.min(totals.uncovered + withheld, totals.rejectedThatSucceeded)
    return {
      totals,
      bypasses,
      bypassesIncomplete: this.bypasses.incomplete,
      groups: this.groups.sorted(),
      letterCase: this.letterCase.found(),
      letterCaseIncomplete: this.letterCase.incomplete,
      slashes,
      slashesWithoutEntry,
      allowEncodedSlashes,
      overrides,
      cautions: [...new Set(allowEncodedSlashes.map(cautionFor)), ...cautionsFor(overrides, [])],
    }
  }

  /** For a success that would now be refused. Says whether the suggested overrides let it pass. */
  private advise(
    request: LoggedRequest,
    values: readonly ValueSpan[],
    judgement: Judgement,
    isSurelyRejected: boolean,
  ): boolean {
    const { settings } = this
    const { target, status } = request
    const { verdict, byRules, oddPath } = judgement
    const inTheWay = byRules.findings.filter(({ action }) => action === 'reject')
    const isAttack = looksLikeAnAttack(byRules, target)
    const needed = !isAttack && exceptionsFor(inTheWay, values, settings.checksSpelling(target))
    let after = judgement
    if (needed && needed.length > 0) {
      // An odd segment may still be refused once the rules let it pass.
      if (oddPath) after = settings.enforced(overridesFor(needed)).judge(request)
      if (!oddPath || !isRefused(after)) return this.suggestions.add(needed)
    }

    const isSloppy =
      verdict.action === 'reject' &&
      status !== 101 &&
      !oddPath?.routeCouldTake &&
      this.canonical.arrivalOf(request) !== undefined
    const path = pathOf(target) ?? ''
    if (oddPath?.status !== 'refused') {
      if (isSloppy) this.addSloppy(path, request)
      return false
    }
    const isRejected = status === 101 || verdict.action === 'reject'
    const mayBeHonest = isRejected && !isAttack && !escapesALetter(inTheWay)
    // It is slow to try an entry, and needless if nothing else is in the way.
    const lacksOnlyEntry =
      !settings.knowsRoutes && byRules.action === 'allow' && !path.includes('//')
    const isSure = oddPath.routeCouldTake || lacksOnlyEntry
    const entry = !mayBeHonest ? undefined : isSure ? entryFor(path) : after.oddPath?.entry
    if (isAttack || !(entry || ODD_SLASH.test(path))) {
      if (isSloppy) this.addSloppy(path, request)
      return false
    }
    // With an entry that begins with fixed text, it is never counted as a sloppy link.
    if (isSloppy && (!entry || forAnyId(entry).startsWith('/:')))
      this.bypasses.addSloppy(path, request)
    const mayMerge = !entry && path.includes('//')
    if (mayMerge && wasServed(request))
      this.doubled.addServed({ ...request, target: path }, target.replace(/^[^?]*/, mergedSlashes))
    // Only the whole log shows whether an entry is safe, and with it the overrides that it needs.
    const isEnough = entry
      ? this.suggestions.add((needed || []).map((one) => ({ ...one, entry })))
      : inTheWay.every(({ code }) => OF_SLASHES.includes(code))
    // The entry that keeps a doubled slash is the one for a URL that begins there.
    this.slashes.add(mayMerge ? entryFor(path.replace('//', '/x://')) : entry, {
      requests: 1,
      rejected: Number(isRejected),
      example: maskedPath(path, 0),
      needOnlyEntry: Number(isSurelyRejected && isEnough),
      sloppy: Number(isSloppy),
      mayMerge,
    })
    const override = mayMerge && isRejected && !isSloppy && settings.adviceFor(request).override
    return override ? this.suggestions.add([exceptionOf(override)]) : false
  }

  private addSloppy(path: string, request: LoggedRequest): void {
    this.totals.sloppy++
    this.bypasses.addSloppy(path, request)
  }
}

const isSuccess = (status = 0) => status === 101 || (status >= 200 && status < 400)

const isRefused = ({ verdict }: Judgement) =>
  verdict.action === 'reject' || verdict.action === 'redirect'
