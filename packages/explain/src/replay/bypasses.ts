import { firstSegments, plainSpelling, splitPath } from '@percentguard/core/internal'
import { spellingInPrefix } from '../exceptions.js'
import type { RequestLine } from '../pasted.js'
import type { Settings } from '../settings.js'
import { arrivalsOf } from './arrivals.js'
import { disguisedPrefixes, MAY_HAVE_READINGS } from './disguised-prefixes.js'
import type { SeenCheck } from './entries.js'
import { maskedPath } from './example.js'
import { FolderTable } from './folder-table.js'
import { forAnyId, isScope } from './ids.js'
import { MAX_CHARACTERS, MAX_SEGMENTS } from './prefix-table.js'
import { Twins } from './twins.js'

/** A suspicion: the prefix was refused as the site spells it, and served in another spelling. */
export interface Bypass {
  readonly prefix: string
  /** How many requests were served in another spelling. */
  readonly count: number
  readonly example: string
  /** If a prefix stops what the guard may let in: this one, and the refused folders that it leads to, with `:id` for each id. */
  readonly guardedPaths: readonly string[]
  /** The rule that stops it instead. */
  readonly rule?: 'trailing-slash'
}

interface Served {
  count: number
  /** Whether the guard may let one of them reach the app, still in disguise. */
  isOpen: boolean
  /** The start of one path: an open one if there is any, and of those the one that sorts first. */
  path: string
}

export interface LoggedRequest extends RequestLine {
  readonly status: number | undefined
}

/** A prefix is a folder if a refused path went on after it. */
type Checks = FolderTable<{ isFolder: boolean }>

/** A redirect may lead to the login page, and a preflight is answered before any check. */
export const wasServed = ({ method, status = 0 }: LoggedRequest): boolean =>
  method !== 'OPTIONS' && ((status >= 200 && status < 300) || status === 304 || status === 101)

/** A login page is reached by a temporary redirect. After a POST, one usually means success. */
const mayLeadToLogin = ({ method, status }: LoggedRequest) =>
  method === 'GET' && (status === 302 || status === 303 || status === 307)

/** Keeps the prefixes that were refused and those that were disguised, and compares them at the end. */
export class Bypasses {
  private readonly refused: Checks = new FolderTable()
  /** Apart, because most redirects are no check. One counts if its prefix was also disguised, or is a folder that served no GET. */
  private readonly redirected: Checks = new FolderTable()
  /** Where a GET was served in its plain spelling. */
  private readonly servedPlainly: Checks = new FolderTable()
  /** How many sloppy links disguised some prefixes. The key is those prefixes, joined by spaces. */
  private readonly sloppy = new FolderTable<{ count: number }>()
  private readonly disguised = new FolderTable<Served>()
  /** Here a redirect is no check: many apps redirect to add the slash. */
  private readonly finalSlashes = new Twins()

  constructor(private readonly settings: Settings) {}

  add(path: string, isPlain: boolean, request: LoggedRequest): void {
    const { method, status } = request
    if (status === 401 || status === 403) {
      addPrefixes(this.refused, path)
      this.finalSlashes.addFailed({ method, target: path })
    } else if (mayLeadToLogin(request)) addPrefixes(this.redirected, path)
    if (!wasServed(request)) return
    if (isPlain && method === 'GET') addPrefixes(this.servedPlainly, path)
    if (path.endsWith('/')) this.finalSlashes.addServed({ method, target: path }, path.slice(0, -1))
    if (!isPlain || MAY_HAVE_READINGS.test(path)) this.addServed(method, path)
  }

  /** Only the whole log shows whether `/public/../admin/a` was a sloppy link or a bypass. */
  addSloppy(path: string, request: LoggedRequest): void {
    if (!wasServed(request)) return
    const prefixes = new Set(
      disguisedPrefixes(path, this.settings.depth).map(({ prefix }) => prefix),
    )
    const known = this.sloppy.at([...prefixes].join(' '), 0, { count: 0 })
    if (known) known.count++
  }

  /** How many of the sloppy links are suspected bypasses. */
  get sloppySuspects(): number {
    return [...this.sloppy.entries]
      .filter(([prefixes]) => prefixes.split(' ').some((prefix) => this.mayHaveCheck(prefix)))
      .reduce((sum, [, { count }]) => sum + count, 0)
  }

  get incomplete(): boolean {
    const { failed, served } = this.finalSlashes
    return (
      [this.refused, this.redirected].some((checks) => checks.mayShareMoreWith(this.disguised)) ||
      failed.mayShareMoreWith(served)
    )
  }

