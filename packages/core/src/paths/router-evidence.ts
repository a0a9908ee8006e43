import { splitPath } from '../syntax/segments.js'
import type { Evidence } from './evidence.js'
import { namedValues, oddSegmentsTaken } from './parameters.js'
import { hasDots, isOdd, plainSpelling, SEPARATOR } from './plain.js'

/** A mount or a route that a path enters. */
export interface EnteredLayer {
  /** The same for this layer, whatever the path. */
  readonly id: string
  /** A mount or a wildcard route. It covers many paths, so it may be a check on a prefix. */
  readonly coversPrefix: boolean
  /** A route without a wildcard. It gives this very path a meaning. */
  readonly isExactRoute: boolean
  /** Its decoded parameters, as the router gives them to the app. */
  readonly params: unknown
}

/** Asks an app's router, without running anything, for all the layers that a path would enter. */
export type AskRouter = (path: string) => readonly EnteredLayer[]

/** Fits a parameter even if that takes only digits, and is the literal text of no route. */
const ANY_VALUE = '7315902846'
/** A mount with more segments than this gets the whole path respelled. It keeps the work linear. */
const MOST_NAMES = 8

/** Whether the plain spelling of a path enters a mount or wildcard route that the path skips. */
export function routerEvidence(path: string, ask: AskRouter): Evidence | undefined {
  const entered = ask(path)
  const enteredIds = new Set(entered.map(({ id }) => id))
  const skipped = ask(plainSpelling(path, 'router'))
    .filter(({ id, coversPrefix }) => coversPrefix && !enteredIds.has(id))
    .map(({ id }) => id)
  if (skipped.length === 0) return undefined
  const stillSkipped = (spelling: string) => {
    const ids = new Set(ask(spelling).map(({ id }) => id))
    return skipped.filter((id) => !ids.has(id)).length
  }

  const hasOwnMeaning = entered.some(
    ({ isExactRoute, params }) =>
      isExactRoute || oddSegmentsTaken(path, namedValues(params)).length > 0,
  )
  if (!hasOwnMeaning) {
    const respelled = respellings(path).find((spelling) => stillSkipped(spelling) < skipped.length)
    return { source: 'router', respelled }
  }
  // `/db/a%2Fb` is not `/db/a/b`, so no redirect will do. If the skipped layers take any text in
  // place of the odd text, as `/db/:id/:file` does, they do not guard it by name, and it may pass.
  if (stillSkipped(withAnyValues(path)) === 0) return undefined
  return { source: 'router', respelled: undefined }
}

/**
 * The path with its first name plain, then with its first two, and so on. The rest keeps its bytes,
 * because `//api/projects/a%2Fb` means the project `a/b`.
 */
function respellings(path: string): string[] {
  const spellings: string[] = []
  let nameStart = 0
  // Dots in the rest would move the start.
  for (const { 0: separator, index } of hasDots(path) ? [] : path.matchAll(SEPARATOR)) {
    const endsName = index > nameStart
    nameStart = index + separator.length
    if (!endsName) continue
    spellings.push(`${plainSpelling(path.slice(0, index), 'router')}/${path.slice(nameStart)}`)
    if (spellings.length === MOST_NAMES) break
  }
  return [...spellings, plainSpelling(path, 'router')]
}

/** The plain spelling, with other text for each name that is in an odd segment or follows one. */
function withAnyValues(path: string): string {
  let followsGap = false
  const segments = splitPath(path).map((segment) => {
    const names = plainSpelling(`/${segment}`, 'router')
    const replaced = followsGap || isOdd(segment, 'router')
    // A segment such as `` or `..` has no name of its own, and moves the next one.
    followsGap = names === '/'
    return replaced && !followsGap ? names.replace(/[^/]+/g, ANY_VALUE) : segment
  })
  return plainSpelling(`/${segments.join('/')}`, 'router')
}
