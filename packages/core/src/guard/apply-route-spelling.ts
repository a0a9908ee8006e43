// The last steps of `decide`: the rules `letter-case` and `trailing-slash`.
import { hasCapitalInPath } from '../detect/simple-path.js'
import { isLiterallyUnder } from '../paths/prefix.js'
import { changesValueOf, inDeclaredCase, withoutUndeclaredSlash } from '../paths/route-spelling.js'
import { isRoute, isRouteFor, type Match } from '../paths/routes.js'
import type { Scope } from '../policy/scope.js'
import { LETTER_CASE, TRAILING_SLASH } from '../rules/bits.js'
import { createFinding } from '../rules/finding.js'
import { joinPath } from '../syntax/segments.js'
import { pathEndOf, pathOf, splitTarget, withSameChange } from '../syntax/target.js'
import type { Incoming, LaterStep, Step, Targets } from './incoming.js'

export const mayBreakLetterCase = (rules: number, target: string, request: Incoming): boolean =>
  hasCapitalInPath(target) &&
  (rules & LETTER_CASE) !== 0 &&
  Boolean(request.routes.mayMiscase?.(target))

export const mayBreakTrailingSlash = (rules: number, target: string): boolean =>
  (rules & TRAILING_SLASH) !== 0 && target[pathEndOf(target) - 1] === '/' && pathOf(target) !== '/'

export const applyLetterCase: LaterStep = (scope, before, request) => {
  if (!mayBreakLetterCase(scope.config.watched.path, before.target, request)) return undefined
  // A prefix in `guardedPaths` is spelled as its check needs it, which may be with capitals.
  const sent = scope.path?.sent ?? []
  const lengths = scope.config.guarded.map((prefix) =>
    isLiterallyUnder(sent, prefix) ? prefix.length : 0,
  )
  const from = joinPath(sent.slice(0, Math.max(0, ...lengths))).length
  return respell('letter-case', scope, before, request, (path, matches) =>
    inDeclaredCase(path, matches, from),
  )
}

export const applyTrailingSlash: LaterStep = (scope, before, request) => {
  if (!mayBreakTrailingSlash(scope.config.watched.path, before.target)) return undefined
  return respell('trailing-slash', scope, before, request, (path, matches) =>
    withoutUndeclaredSlash(path, matches, request.method),
  )
}

/**
 * A rewrite must not change who answers. So all of it must be in the text of the first route that
 * matches, and in no value of a mount before it, and that route must still be the first after it.
 * Otherwise the request is rejected.
 */
function respell(
  code: 'letter-case' | 'trailing-slash',
  scope: Scope,
  before: Targets,
  request: Incoming,
  asDeclared: (path: string, matches: readonly Match[]) => string,
): Step | undefined {
  const setting = scope.actionOf(code)
  const parts = splitTarget(before.target)
  if (setting === 'allow' || !parts) return undefined
  const { routes, method } = request
  // A form may override its method, and so reach the route of another. A request that reads may not.
  const reads = method === 'GET' || method === 'HEAD'
  const mayRun = (match: Match) =>
    match.kind !== 'branch' && (!reads || match.handles('GET') || match.handles(method))
  const matches = routes.matching(parts.path).filter(mayRun)
  const path = asDeclared(parts.path, matches)
  if (path === parts.path) return undefined

  const target = path + parts.query
  const received = withSameChange(before.received, before.target, target)
  const firstOf = (all: readonly Match[]) => all.find((match) => isRouteFor(match, method))
  const first = firstOf(matches)
  const canRewrite = () =>
    first &&
    asDeclared(parts.path, [first]) === path &&
    !matches
      .slice(0, matches.indexOf(first))
      .some((one) => !isRoute(one) && changesValueOf(one, parts.path, path)) &&
    firstOf(routes.matching(path))?.id === first.id &&
    request.canRespell(target)
  // If earlier middleware wrote that text, a client that was redirected would come back for ever.
  const wanted = setting === 'redirect' && received === before.received ? 'rewrite' : setting
  const action = wanted === 'rewrite' && !canRewrite() ? 'reject' : wanted
  const index = parts.path.split('').findIndex((character, at) => character !== path[at])
  const finding = createFinding(code, 'path', action, index, '')
  const hint =
    action === wanted
      ? ''
      : ` To send clients there, set rules: { path: { '${code}': 'redirect' } }.`
  const verdict = scope.verdictOf({ ...finding, message: finding.message + hint }, before.target)
  const isRepair = verdict.action === 'rewrite' || verdict.action === 'redirect'
  return isRepair
    ? { received, target, verdict: { ...verdict, target } }
    : { received: before.received, target: before.target, verdict }
}