  /** The most used comes first. */
  found(): Bypass[] {
    const bypasses = this.finalSlashes.found().map(({ target, count }): Bypass => {
      const prefix = target.slice(0, -1)
      return { prefix, count, example: target, guardedPaths: [], rule: 'trailing-slash' }
    })
    for (const [prefix, { count, isOpen, path }] of this.disguised.entries) {
      if (!this.mayHaveCheck(prefix)) continue
      const guardedPaths = isOpen ? [prefix, ...this.foldersBelow(prefix)].map(forAnyId) : []
      const example = maskedPath(path, splitPath(prefix).length)
      bypasses.push({ prefix, count, example, guardedPaths })
    }
    return bypasses.sort((a, b) => b.count - a.count || (a.prefix < b.prefix ? -1 : 1))
  }

  /** Where the logs show a check: the suspected bypasses, the folders that refused or only redirected, and what may be lost. */
  checks(bypasses: readonly Bypass[]): SeenCheck[] {
    const entered = bypasses.flatMap(({ prefix }) => this.foldersBelow(prefix))
    const refused = [...this.refused.entries]
      .filter(([prefix, { isFolder }]) => isFolder || isScope(prefix))
      .map(([prefix]) => prefix)
    const mayBeLogins = [...this.redirected.entries]
      .filter(
        ([prefix, { isFolder }]) => isFolder && !this.servedPlainly.entries.get(prefix)?.isFolder,
      )
      .map(([prefix]) => prefix)
    const tables = [this.refused, this.redirected]
    const mayBeBypassed = tables
      .flatMap(({ entries }) => [...entries.keys()])
      .filter((prefix) => this.disguised.mayHaveLeftOut(prefix))
    const as = (kind: SeenCheck['kind'], prefixes: readonly string[]) =>
      prefixes.map((prefix) => ({ kind, segments: splitPath(prefix) }))
    return [
      ...as(
        'bypassed',
        bypasses.map(({ prefix }) => prefix),
      ),
      ...as('refused', [...entered, ...refused.sort(), ...mayBeLogins.sort()]),
      ...as(
        'gap',
        tables.flatMap(({ gaps }) => [...gaps]),
      ),
      ...as('may-be-bypassed', mayBeBypassed),
    ]
  }

  private mayHaveCheck(prefix: string): boolean {
    return this.refused.entries.has(prefix) || this.redirected.entries.has(prefix)
  }

  private addServed(method: string, path: string): void {
    const { depth } = this.settings
    const disguised = disguisedPrefixes(path, depth)
    if (disguised.length === 0) return
    // One disguise can hide a second: `/%61pi/ADMIN/a` is rejected, and `/api/ADMIN/a` is not.
    const open = arrivalsOf(method, path, this.settings)
      .flatMap((arrived) => (arrived === path ? disguised : disguisedPrefixes(arrived, depth)))
      .filter(({ length }) => disguised.some((one) => one.length <= length))
    const start = path.slice(0, MAX_CHARACTERS)
    const all = new Map([...disguised, ...open].map((one) => [one.prefix, one]))
    for (const disguise of all.values()) {
      const isOpen = open.includes(disguise)
      // Honest paths with capitals are many, so they have their own room.
      const room = disguise.length + (disguise.byCase ? MAX_SEGMENTS : 0)
      const served = this.disguised.at(disguise.prefix, room, { count: 0, isOpen, path: start })
      if (!served) continue
      served.count++
      if (isOpen === served.isOpen ? start < served.path : isOpen)
        served.path = structuredClone(start)
      served.isOpen ||= isOpen
    }
  }

  private foldersBelow(prefix: string): string[] {
    const path = this.disguised.entries.get(prefix)?.path ?? '/'
    const segments = firstSegments(plainSpelling(path), MAX_SEGMENTS + 1)
    return segments
      .map((_, at) => `/${segments.slice(0, at).join('/')}`)
      .filter(
        (folder) =>
          folder.startsWith(`${prefix}/`) &&
          [this.refused, this.redirected].some(({ entries }) => entries.get(folder)?.isFolder),
      )
  }
}

/** A check may be on any prefix of the path, as far as that is spelled plainly. */
function addPrefixes(table: Checks, path: string): void {
  const segments = firstSegments(path, MAX_SEGMENTS + 1)
  let end = 0
  for (const [at, segment] of segments.entries()) {
    if (at === MAX_SEGMENTS || spellingInPrefix(segment) !== segment) return
    end += segment.length + 1
    const known = table.at(path.slice(0, end), at + 1, { isFolder: false })
    if (!known) return
    known.isFolder ||= end < path.length
  }
}
