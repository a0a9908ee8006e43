// The last steps of `decide`: the rules `letter-case` and `trailing-slash`.
import type { Config } from '../options/compile.js'
import { isLiterallyUnder } from '../paths/prefix.js'
import { inDeclaredCase, withoutUndeclaredSlash } from '../paths/route-spelling.js'
import { isRouteFor, type Match } from '../paths/routes.js'
import type { Scope } from '../policy/scope.js'
import { LETTER_CASE, TRAILING_SLASH } from '../rules/bits.js'
import { createFinding } from '../rules/finding.js'
import { joinPath } from '../syntax/segments.js'
import { pathOf, splitTarget, withSameChange } from '../syntax/target.js'
import type { Incoming, Step } from './incoming.js'

const CAPITAL_IN_PATH = /^[^?A-Z]*[A-Z]/

export const mayBreakLetterCase = (
  { watched }: Config,
  target: string,
  request: Incoming,
): boolean =>
  CAPITAL_IN_PATH.test(target) &&
  (watched.path & LETTER_CASE) !== 0 &&
  Boolean(request.routes.mayMiscase?.(pathOf(target) ?? '/'))

export const mayBreakTrailingSlash = ({ watched }: Config, target: string): boolean =>
  (watched.path & TRAILING_SLASH) !== 0 && /.\/$/.test(pathOf(target) ?? '')

export function applyLetterCase(scope: Scope, before: Step, request: Incoming): Step {
  if (!mayBreakLetterCase(scope.config, before.target, request))
    return { ...before, verdict: undefined }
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

export function applyTrailingSlash(scope: Scope, before: Step, request: Incoming): Step {
  if (!mayBreakTrailingSlash(scope.config, before.target)) return { ...before, verdict: undefined }
  return respell('trailing-slash', scope, before, request, (path, matches) =>
    withoutUndeclaredSlash(path, matches, request.method),
  )
}

/**
 * A rewrite must not change who answers. So all of it must be in the text of the first route that
 * matches, and that route must still be the first after it. Otherwise the request is rejected.
 */
function respell(
  code: 'letter-case' | 'trailing-slash',
  scope: Scope,
  before: Step,
  request: Incoming,
  asDeclared: (path: string, matches: readonly Match[]) => string,
): Step {
  const unchanged = { ...before, verdict: undefined }
  const setting = scope.actionOf(code)
  const parts = splitTarget(before.target)
  if (setting === 'allow' || !parts) return unchanged
  const { routes, method } = request
  const matches = routes.matching(parts.path).filter(({ kind }) => kind !== 'branch')
  const path = asDeclared(parts.path, matches)
  if (path === parts.path) return unchanged

  const target = path + parts.query
  const received = withSameChange(before.received, before.target, target)
  const firstOf = (all: readonly Match[]) => all.find((match) => isRouteFor(match, method))
  const first = firstOf(matches)
  const canRewrite = () =>
    first &&
    asDeclared(parts.path, [first]) === path &&
    firstOf(routes.matching(path))?.id === first.id &&
    request.canRespell(target)
  // If earlier middleware wrote that text, a client that was redirected would come back for ever.
  const wanted = setting === 'redirect' && received === before.received ? 'rewrite' : setting
  const action = wanted === 'rewrite' && !canRewrite() ? 'reject' : wanted
  const index = parts.path.split('').findIndex((character, at) => character !== path[at])
  const finding = createFinding(code, 'path', action, index, '')
  const hint = action === wanted ? '' : ` To send clients there, set '${code}': 'redirect'.`
  const verdict = scope.verdictOf({ ...finding, message: finding.message + hint }, before.target)
  const isRepair = verdict.action === 'rewrite' || verdict.action === 'redirect'
  return isRepair
    ? { ...before, verdict: { ...verdict, target }, received, target }
    : { ...before, verdict }
}
