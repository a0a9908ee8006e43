// The options of an adapter as they apply to one request: with entries, a route's rules, or a mount.
import { parsePrefix } from '../paths/prefix.js'
import { joinPath, splitPath } from '../syntax/segments.js'
import type { CompiledOverride, Config } from './compile.js'
import { compileOverride, complete, masksOf } from './compile.js'
import { checkList, checkObject, checkString, invalid, quote } from './shape.js'

/** An override with these rules for the path. */
export const forPath = (path: object, prefix?: string): CompiledOverride =>
  compileOverride({ prefix, rules: { path } }, '')

/** Compiled once, because advice is tried for each refusal. */
let forName: CompiledOverride | undefined
let forRest: CompiledOverride | undefined

/** Adds entries of `allowEncodedSlashes`. They come first, so that an override can still refuse more. */
export function withEntries<T extends Config>(config: T, entries: unknown): T {
  const added = checkList(entries, 'allowEncodedSlashes', compileEntry)
  return complete({ ...config, overrides: [...added, ...config.overrides] })
}

function compileEntry(entry: unknown, where: string): CompiledOverride {
  const text = checkString(entry, where)
  const takesRest = text.endsWith('/*')
  const prefix = parsePrefix(takesRest ? text.slice(0, -1) : text, true)
  if (!prefix || !(takesRest || text.includes(':')))
    invalid(
      where,
      `cannot be ${quote(entry)}. An entry is a path with a :name for each segment that may hold an encoded slash, like "/api/projects/:id" or "/@:name", or with a final * for all the rest, like "/bucket/*".`,
    )
  forName ??= forPath({ 'encoded-separator': 'allow' })
  forRest ??= forPath({ 'encoded-separator': 'allow', 'empty-segment': 'allow' })
  return { ...(takesRest ? forRest : forName), prefix, takes: takesRest ? Infinity : prefix.length }
}

/**
 * Adds a route's own `rules` and `mode` as the last override. The router has chosen the route, so its
 * stricter rules always apply. Its exceptions apply only to a path that plainly begins as `pattern` does.
 */
export function withRouteOverride<T extends Config>(config: T, pattern: string, own: unknown): T {
  const where = `${pattern} config.percentGuard`
  const segments = splitPath(pattern)
  const end = segments.findIndex((segment) => !parsePrefix(`/${segment}`)?.length)
  const plain = end < 0 ? segments : segments.slice(0, end)
  const prefix = joinPath(plain.slice(0, plain.findLastIndex((one) => one[0] !== ':') + 1))
  const given = { ...checkObject(own, where, ['rules', 'mode']), prefix }
  return withOverride(config, compileOverride(given, where, true))
}

/** As if the options had `preset: 'canonical'`. Their own `rules` and overrides still hold. */
export const withCanonicalPreset = <T extends Config>(config: T): T =>
  complete({ ...config, masks: masksOf('canonical', config.rules) })

/** As if the options had one more override, after their own. */
export const withOverride = <T extends Config>(config: T, override: CompiledOverride): T =>
  complete({ ...config, overrides: [...config.overrides, override] })

/** For a guard that many segments deep, as in a sub-app: `guardedPaths` also counts from there. */
export function withMount<T extends Config>(config: T, depth: number): T {
  const below = config.guarded.map((prefix) => [...Array<undefined>(depth), ...prefix])
  return complete({ ...config, guarded: [...config.guarded, ...below] })
}
