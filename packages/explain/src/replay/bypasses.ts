import {
  firstSegments,
  isLiterallyUnder,
  isUnder,
  parsePrefix,
  plainSpelling,
  splitPath,
} from '@percentguard/core/internal'
import { looksLikeAnId, spellingInPrefix } from '../exceptions.js'
import type { Settings } from '../settings.js'
import { disguisedPrefixes, MAY_HAVE_READINGS } from './disguised-prefixes.js'
import { maskedPath } from './example.js'
import { MAX_SEGMENTS, PrefixTable } from './prefix-table.js'

/** A suspicion: the prefix was refused as the site spells it, and served in another spelling. */
export interface Bypass {
  readonly prefix: string
  /** How many requests were served in another spelling. */
  readonly count: number
  readonly example: string
  /** The prefix, and any refused folder below it that the example enters: the check may be on either. */
  readonly guardedPaths: readonly string[]
}

interface Served {
  count: number
  /** The start of the path that sorts first, so that the order of lines does not matter. */
  path: string
}

interface Answer {
  readonly method?: string | undefined
  readonly status: number | undefined
}

const KEPT_CHARACTERS = 200

/** A redirect may lead to the login page, and a preflight is answered before any check. */
const wasServed = ({ method, status = 0 }: Answer) =>
  method !== 'OPTIONS' && ((status >= 200 && status < 300) || status === 304)

/** A login page is reached by a temporary redirect. After a POST, one usually means success. */
const mayLeadToLogin = ({ method = 'GET', status }: Answer) =>
  method === 'GET' && (status === 302 || status === 303 || status === 307)

/** Keeps the prefixes that were refused and those that were disguised, and compares them at the end. */
export class Bypasses {
  private readonly settings: Settings
  /** Whether each is a folder: a refused path went on after it. */
  private readonly refused = new PrefixTable<boolean>()
  /** Apart, because most redirects are no check. One counts only if its prefix was also disguised. */
  private readonly redirected = new PrefixTable<boolean>()
  private readonly disguised = new PrefixTable<Served>()
  /** Apart, because honest paths with capitals are many. */
  private readonly disguisedByCase = new PrefixTable<Served>()

  constructor(settings: Settings) {
    this.settings = settings
  }

  add(path: string, isPlain: boolean, answer: Answer): void {
    if (answer.status === 401 || answer.status === 403) addPrefixes(this.refused, path)
    else if (mayLeadToLogin(answer)) addPrefixes(this.redirected, path)
    else if (wasServed(answer) && (!isPlain || MAY_HAVE_READINGS.test(path))) this.addServed(path)
  }

  get incomplete(): boolean {
    return [this.refused, this.redirected].some((checks) =>
      [this.disguised, this.disguisedByCase].some(
        (served) =>
          (checks.overflowed && served.entries.size > 0) ||
          (served.overflowed && checks.entries.size > 0),
      ),
    )
  }

  /** The most used comes first. */
  found(): Bypass[] {
    const bypasses: Bypass[] = []
    const checks = new Set([...this.refused.entries.keys(), ...this.redirected.entries.keys()])
    for (const prefix of checks) {
      const served = [this.disguised, this.disguisedByCase].flatMap(
        ({ entries }) => entries.get(prefix) ?? [],
      )
      if (!served[0]) continue
      const { path } = served[0]
      bypasses.push({
        prefix,
        count: served.reduce((sum, { count }) => sum + count, 0),
        example: maskedPath(path, splitPath(prefix).length),
        guardedPaths: [prefix, ...this.foldersBelow(prefix, path)],
      })
    }
    return bypasses.sort((a, b) => b.count - a.count || (a.prefix < b.prefix ? -1 : 1))
  }

  /** Gives a test of whether other spellings under an override's prefix could skip a check that the logs show. */
  exposure(bypasses: readonly Bypass[]): (prefix: readonly string[]) => boolean {
    const bypassed = bypasses.flatMap(({ guardedPaths }) => guardedPaths.map(splitPath))
    const folders: string[][] = []
    for (const [prefix, isFolder] of this.refused.entries)
      if (isFolder && !endsWithAnId(prefix)) folders.push(splitPath(prefix))
    return (segments) => {
      const prefix = parsePrefix(`/${segments.join('/')}`) ?? []
      const guarded = this.settings.guarded.filter(({ length }) => length > prefix.length)
      const liesBelow = (check: readonly string[]) =>
        check.length > prefix.length &&
        isUnder(check, prefix) &&
        !guarded.some((each) => isLiterallyUnder(check, each))
      // An override on `/ADMIN` is itself a disguise of `/admin`.
      const isDisguised = (check: readonly string[]) => {
        const start = prefix.slice(0, check.length)
        return isUnder(check, start) && !isLiterallyUnder(check, start)
      }
      return (
        folders.some(liesBelow) || bypassed.some((check) => liesBelow(check) || isDisguised(check))
      )
    }
  }

  private addServed(path: string): void {
    const start = path.slice(0, KEPT_CHARACTERS)
    for (const { prefix, length, byCase } of disguisedPrefixes(path, this.settings.depth)) {
      const table = byCase ? this.disguisedByCase : this.disguised
      const served = table.entries.get(prefix)
      if (!served) table.add(prefix, length, () => ({ count: 1, path: structuredClone(start) }))
      else {
        served.count++
        if (start < served.path) served.path = structuredClone(start)
      }
    }
  }

  private foldersBelow(prefix: string, path: string): string[] {
    const segments = firstSegments(plainSpelling(path, 'router'), MAX_SEGMENTS + 1)
    return segments
      .map((_, at) => `/${segments.slice(0, at).join('/')}`)
      .filter(
        (folder) =>
          folder.startsWith(`${prefix}/`) &&
          (this.refused.entries.get(folder) || this.redirected.entries.get(folder)) &&
          !endsWithAnId(folder),
      )
  }
}

/** A check may be on any prefix of the path, as far as that is spelled plainly. */
function addPrefixes(table: PrefixTable<boolean>, path: string): void {
  const segments = firstSegments(path, MAX_SEGMENTS + 1)
  let end = 0
  for (const [at, segment] of segments.entries()) {
    if (at === MAX_SEGMENTS || spellingInPrefix(segment) !== segment) return
    end += segment.length + 1
    const prefix = path.slice(0, end)
    const isFolder = end < path.length
    const known = table.entries.get(prefix)
    if (known === undefined && !table.add(prefix, at + 1, () => isFolder)) return
    if (isFolder && known === false) table.entries.set(prefix, true)
  }
}

const endsWithAnId = (prefix: string) => looksLikeAnId(prefix.slice(prefix.lastIndexOf('/') + 1))
