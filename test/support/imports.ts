// Which source files import which.
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'

/** The files of its own package that a file imports. Without `withTypes`, only for their code. */
export function importsOf(file, withTypes = true) {
  const found = readFileSync(file, 'utf8').matchAll(
    /^(?:import|export)( type)? [^']*? from '(\..*)\.js'/gm,
  )
  return [...found]
    .filter(([, isType]) => withTypes || !isType)
    .map(([, , name]) => path.join(path.dirname(file), `${name}.ts`))
    .filter(existsSync)
}

/** All that some files import, directly or not. */
export function reachedFrom(files, withTypes = true) {
  const reached = new Set(files.flatMap((file) => importsOf(file, withTypes)))
  for (const file of reached) for (const next of importsOf(file, withTypes)) reached.add(next)
  return [...reached]
}
