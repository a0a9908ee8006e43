/** Options that are valid, but very likely do not do what their author meant. */
export function warningsOf(guardedPaths: readonly string[], basePath: string): string[] {
  // Such a prefix guards nothing, unless the app really has `/app/app`.
  const prefix = basePath && guardedPaths.find((path) => `${path}/`.startsWith(`${basePath}/`))
  if (!prefix) return []
  return [
    `guardedPaths has "${prefix}", but the proxy strips "${basePath}" before the guard sees a path. Write prefixes without basePath.`,
  ]
}
