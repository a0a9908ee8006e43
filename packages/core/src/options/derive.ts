import type { Allowance } from '../paths/allowance.js'
import { ENCODED_SEPARATOR } from '../rules/bits.js'
import { type ByPart, byPart, type Config, compileOverride, complete } from './compile.js'
import type { Masks } from './masks.js'
import { checkObject } from './shape.js'

/**
 * The same options, with a route's own `rules` and `mode` as the last override. The router has
 * chosen the route, so it always tightens; it loosens only as an override on `prefix` would.
 */
export function withRouteOverride(
  config: Config,
  route: unknown,
  prefix: string,
  where: string,
): Config {
  const override = compileOverride(
    { ...checkObject(route, where, ['rules', 'mode']), prefix },
    where,
  )
  return complete({ ...config, overrides: [...config.overrides, { ...override, routed: true }] })
}

/** The same options, where those that reject `encoded-separator` allow it under these entries. */
export function withEncodedSlashes(config: Config, allowances: readonly Allowance[]): Config {
  if (!(config.masks.path.atLeastReject & ENCODED_SEPARATOR)) return config
  const allowing = compileOverride({ rules: { path: { 'encoded-separator': 'allow' } } }, '')
  const added = allowances.map(({ prefix }) => ({ ...allowing, prefix }))
  // First, so that an override of the user's can still tighten a part of that area.
  return complete({ ...config, overrides: [...added, ...config.overrides] })
}

/** The same options for a request that is routed already: what they would rewrite, they redirect. */
export function withoutRewrites(config: Config): Config {
  const promote = <T extends Masks>(tables: ByPart<T>) =>
    byPart((part) => ({ ...tables[part], atLeastRedirect: tables[part].atLeastRewrite }))
  const overrides = config.overrides.map((override) => ({
    ...override,
    patches: promote(override.patches),
  }))
  return { ...config, masks: promote(config.masks), overrides }
}
