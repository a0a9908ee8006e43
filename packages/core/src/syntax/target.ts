import { parseUrl } from './reference.js'

const ORIGIN = /^https?:\/\/(?:[\w.-]+|\[[\da-fA-F:.]+\])(?::\d{1,5})?(?=[/?]|$)/

/**
 * Where the path begins: 0 for `/…`, after the host for `http(s)://…`, and -1 for anything else.
 * A target is read as raw text, because URL parsers repair what they read, each in its own way.
 */
export function pathStartOf(target: string): number {
  if (target.charCodeAt(0) === 0x2f) return 0
  const origin = ORIGIN.exec(target)?.[0]
  // Express and Koa throw on an `xn--` host that the runtime's URL parser refuses. Which hosts those
  // are depends on the runtime's version, so the parser itself is asked.
  return origin && (!/xn--/i.test(origin) || parseUrl(origin)) ? origin.length : -1
}

/** Where the path ends: at the first `?`, or the end. A raw `#` is part of the path. */
export function pathEndOf(target: string): number {
  const at = target.indexOf('?')
  return at < 0 ? target.length : at
}

/** The path of a target, or `undefined` if it is neither `/…` nor `http(s)://…`. */
export function pathOf(target: string): string | undefined {
  const start = pathStartOf(target)
  return start < 0 ? undefined : target.slice(start, pathEndOf(target)) || '/'
}

/** A target's path, and its query with the `?`. `undefined` as for `pathOf`. */
export function splitTarget(target: string): { path: string; query: string } | undefined {
  const path = pathOf(target)
  return path === undefined ? undefined : { path, query: target.slice(pathEndOf(target)) }
}

/**
 * Makes to `other` the change that turns the path of `before` into that of `after`. The first two
 * end alike, but one may lack a prefix such as `/en`. A change in that prefix is not carried over.
 */
export function withSameChange(other: string, before: string, after: string): string {
  const [own = '', from = '', to = ''] = [other, before, after].map(pathOf)
  let same = 0
  while (same < own.length && own.at(-1 - same) === from.at(-1 - same)) same++
  const path = own.slice(0, own.length - same) + to.slice(from.length - same)
  return (path || '/') + other.slice(pathEndOf(other))
}
