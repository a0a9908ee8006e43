import { quote } from '../options/shape.js'

/** Options that are valid, but very likely do not do what their author meant. */
export function warningsOf(guardedPaths: readonly string[], basePath: string): string[] {
  return guardedPaths.flatMap((entry) => {
    const problem = whyItGuardsNothing(entry, basePath)
    return problem ? [`guardedPaths has ${quote(entry)}, ${problem}`] : []
  })
}

function whyItGuardsNothing(entry: string, basePath: string): string | undefined {
  if (entry === '/')
    return 'which guards nothing, because every spelling is under it. List the prefix of each check, such as "/admin".'
  if (entry.includes(',/'))
    return 'which is one prefix with a comma in it. Give each prefix an entry of its own.'
  // Unless the app really has `/app/app`.
  if (basePath && `${entry}/`.startsWith(`${basePath}/`))
    return `but the proxy strips "${basePath}" before the guard sees a path. Write prefixes without basePath.`
  return undefined
}
