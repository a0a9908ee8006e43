// An index of the fixed text of an app's routes. By it, a path whose capitals are only in ids or file
// names needs no pass over the routes. It holds what the app has declared, and nothing from a client.
import { indexOrEnd } from '../syntax/pairs.js'
import type { Pattern } from './outline.js'

/** Gives the forms of a route or mount, and the list of the router that is mounted there, if any. */
type Reader<T> = (item: T) => {
  readonly forms: Pattern['forms']
  readonly inner?: readonly T[] | undefined
}

const indexes = new WeakMap<object, FixedText<never>>()
const CAPITAL = /[A-Z]/g

/** Whether a segment with a capital may be another spelling of some fixed text in a list of routes. */
export function mayMiscase<T>(path: string, list: readonly T[], read: Reader<T>): boolean {
  let index = indexes.get(list)
  if (!index?.isCurrent()) {
    index = new FixedText(list, read) as FixedText<never>
    indexes.set(list, index)
  }
  for (CAPITAL.lastIndex = 0; CAPITAL.test(path); ) {
    const start = path.lastIndexOf('/', CAPITAL.lastIndex - 1) + 1
    CAPITAL.lastIndex = indexOrEnd(path, '/', start)
    if (index.differsFrom(path.slice(start, CAPITAL.lastIndex))) return true
  }
  return false
}

class FixedText<T> {
  /** Whole segments as they were declared, by their lower case. */
  private readonly segments = new Map<string, string[]>()
  /** Text beside a parameter, with the slash that it touches: `/v` for `/v:n`. */
  private readonly fragments = new Set<string>()
  private readonly lists: { list: readonly T[]; length: number; last: T | undefined }[] = []

  constructor(list: readonly T[], read: Reader<T>) {
    const seen = new Set([list])
    for (const one of seen) {
      this.lists.push({ list: one, length: one.length, last: one.at(-1) })
      for (const { forms, inner } of one.map(read)) {
        for (const form of forms) this.add(form)
        if (inner) seen.add(inner)
      }
    }
  }

  private add(form: Pattern['forms'][number]): void {
    const text = form.map((piece) => (typeof piece === 'string' ? piece : '\0')).join('')
    for (const segment of text.split('/').filter((one) => /[a-z]/.test(one))) {
      const key = segment.toLowerCase()
      const known = this.segments.get(key) ?? []
      if (segment.includes('\0'))
        for (const one of `/${segment}/`.split('\0')) this.fragments.add(one)
      else if (!known.includes(segment)) this.segments.set(key, [...known, segment])
    }
  }

  /** False once a route has been added to any of the routers. */
  isCurrent(): boolean {
    return this.lists.every(
      ({ list, length, last }) => list.length === length && list[length - 1] === last,
    )
  }

  differsFrom(segment: string): boolean {
    // Fastify may cut a path at a semicolon.
    const sent = segment.slice(0, indexOrEnd(segment, ';', 0))
    if (this.segments.get(sent.toLowerCase())?.some((declared) => declared !== sent)) return true
    if (this.fragments.size === 0) return false
    const padded = `/${segment}/`
    const lower = padded.toLowerCase()
    for (const fragment of this.fragments) {
      const key = fragment.toLowerCase()
      for (let at = lower.indexOf(key); at >= 0 && key; at = lower.indexOf(key, at + 1))
        if (!padded.startsWith(fragment, at)) return true
    }
    return false
  }
}
