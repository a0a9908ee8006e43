import { fileURLToPath } from 'node:url'

const FRAME = /^\s*at (?:async )?(?:.*? \((.+:\d+:\d+)\)|(.+:\d+:\d+))$/m
const NOT_THE_APP = /^node:|[/\\]node_modules[/\\]/

/**
 * The `file:line:column` from which `callee` was called, unless that is in Node or a dependency.
 * It reads the printed stack, so that source maps apply, and skips built-ins such as `Array.map`.
 */
export function appCallSite(callee: (...args: never[]) => unknown): string | undefined {
  const holder: { stack?: unknown } = {}
  const limit = Error.stackTraceLimit
  Error.stackTraceLimit = 4
  Error.captureStackTrace(holder, callee)
  Error.stackTraceLimit = limit
  const [, named, anonymous] = FRAME.exec(String(holder.stack)) ?? []
  const site = named ?? anonymous
  if (site === undefined || NOT_THE_APP.test(site)) return undefined
  const [, url, position] = /^(file:\/\/.*)(:\d+:\d+)$/.exec(site) ?? []
  return url ? fileURLToPath(url) + position : site
}
