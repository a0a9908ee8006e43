import { firstSegments, pathOf, plainSpelling, splitPath } from '@percentguard/core/internal'
import { looksLikeAnId, spellingInPrefix } from '../exceptions.js'
import { disguisedPrefixes, MAY_HAVE_READINGS } from './disguised-prefixes.js'
import type { SeenCheck } from './entries.js'
import { maskedPath } from './example.js'
import { MAX_SEGMENTS, PrefixTable } from './prefix-table.js'

/** A suspicion: the prefix was refused as the site spells it, and served in another spelling. */
export interface Bypass {
  readonly prefix: string
  /** How many requests were served in another spelling. */
  readonly count: number
  readonly example: string
  /**
   * Empty if the guard already stops all those requests. Otherwise the prefix, and any refused folder
   * below it that the example enters: the check may be on either.
   */
  readonly guardedPaths: readonly string[]
}

interface Served {
  count: number
  /** Whether the guard lets one of them reach the app, still in disguise. */
  isOpen: boolean
  /** The start of one path: an open one if there is any, and of those the one that sorts first. */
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
  /** How many times over a path is decoded. */
  private readonly depth: number
  /** Whether each is a folder: a refused path went on after it. */
  private readonly refused = new PrefixTable<boolean>()
  /** Apart, because most redirects are no check. One counts only if its prefix was also disguised. */
  private readonly redirected = new PrefixTable<boolean>()
  private readonly disguised = new PrefixTable<Served>()
  /** Apart, because honest paths with capitals are many. */
  private readonly disguisedByCase = new PrefixTable<Served>()

  constructor(depth: number) {
    this.depth = depth
  }

  /** `arrival` gives the target that the app would get behind the guard, if it would get one. */
  add(path: string, isPlain: boolean, answer: Answer, arrival: () => string | undefined): void {
    if (answer.status === 401 || answer.status === 403) addPrefixes(this.refused, path)
    else if (mayLeadToLogin(answer)) addPrefixes(this.redirected, path)
    else if (wasServed(answer) && (!isPlain || MAY_HAVE_READINGS.test(path)))
      this.addServed(path, arrival)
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
      const served = this.servedAs(prefix)
      if (!served[0]) continue
      const { path, isOpen } = served.find((one) => one.isOpen) ?? served[0]
      bypasses.push({
        prefix,
        count: served.reduce((sum, { count }) => sum + count, 0),
        example: maskedPath(path, splitPath(prefix).length),
        guardedPaths: isOpen ? [prefix, ...this.foldersBelow(prefix, path)] : [],
      })
    }
    return bypasses.sort((a, b) => b.count - a.count || (a.prefix < b.prefix ? -1 : 1))
  }

  /** Where the logs show a check: the suspected bypasses, and then the folders that were refused. */
  checks(bypasses: readonly Bypass[]): SeenCheck[] {
    const entered = bypasses.flatMap(({ prefix }) =>
      this.servedAs(prefix).flatMap(({ path }) => this.foldersBelow(prefix, path)),
    )
    const refused = [...this.refused.entries]
      .filter(([prefix, isFolder]) => isFolder && !endsWithAnId(prefix))
      .map(([prefix]) => prefix)
    const seen = (prefix: string, wasBypassed: boolean) => ({
      segments: splitPath(prefix),
      wasBypassed,
    })
    return [
      ...bypasses.map(({ prefix }) => seen(prefix, true)),
      ...[...entered, ...refused.sort()].map((prefix) => seen(prefix, false)),
    ]
  }

  private servedAs(prefix: string): Served[] {
    return [this.disguised, this.disguisedByCase].flatMap(
      ({ entries }) => entries.get(prefix) ?? [],
    )
  }

  private addServed(path: string, arrival: () => string | undefined): void {
    const disguised = disguisedPrefixes(path, this.depth)
    if (disguised.length === 0) return
    const arrived = pathOf(arrival() ?? '')
    let open = disguised
    if (arrived !== path) open = arrived ? disguisedPrefixes(arrived, this.depth) : []
    const start = path.slice(0, KEPT_CHARACTERS)
    // A redirect can uncover a second disguise: `/%61pi/ADMIN/a` leads to `/api/ADMIN/a`.
    const stopped = disguised.filter(({ prefix }) => !open.some((one) => one.prefix === prefix))
    for (const disguise of [...open, ...stopped]) {
      const { prefix, length, byCase } = disguise
      const isOpen = open.includes(disguise)
      const table = byCase ? this.disguisedByCase : this.disguised
      const served = table.entries.get(prefix)
      if (!served) {
        table.add(prefix, length, () => ({ count: 1, isOpen, path: structuredClone(start) }))
        continue
      }
      served.count++
      if (isOpen === served.isOpen ? start < served.path : isOpen)
        served.path = structuredClone(start)
      served.isOpen ||= isOpen
    }
  }

  private foldersBelow(prefix: string, path: string): string[] {
    const segments = firstSegments(plainSpelling(path), MAX_SEGMENTS + 1)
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
