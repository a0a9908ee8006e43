type Callee = (...args: never[]) => unknown

const FRAME = /^\s*at (?:async )?(?:.*? \((.+:\d+:\d+)\)|(.+:\d+:\d+))$/m
const NOT_THE_APP = /^node:|[/\\]node_modules[/\\]/

/**
 * The place from which `callee` was called. It reads the printed stack, so that source maps apply,
 * and skips built-ins such as `Array.map`.
 */
export function callSite(callee: Callee): string | undefined {
  const holder: { stack?: unknown } = {}
  const limit = Error.stackTraceLimit
  Error.stackTraceLimit = 4
  Error.captureStackTrace(holder, callee)
  Error.stackTraceLimit = limit
  const [, named, anonymous] = FRAME.exec(String(holder.stack)) ?? []
  return named ?? anonymous
}

/** The same as `file:line:column`, unless it is in Node or a dependency. */
export function appCallSite(callee: Callee): string | undefined {
  const site = callSite(callee)
  if (site === undefined || NOT_THE_APP.test(site)) return undefined
  const [, url, position] = /^(file:\/\/.*)(:\d+:\d+)$/.exec(site) ?? []
  return url ? process.getBuiltinModule('node:url').fileURLToPath(url) + position : site
}
