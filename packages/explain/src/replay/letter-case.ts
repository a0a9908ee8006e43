// A log does not show the routes that `letter-case` compares a path with. But if `/admin/users` and
// `/ADMIN/users` both succeeded, one route probably served both, and the guard refuses the second.
import { firstSegments, upperHex } from '@percentguard/core/internal'
import { ANY_ID } from '../exceptions.js'
import type { Settings } from '../settings.js'
import { maskedPath } from './example.js'
import { FolderTable } from './folder-table.js'
import { MAX_SEGMENTS } from './prefix-table.js'

export interface OtherCapitals {
  /** As it was sent, up to the first segment that has the added capitals. */
  readonly prefix: string
  /** A spelling that succeeded too, and has a small letter for one of those capitals. */
  readonly twin: string
  readonly requests: number
}

const NONE = { requests: 0 }
/** A number, or a segment with three digits. A long name with none may well be a route's text. */
const ID = /\/(?:\d+(?![^/])|(?:[^/\d%]*\d){3}[^/]*)/g
const MASK = `/${ANY_ID}`

const hasCapital = (path: string) => /[A-Z]/.test(path) && /[A-Z]/.test(path.replace(/%../g, ''))
const folderOf = (prefix: string) => prefix.slice(0, prefix.lastIndexOf('/'))

export class LetterCase {
  /** For each prefix of a success, how many of its requests the rule would refuse if it applied. */
  private readonly prefixes = new FolderTable<{ requests: number }>()
  private mayRefuseAny = false

  constructor(private readonly settings: Settings) {}

  addSuccess(path: string): void {
    const mayRefuse = hasCapital(path) && this.settings.actionOf('letter-case', path) === 'reject'
    this.mayRefuseAny ||= mayRefuse
    const masked = (path.includes('%') ? upperHex(path) : path).replace(ID, MASK)
    // Most paths have been seen before, and so have their folders.
    if (!mayRefuse && this.prefixes.entries.has(masked)) return
    let end = 0
    let length = 0
    for (const segment of firstSegments(masked, MAX_SEGMENTS)) {
      end += segment.length + 1
      const known = segment && this.prefixes.at(masked.slice(0, end), ++length, NONE)
      if (!known) return
      if (mayRefuse) known.requests++
    }
  }

  get incomplete(): boolean {
    return this.mayRefuseAny && this.prefixes.gaps.size > 0
  }

  /** The most used comes first. */
  found(): OtherCapitals[] {
    const { entries } = this.prefixes
    // The spelling that sorts last has its small letters earliest.
    const smallest = new Map<string, string>()
    for (const prefix of entries.keys()) {
      const key = prefix.toLowerCase()
      if (prefix > (smallest.get(key) ?? '')) smallest.set(key, prefix)
    }
    const twinOf = (prefix: string) => {
      const twin = smallest.get(prefix.toLowerCase())
      return twin === prefix ? undefined : twin
    }
    const found: OtherCapitals[] = []
    for (const [prefix, { requests }] of entries) {
      const twin = requests > 0 && !twinOf(folderOf(prefix)) && twinOf(prefix)
      if (twin) found.push({ prefix: shown(prefix), twin: shown(twin), requests })
    }
    return found.sort((a, b) => b.requests - a.requests || (a.prefix < b.prefix ? -1 : 1))
  }
}

const shown = (prefix: string) => maskedPath(prefix, MAX_SEGMENTS)
