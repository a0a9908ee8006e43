import type { GuardConfig } from '../options/guard-config.js'
import { quote } from '../options/shape.js'
import type { Prefix } from '../paths/prefix.js'
import { splitPath } from '../syntax/segments.js'

const NO_FIXED_TEXT =
  'encoded slashes are allowed by an entry with no fixed text, such as "/:package" or "/*" in allowEncodedSlashes. That covers /admin%2Fs.txt too. List the paths that you protect in guardedPaths, or give guardedPaths: [] if there are none.'

/** Options that are valid, but very likely do not do what their author meant. */
export function warningsOf(
  config: GuardConfig,
  guardedPaths: readonly string[] | undefined,
): string[] {
  // `/:lang/wiki/:title` has fixed text too, and `/admin%2Fs.txt` does not match it.
  const takesAny = config.overrides.some(({ takes, prefix }) => takes > 0 && !prefix.some(Boolean))
  const hasBase = config.overrides.some(({ prefix }) => isBelow(config.basePath, prefix))
  const warnings = (guardedPaths ?? []).flatMap((entry) => {
    const problem = whyItGuardsNothing(entry, config.basePath)
    return problem ? [`guardedPaths has ${quote(entry)}, ${problem}`] : []
  })
  if (hasBase) warnings.push(`an entry or an override has basePath, ${stripped(config.basePath)}`)
  return takesAny && !guardedPaths ? [NO_FIXED_TEXT, ...warnings] : warnings
}

const isBelow = (basePath: string, prefix: Prefix) =>
  basePath !== '' && splitPath(basePath).every((name, at) => prefix[at]?.spelling === name)

const stripped = (basePath: string) =>
  `but the proxy strips "${basePath}" before the guard sees a path. Write prefixes without basePath.`

function whyItGuardsNothing(entry: string, basePath: string): string | undefined {
  if (entry === '/')
    return 'which guards nothing, because every spelling is under it. List the prefix of each check, such as "/admin".'
  if (entry.includes(',/'))
    return 'which is one prefix with a comma in it. Give each prefix an entry of its own.'
  // Unless the app really has `/app/app`.
  if (basePath && `${entry}/`.startsWith(`${basePath}/`)) return stripped(basePath)
  return undefined
}
