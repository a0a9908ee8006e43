import type { SourceCode } from 'eslint'
import type { Node } from 'estree'
import { libraryPathOf } from '../values/library.js'
import { originsOf } from '../values/origins.js'
import { isJoin, partsOf, valuesOf } from './parts.js'

/** A value that stands at the start of a redirect's target, where it chooses the site. */
export interface Start {
  value: Node
  /** Nothing, or one slash. That does not settle the site, because `//` starts a host. */
  before: string
  /** The first argument of `new URL(relative, base)`, if the value is in one. */
  relative?: Node
}

/** A base does not hold a URL on its site, and a `pathname` may begin with `//`. */
const PARSED = /^(?:url\.)?URL\.\(\)(?:\.(href|pathname))?$/
/** How many texts may stand inside each other. The limit also ends a cycle. */
const MAX_DEPTH = 2

/** The values that a target may start with. There are several if the code chooses between texts. */
export function startsOf(source: SourceCode, target: Node, depth = 0): Start[] {
  const [first] = valuesOf(partsOf(source, target))
  if (!first || (first.before !== '' && first.before !== '/')) return []
  if (first.before || depth === MAX_DEPTH) return [first]
  const inner = originsOf(source, first.value).flatMap((origin) => {
    if (origin.path.length === 0 && isJoin(origin.root))
      return startsOf(source, origin.root, depth + 1)
    const [isParsed, property] = PARSED.exec(libraryPathOf(origin)) ?? []
    const [text, base] = (isParsed && origin.calls.at(-1)?.arguments) || []
    if (!text) return []
    const relative = base && property !== 'pathname' ? text : undefined
    return startsOf(source, text, depth + 1).map((start) => ({ ...start, relative }))
  })
  return [first, ...inner]
}
